"""The web client's files. Their address holds a hash of them all, so they are cached for good."""

import gzip
import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Request, Response

from tertulia.games.interface import Refusal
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
        is_page = path not in _TEMPLATES and not path.startswith("api/")
        return self._file(request, "index.html" if is_page else path, "no-cache")

    def _body(self, name: str) -> bytes:
        if not name.endswith(".js") or name.startswith("vendor/"):
            return self._files[name]
        # The line ends stay, so that an error's line number is that of the source.
        code = _TYPES.sub(lambda found: b"\n" * found[0].count(b"\n"), self._files[name])
        return code + self._preloads.further_imports(name)

    def _file(self, request: Request, name: str, caching: str) -> Response:
        if name not in self._files:
            raise Refusal("not_found", "There is nothing at this address.")
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = self._compressed(name), "gzip"
        else:
            body = self._body(name)
        return Response(body, headers=headers, media_type=_MEDIA_TYPES[Path(name).suffix])
