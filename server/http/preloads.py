"""Tells a browser of all the modules that it will need, which saves a round trip for each level."""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(rb'^(?:import|export|\})(?:[^"\n]* from)? "(\.[^"]+)";$', re.MULTILINE)
_MAIN = "main.js"


class Preloads:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._imports = {
            name: [
                posixpath.normpath(posixpath.join(posixpath.dirname(name), found.decode()))
                for found in _IMPORT.findall(source)
            ]
            for name, source in files.items()
            if name.endswith(".js")
        }

    def links(self, route: str | None = None) -> str:
        """For the page: all that it needs to start, or what the module of a route adds to that."""
        names = self._needed_by(_MAIN)
        if route:
            names = [name for name in (route, *self._needed_by(route)) if name not in names]
        link = '<link rel="modulepreload" href="static/{{version}}/%s" />'
        return "".join(link % name for name in names)

    def further_imports(self, name: str) -> bytes:
        """For the end of a module that is loaded on demand, where they change no order."""
        if any(name in imported for imported in self._imports.values()):
            return b""
        known = {*self._needed_by(_MAIN), *self._imports.get(name, ())}
        root = "./" + "../" * name.count("/")
        further = (module for module in self._needed_by(name) if module not in known)
        return "".join(f'import "{root}{module}";\n' for module in further).encode()

    def _needed_by(self, name: str) -> list[str]:
        found = [name]
        for module in found:
            found.extend(other for other in self._imports.get(module, ()) if other not in found)
        return found[1:]
