# Any Debian-like image with Python 3.11 or later will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
RUN python3 -m venv /opt/tertulia
WORKDIR /source
COPY . .
RUN /opt/tertulia/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]' \
    && /opt/tertulia/bin/pip uninstall --yes pip

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data tertulia \
    && install --directory --owner tertulia --group tertulia --mode 700 /data /var/cache/tertulia
COPY --from=build /opt/tertulia /opt/tertulia
ENV PATH=/opt/tertulia/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/tertulia \
    TERTULIA_DATA=/data \
    TERTULIA_HOST=0.0.0.0 \
    TERTULIA_PORT=8000
USER 10001:10001
WORKDIR /data
# Compiles the Scrabble bot now, so that no player waits for that.
RUN tertulia selfplay scrabble --bots hard,easy --games 1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python3", "-I", "-S", "-c", \
    "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['TERTULIA_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["tertulia"]
