"""The word lists that a server offers: one shipped for each language, and the host's own."""

import re
import zlib
from functools import cache
from pathlib import Path
from threading import Lock

from tertulia.games.interface import Refusal
from tertulia.games.scrabble.words import WordList

SHIPPED = Path(__file__).with_name("word_lists")
STANDARD = "standard"
"""The name of each language's shipped list."""
NAME_PATTERN = "[a-z0-9][a-z0-9_-]{0,31}"


@cache
def shipped(language: str) -> WordList:
    return WordList.load(SHIPPED / f"{language}.gz")


@cache
def common_english() -> WordList:
    """The everyday words among the shipped English ones."""
    return WordList.load(SHIPPED / "en-common.gz")


class Shelf:
    """A host's list is the file `word-lists/LANGUAGE/NAME.gz` in the game's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "word-lists"
        self._loaded: dict[tuple[str, str], tuple[int | None, WordList]] = {}
        self._loading = Lock()

    def path(self, language: str, name: str) -> Path:
        if name == STANDARD:
            return SHIPPED / f"{language}.gz"
        if not re.fullmatch(NAME_PATTERN, name):
            message = "A list's name is up to 32 letters a-z, digits, hyphens and underscores."
            raise Refusal("bad_word_list", message)
        return self._folder / language / f"{name}.gz"

    def names(self, language: str) -> list[str]:
        stems = {path.stem for path in (self._folder / language).glob("*.gz")} - {STANDARD}
        return [STANDARD, *sorted(stem for stem in stems if re.fullmatch(NAME_PATTERN, stem))]

    def needs_loading(self, language: str, name: str) -> bool:
        """Whether the file is new or has been replaced. A removed list stays in memory."""
        held = self._loaded.get((language, name))
        if name == STANDARD:
            return held is None
        version = self._version(language, name)
        return version is not None and (held is None or held[0] != version)

    def load(self, language: str, name: str) -> None:
        """Slow. A list that cannot be read stays missing, for `get` to refuse."""
        with self._loading:
            if not self.needs_loading(language, name):
                return
            version = self._version(language, name)
            try:
                path = self.path(language, name)
                words = shipped(language) if name == STANDARD else WordList.load(path)
            except (OSError, EOFError, zlib.error):
                return
            self._loaded[language, name] = version, words

    def get(self, language: str, name: str = STANDARD) -> WordList:
        """The list, loaded now unless it is in memory; or Refusal."""
        if (language, name) not in self._loaded:
            self.load(language, name)
        if held := self._loaded.get((language, name)):
            return held[1]
        raise _missing(name)

    def require(self, language: str, name: str) -> None:
        if not self.path(language, name).is_file():
            raise _missing(name)

    def add(self, language: str, name: str, words: WordList) -> None:
        path = self._own_path(language, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        # A running server must never find half a file.
        draft = path.with_suffix(".part")
        draft.write_bytes(words.pack())
        draft.replace(path)

    def remove(self, language: str, name: str) -> None:
        self.require(language, name)
        self._own_path(language, name).unlink()

    def _own_path(self, language: str, name: str) -> Path:
        if name == STANDARD:
            raise Refusal("bad_word_list", f"The {STANDARD} lists cannot be changed.")
        return self.path(language, name)

    def _version(self, language: str, name: str) -> int | None:
        try:
            return self.path(language, name).stat().st_mtime_ns
        except OSError:
            return None


def _missing(name: str) -> Refusal:
    message = f"This server has no word list named {name} for that language."
    return Refusal("word_list_missing", message, name=name)
