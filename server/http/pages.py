"""The web client's files. Their address holds a hash of them all, so they are cached for good."""

import gzip
import posixpath
import re
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Request, Response

from tertulia.games.interface import Refusal
from tertulia.server.http.caller import COOKIE
from tertulia.server.http.preloads import Preloads

# Named here because the system's own table can be wrong, and a browser then refuses the file.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}
_TEMPLATES = ("index.html", "manifest.webmanifest", "service-worker.js")
# Whole lines of JSDoc are a tenth of what a first visit would download.
_TYPES = re.compile(rb"^ */\*\*(?:[^*]|\*(?!/))*\*/$", re.MULTILINE)
_STYLE_IMPORT = re.compile(rb'^@import "([^"]+)";$', re.MULTILINE)
_ROOM_PAGE = re.compile(r"r/[A-Za-z0-9]{6}")
_LANGUAGE = re.compile(r"\b(en|es)\b")
_FOR_GOOD = "public, max-age=31536000, immutable"


class Pages:
    def __init__(self, base_path: str) -> None:
        folder = Path(str(files("tertulia.web")))
        self._files = {
            file.relative_to(folder).as_posix(): file.read_bytes()
            for file in sorted(folder.rglob("*"))
            if file.suffix in _MEDIA_TYPES
        }
        self.version = sha256(b"".join(self._files.values())).hexdigest()[:12]
        self._preloads = Preloads(self._files)
        for name in self._files.keys() & _TEMPLATES:
            text = self._files[name].decode().replace("{{preloads}}", self._preloads.links())
            text = text.replace("{{version}}", self.version)
            self._files[name] = text.replace("{{base}}", f"{base_path}/").encode()
        self._compressed = cache(lambda name: gzip.compress(self._body(name), mtime=0))

    def router(self) -> APIRouter:
        """Include this last: it answers every address that is not the API's."""
        router = APIRouter()
        router.add_api_route("/static/{version}/{name:path}", self._static, methods=["GET", "HEAD"])
        router.add_api_route("/{path:path}", self._page, methods=["GET", "HEAD"])
        return router

    async def _static(self, request: Request, version: str, name: str) -> Response:
        # During an upgrade a tab may ask for another release's file, and must not keep this one.
        return self._file(request, name, _FOR_GOOD if version == self.version else "no-store")

    async def _page(self, request: Request, path: str) -> Response:
        if _ROOM_PAGE.fullmatch(path) and COOKIE not in request.cookies:
            return self._invitation(request, path.removeprefix("r/"))
        is_page = path not in _TEMPLATES and not path.startswith("api/")
        return self._file(request, "index.html" if is_page else path, "no-cache")

    def _invitation(self, request: Request, sala: str) -> Response:
        """A newcomer has nothing cached, and would find all this out one round trip at a time."""
        asked = _LANGUAGE.search(request.headers.get("accept-language", ""))
        static, strings = f"static/{self.version}", f"strings/{asked[0] if asked else 'en'}.js"
        closed = request.app.state.node.settings.invitation_code
        routes = ["me", "games", *([] if closed else [f"rooms/{sala.upper()}"])]
        links = [
            self._preloads.links("room/page.js").replace("{{version}}", self.version),
            f'<link rel="preload" as="style" href="{static}/room/style.css" />',
            *(
                f'<link rel="modulepreload" href="{static}/{bundle}/{strings}" />'
                for bundle in ("shell", "room")
            ),
            *(
                f'<link rel="preload" as="fetch" crossorigin href="api/{route}" />'
                for route in routes
            ),
        ]
        page = self._files["index.html"].replace(b"<!--invitation-->", "".join(links).encode())
        return _response(
            request,
            "index.html",
            "no-cache",
            lambda zipped: gzip.compress(page) if zipped else page,
        )

    def _body(self, name: str) -> bytes:
        if name.endswith(".css"):
            # Each @import would cost a round trip.
            def imported(found: re.Match[bytes]) -> bytes:
                return self._body(posixpath.normpath(f"{name}/../{found[1].decode()}"))

            return _STYLE_IMPORT.sub(imported, self._files[name])
        if not name.endswith(".js") or name.startswith("vendor/"):
            return self._files[name]
        # The line ends stay, so that an error's line number is that of the source.
        code = _TYPES.sub(lambda found: b"\n" * found[0].count(b"\n"), self._files[name])
        return code + self._preloads.further_imports(name)

    def _file(self, request: Request, name: str, caching: str) -> Response:
        if name not in self._files:
            raise Refusal("not_found", "There is nothing at this address.")
        return _response(
            request,
            name,
            caching,
            lambda zipped: (self._compressed if zipped else self._body)(name),
        )


def _response(request: Request, name: str, caching: str, body: Callable[[bool], bytes]) -> Response:
    """`body` is told whether to be compressed."""
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if zipped := "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    return Response(body(zipped), headers=headers, media_type=_MEDIA_TYPES[Path(name).suffix])
