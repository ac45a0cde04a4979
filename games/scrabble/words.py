"""A word list, packed so that it loads at once and takes a byte for each letter."""

import gzip
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tertulia.games.interface import Refusal
from tertulia.games.scrabble.board import SIZE
from tertulia.games.scrabble.tiles import Alphabet

MAX_TEXT_BYTES = 200_000_000
MAX_LETTERS = 20_000_000

_BRACKETED_DIGRAPH = re.compile(r"\[(CH|LL|RR)\]", re.IGNORECASE)


class WordList:
    """Words as upper-case tile codes."""

    def __init__(self, by_length: Iterable[bytes]) -> None:
        self.by_length = tuple(by_length)
        """At index n, the words of n tiles: sorted, in Latin-1 and with nothing between them."""

    @classmethod
    def of(cls, words: Iterable[str]) -> "WordList":
        groups: list[list[str]] = [[] for _ in range(SIZE + 1)]
        for word in sorted(set(words)):
            groups[len(word)].append(word)
        return cls("".join(group).encode("latin-1") for group in groups)

    @classmethod
    def load(cls, path: Path) -> "WordList":
        # Line by line, so that memory peaks low and other threads run in between.
        with gzip.open(path) as lines:
            return cls(line.removesuffix(b"\n") for line in lines)

    def pack(self) -> bytes:
        """The file that `load` reads."""
        return gzip.compress(b"\n".join(self.by_length) + b"\n", mtime=0)

    def __contains__(self, word: str) -> bool:
        length = len(word)
        if not 2 <= length <= SIZE:
            return False
        group, wanted = self.by_length[length], word.encode("latin-1", "replace")
        return group.startswith(wanted, _offset(group, length, wanted))

    def __iter__(self) -> Iterator[str]:
        return self.starting_with("")

    def starting_with(self, stem: str) -> Iterator[str]:
        low = stem.encode("latin-1")
        for length in range(2, SIZE + 1):
            group = self.by_length[length]
            first, end = (_offset(group, length, bound) for bound in (low, low + b"\xff"))
            found = group[first:end].decode("latin-1")
            yield from (found[start : start + length] for start in range(0, len(found), length))

    def without(self, words: Iterable[str]) -> "WordList":
        groups = [bytearray(group) for group in self.by_length]
        # From the last to the first, so that no cut moves a word that is still to go.
        for word in sorted(filter(self.__contains__, set(words)), reverse=True):
            start = _offset(self.by_length[len(word)], len(word), word.encode("latin-1"))
            del groups[len(word)][start : start + len(word)]
        return WordList(map(bytes, groups))

    def __len__(self) -> int:
        return sum(len(self.by_length[length]) // length for length in range(2, SIZE + 1))


def _offset(group: bytes, length: int, wanted: bytes) -> int:
    """Where the first word of a group that is not before `wanted` begins."""
    starts = range(0, len(group), length)
    return length * bisect_left(starts, wanted, key=lambda start: group[start : start + length])


class Reading(NamedTuple):
    words: WordList
    skipped: list[str]
    """The lines that do not begin with a playable word, less blank ones and comments."""


def read_words(lines: Iterable[str], alphabet: Alphabet) -> Reading:
    """The word that begins each line, in any case and with any accents."""
    # A definition may follow. A hyphen or an apostrophe inside a word does not end it.
    entry = re.compile(rf'"?([{alphabet.letters}]{{2,{SIZE}}})(?:[\s,;:=|/"*#+$]|$)')
    words, skipped = [], []
    for line in map(str.strip, lines):
        start = _BRACKETED_DIGRAPH.sub(r"\1", line[: 5 * SIZE])
        if found := entry.match(alphabet.encode(start)):
            words.append(found[1])
        elif line and not line.startswith("#"):
            skipped.append(line)
    return Reading(WordList.of(words), skipped)


def read_word_file(path: Path, alphabet: Alphabet) -> Reading:
    """The words in a plain text file, or Refusal."""
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise Refusal("too_large", f"{path} is over {MAX_TEXT_BYTES // 10**6} MB.")
        with path.open(encoding="utf-8-sig") as lines:
            reading = read_words(lines, alphabet)
    except OSError as error:
        raise Refusal("bad_word_list", f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise Refusal("bad_word_list", f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    if not reading.words:
        raise Refusal("bad_word_list", f"No line of {path} begins with a playable word.")
    if sum(map(len, reading.words.by_length)) > MAX_LETTERS:
        raise Refusal("too_large", f"The words in {path} have over {MAX_LETTERS:,} letters.")
    return reading
