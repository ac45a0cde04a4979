import asyncio
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from tertulia.server.hosting import backups
from tertulia.server.refusals import CannotStart
from tertulia.server.settings import Settings
from tertulia.server.store import copying, schema
from tertulia.server.store.database import Database
from tests.harness import pica
from tests.harness.stored import execute
from tests.hosting.commands import one_line, run, succeeds

WORDS = "scrabble/word-lists/en/club.gz"


def installation(folder, player, database=None, words=b"words"):
    settings = Settings(data=folder, database=database)
    row = "INSERT INTO players (id, name, account, created_at) VALUES (:id, 'Ana', false, 0)"
    execute(settings.database_location, row, id=player)
    (folder / WORDS).parent.mkdir(parents=True)
    (folder / WORDS).write_bytes(words)
    return settings


def players_in(settings):
    return [player for (player,) in execute(settings.database_location, "SELECT id FROM players")]


def all_rows(location):
    def read(connection):
        tables = {*schema.metadata.sorted_tables} - {schema.nodes, schema.signals}
        return {t.name: {*map(tuple, connection.execute(t.select()))} for t in tables}

    with closing(Database(location)) as database:
        return database.read_now(read)


@pytest.fixture
def backup(tmp_path):
    backups.back_up(installation(tmp_path / "old", "saved"), tmp_path / "saved.zip", replace=False)
    return tmp_path / "saved.zip"


async def test_a_backup_taken_during_play_is_whole_and_plays_on(
    start_server, connect, database, tmp_path
):
    server = await start_server(database=database)
    (tmp_path / "club.txt").write_text("qi\nza\n")
    await succeeds(server.folder, "words", "add", tmp_path / "club.txt", "--language", "en")
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    kept = await pica.start(ana, beto, tiempoTurno=None)
    await pica.guess(ana, kept)
    before = await beto.snapshot(kept)

    saving = asyncio.create_task(
        succeeds(server.folder, "backup", tmp_path / "b.zip", database=database)
    )
    while not saving.done():
        await pica.guess(ana, await pica.start(ana, beto), pica.SECRETS[1])
    assert "Saved" in await saving
    assert (tmp_path / "b.zip").stat().st_mode & 0o077 == 0
    refusal = await one_line(
        server.folder, "restore", tmp_path / "b.zip", "--replace", database=database
    )
    assert "A server is running" in refusal
    await server.stop()

    await succeeds(server.folder, "restore", tmp_path / "b.zip", "--replace", database=database)
    await succeeds(tmp_path / "new", "restore", tmp_path / "b.zip")
    restored = all_rows(database)
    assert restored == all_rows(str(tmp_path / "new/tertulia.db"))
    assert (tmp_path / "new" / WORDS).read_bytes() == (server.folder / WORDS).read_bytes()
    # Each table is from the same moment.
    lengths = {}
    for _, room, seq, *_ in sorted(restored["entries"]):
        assert seq == lengths.get(room, 0) + 1
        lengths[room] = seq
    statuses = {1: "waiting", 5: "finished"}
    expected = {room: statuses.get(seq, "playing") for room, seq in lengths.items()}
    assert {row[0]: row[3] for row in restored["rooms"]} == expected | {kept: "playing"}
    assert len(lengths) > 1

    await server.start()
    after = await (await beto.connect()).snapshot(kept)
    assert (after["state"], after["history"]) == (before["state"], before["history"])
    await pica.guess(beto, kept)


async def test_moving_to_postgres(start_server, connect, postgres):
    server, target = await start_server(), postgres.new_database()
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    sala = await pica.start(ana, beto, tiempoTurno=600)
    assert "running" in await one_line(server.folder, "move-to-postgres", database=target)
    await server.stop()
    source = server.folder / "tertulia.db"
    before = source.read_bytes()

    assert "Copied 1 room." in await succeeds(server.folder, "move-to-postgres", database=target)
    assert source.read_bytes() == before
    assert all_rows(target) == all_rows(str(source))
    with pytest.raises(CannotStart, match="already holds data"):
        copying.load(source, target, replace=False)

    moved = await start_server(database=target)
    ana = await connect(moved, as_=ana)
    assert 0 < (await ana.snapshot(sala))["remainingMs"] <= 600_000
    await pica.guess(ana, sala, pica.SECRETS[1])
    assert (await ana.snapshot(sala))["outcome"]["winners"] == [0]


async def test_through_a_pipe(tmp_path):
    installation(tmp_path / "old", "piped")
    _, saved, _ = await run(tmp_path / "old", "backup", "-")
    await succeeds(tmp_path / "new", "restore", "-", stdin=saved)
    assert players_in(Settings(data=tmp_path / "new")) == ["piped"]


def test_restoring_overwrites_only_when_told_to(backup, database, tmp_path):
    settings = installation(tmp_path / "live", "live", database, words=b"newer")
    with pytest.raises(CannotStart, match=r"club\.gz differs"):
        backups.restore(settings, backup, replace=False)
    (settings.data / WORDS).unlink()
    with pytest.raises(CannotStart, match="already holds data"):
        backups.restore(settings, backup, replace=False)
    assert players_in(settings) == ["live"]
    assert not (settings.data / WORDS).exists()

    backups.restore(settings, backup, replace=True)
    assert players_in(settings) == ["saved"]
    assert (settings.data / WORDS).read_bytes() == b"words"


@pytest.mark.parametrize("fault", ["damaged", "newer"])
def test_an_unusable_file_is_set_aside_by_replace(backup, tmp_path, fault):
    settings = installation(tmp_path / "live", "live")
    file = settings.default_database
    execute(str(file), "UPDATE alembic_version SET version_num = '9999'")
    if fault == "damaged":
        file.write_bytes(b"x" * 5000)
    before = file.read_bytes()
    with pytest.raises(CannotStart):
        backups.restore(settings, backup, replace=False)
    backups.restore(settings, backup, replace=True)
    assert players_in(settings) == ["saved"]
    assert file.with_name("tertulia.db.replaced").read_bytes() == before


def test_a_bad_backup_changes_nothing(backup, tmp_path):
    settings, good = installation(tmp_path / "live", "live"), backup.read_bytes()
    bad = tmp_path / "bad.zip"
    with pytest.raises(CannotStart, match=r"bad\.zip: No such file"):
        backups.restore(settings, bad, replace=True)
    for content in (b"", good[: len(good) // 2], good[:200] + bytes(20) + good[220:]):
        bad.write_bytes(content)
        with pytest.raises(CannotStart, match="is damaged"):
            backups.restore(settings, bad, replace=True)

    with closing(sqlite3.connect(tmp_path / "old/tertulia.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    with ZipFile(bad, "w") as archive:
        archive.write(tmp_path / "old/tertulia.db", "tertulia.db")
    with pytest.raises(CannotStart, match="newer release"):
        backups.restore(settings, bad, replace=True)
    assert players_in(settings) == ["live"]


def test_backing_up_harms_no_file_and_invents_no_database(backup, tmp_path):
    settings = Settings(data=tmp_path / "old")
    with pytest.raises(CannotStart, match="--replace"):
        backups.back_up(settings, backup, replace=False)
    with pytest.raises(CannotStart, match="is not a backup"):
        backups.back_up(settings, settings.default_database, replace=True)
    backups.back_up(settings, backup, replace=True)

    with pytest.raises(CannotStart, match="no Tertulia database"):
        backups.back_up(Settings(data=tmp_path / "typo"), tmp_path / "empty.zip", replace=False)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["old", "saved.zip"]
