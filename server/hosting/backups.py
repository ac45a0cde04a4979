"""A backup is a zip of a SQLite database and the games' folders, whichever database is in use."""

import filecmp
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from tertulia.games.registry import GAMES
from tertulia.server.refusals import CannotStart
from tertulia.server.settings import Settings
from tertulia.server.store import copying

STREAM = Path("-")
_DATABASE = "tertulia.db"


def back_up(settings: Settings, destination: Path, replace: bool) -> None:
    if destination == STREAM:
        if sys.stdout.isatty():
            raise CannotStart("A backup is not text. Redirect it to a file.")
        copying.require_installed(settings.database_location, current=False)
        with _scratch(settings.data) as scratch:
            _write(settings, scratch, sys.stdout.buffer)
        return
    if destination.exists() and not replace:
        raise CannotStart(f"{destination} exists. Add --replace to overwrite it.")
    if destination.exists() and not _is_backup(destination):
        raise CannotStart(f"{destination} is not a backup, so it is left as it is.")
    with _scratch(destination.parent) as scratch:
        # It holds password hashes and the racks of running games.
        (draft := scratch / "draft.zip").touch(0o600)
        with draft.open("wb") as output:
            _write(settings, scratch, output)
            os.fsync(output.fileno())
        draft.replace(destination)


def restore(settings: Settings, backup: Path, replace: bool) -> int:
    """Returns the number of rooms."""
    with _scratch(settings.data) as scratch:
        unpacked = _unpack(backup, scratch)
        moves = {unpacked / name: settings.data / name for name in _hosts_files(unpacked)}
        for new, place in moves.items():
            if place.exists() and not (replace or filecmp.cmp(new, place, shallow=False)):
                raise CannotStart(f"{place} differs from the backup's. Add --replace to overwrite.")

        def put_files_in_place() -> None:
            for new, place in moves.items():
                place.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(new, place)

        location = settings.database_location
        return copying.load(unpacked / _DATABASE, location, replace, put_files_in_place)


def _write(settings: Settings, scratch: Path, output: BinaryIO) -> None:
    copying.snapshot(settings.database_location, scratch / _DATABASE)
    with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as archive:
        archive.write(scratch / _DATABASE, _DATABASE)
        for name in _hosts_files(settings.data):
            archive.write(settings.data / name, name)
    output.flush()


def _unpack(backup: Path, scratch: Path) -> Path:
    name = "The input" if backup == STREAM else backup
    if backup == STREAM:
        with (backup := scratch / "input.zip").open("wb") as copy:
            shutil.copyfileobj(sys.stdin.buffer, copy)
    try:
        with ZipFile(backup) as archive:
            archive.getinfo(_DATABASE)
            archive.extractall(scratch / "unpacked")
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error):
        raise CannotStart(f"{name} is damaged, or is not a Tertulia backup.") from None
    return scratch / "unpacked"


def _is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return _DATABASE in archive.namelist()
    except (BadZipFile, OSError):
        return False


def _hosts_files(folder: Path) -> list[Path]:
    found = [file for game in GAMES for file in (folder / game.name).rglob("*") if file.is_file()]
    return sorted(file.relative_to(folder) for file in found)


@contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    """Beside where the result goes, since the system's temporary folder may be small."""
    try:
        parent.mkdir(0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".tertulia-", dir=parent) as folder:
            yield Path(folder)
    except OSError as error:
        place = parent if ".tertulia-" in str(error.filename or ".tertulia-") else error.filename
        raise CannotStart(f"Cannot use {place}: {error.strerror}.") from None
