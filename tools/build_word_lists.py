"""Rebuilds games/scrabble/word_lists/. Needs npm and Debian's `scowl` package."""

import json
import re
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tertulia.games.scrabble.shelf import SHIPPED
from tertulia.games.scrabble.tiles import ENGLISH, SPANISH
from tertulia.games.scrabble.words import read_words

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_LICENCE = Path("/usr/share/doc/scowl/copyright")
SCOWL_LISTS = [
    f"{spelling}-words.{level}"
    for spelling in ("english", "american", "british")
    for level in (10, 20, 35)
]
# SCOWL files these among its words: abbreviations, a prefix and misspelled plurals.
NOT_WORDS = {"cs", "ms", "multi", "scotchs", "whiskys"}
NEWER_WORDS = ["ok", "ew", "zen"]


def from_npm(package: str, version: str, member: str) -> str:
    """One file of a package, whose licence is saved beside the lists."""
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", f"{package}@{version}"], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            licence = archive.extractfile("package/license").read()
            (SHIPPED / f"LICENSE.{package}.txt").write_bytes(licence)
            return archive.extractfile(f"package/{member}").read().decode()


def common_words() -> list[str]:
    (SHIPPED / "LICENSE.scowl.txt").write_bytes(SCOWL_LICENCE.read_bytes())
    words = {word for name in SCOWL_LISTS for word in (SCOWL / name).read_text("utf-8").split()}
    return [word for word in words - NOT_WORDS if re.fullmatch("[a-z]+", word)] + NEWER_WORDS


def main() -> None:
    common = common_words()
    english = from_npm("word-list", "4.1.0", "words.txt").split()
    spanish = json.loads(from_npm("an-array-of-spanish-words", "2.0.0", "index.json"))
    for name, lines, alphabet in (
        ("en", english + common, ENGLISH),
        ("en-common", common, ENGLISH),
        ("es", spanish, SPANISH),
    ):
        words = read_words(lines, alphabet).words
        (SHIPPED / f"{name}.gz").write_bytes(words.pack())
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main()
