"""Whatever keeps a server from starting is said in one line."""

import os
import socket
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import psycopg
import pytest

from tertulia.server import serving
from tertulia.server.cli.options import read_settings, refuse_misspelt_variables
from tertulia.server.refusals import CannotStart
from tertulia.server.settings import Settings
from tertulia.server.store.database import Database
from tests.harness import lobby
from tests.harness.postgres import free_port
from tests.hosting.commands import one_line, succeeds


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "eighty"),
        ("port", "70000"),
        ("base_path", "/my games"),
        ("public_url", "games.example.org"),
        ("public_url", "https://example.org/games"),
        ("trusted_proxies", "caddy"),
        ("rate_limits", "perhaps"),
        ("bot_workers", "0"),
        ("invitation_code", "a b c"),
        ("keep_days", "0"),
        ("metrics_token", "hunter2"),
        ("log_level", "loud"),
    ],
)
def test_a_wrong_setting_is_named(name, value):
    with pytest.raises(CannotStart) as raised:
        read_settings(**{name: value})
    message = str(raised.value)
    assert message.startswith(f"--{name.replace('_', '-')} (TERTULIA_{name.upper()}) is wrong: ")
    assert "\n" not in message
    assert "hunter2" not in message


def test_the_manual_lists_every_setting(pytestconfig):
    manual = (pytestconfig.rootpath / "docs/hosting.md").read_text()
    assert [n for n in Settings.model_fields if f"| `--{n.replace('_', '-')}`" not in manual] == []


async def test_wrong_flags_and_variables(tmp_path):
    assert "--port (TERTULIA_PORT) is wrong" in await one_line(tmp_path, port="eighty")
    assert "--port" in await one_line(tmp_path, "--prot", "80")
    misspelt = await one_line(tmp_path, port=0, invite_code="open sesame")
    assert "Did you mean TERTULIA_INVITATION_CODE?" in misspelt


def test_variables_of_other_programs_stop_nothing(monkeypatch):
    for name, value in {
        "PORT": "tcp://192.0.2.1:80",
        "PORT_80_TCP_ADDR": "192.0.2.1",
        "SERVICE_HOST": "192.0.2.1",
        "DATABASE_PORT": "tcp://192.0.2.2:5432",
        "DATABASE_USER": "games",
        "DATABASE": "games.db",
    }.items():
        monkeypatch.setenv(f"TERTULIA_{name}", value)
    settings = read_settings()
    refuse_misspelt_variables(settings)
    assert settings.port == 8000


async def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = await one_line(tmp_path, "--port", port)
    assert f"Cannot listen on 127.0.0.1:{port}: Address already in use" in line


async def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file/data") in await one_line(tmp_path / "file/data", port=0)


def test_a_folder_that_cannot_be_written():
    def open_in(folder):
        if os.geteuid() == 0:  # Root may write anywhere.
            os.setuid(65534)
        with pytest.raises(CannotStart, match=f"Cannot write in {folder}"):
            Database(f"{folder}/tertulia.db")

    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        child = get_context("fork").Process(target=open_in, args=(folder,))
        child.start()
        child.join()
    assert child.exitcode == 0


async def test_an_unreachable_database_does_not_show_its_password(tmp_path):
    location = f"postgresql://ana:hunter2@127.0.0.1:{free_port()}/games"
    line = await one_line(tmp_path, port=0, database=location)
    assert "Connection refused" in line
    assert "hunter2" not in line


def test_what_is_not_a_database(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Bring the dartboard.\n" * 100)
    for location, cause in [
        (notes, "not a database"),
        (tmp_path, "is a folder"),
        ("mysql://127.0.0.1/games", "a file's path or a postgresql:// URL"),
        ("postgresql://127.0.0.1:port/games", "not a valid URL"),
    ]:
        with pytest.raises(CannotStart, match=cause):
            Database(str(location))
    assert notes.read_text() == "Bring the dartboard.\n" * 100


def test_a_read_only_postgres(postgres):
    location = postgres.new_database()
    Database(location).close()
    with psycopg.connect(location, autocommit=True) as connection:
        connection.execute(
            f"ALTER DATABASE {connection.info.dbname} SET default_transaction_read_only = on"
        )
    with pytest.raises(CannotStart, match="read-only"):
        Database(location)


def database_in(encoding, postgres):
    return postgres.new_database(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")


def test_a_postgres_that_cannot_hold_every_name(postgres):
    with pytest.raises(CannotStart, match="encoding, LATIN1, cannot hold"):
        Database(database_in("LATIN1", postgres))


async def test_a_postgres_made_without_a_locale_keeps_any_name(postgres, start_server, connect):
    server = await start_server(database=database_in("SQL_ASCII", postgres))
    ana = await lobby.register(await connect(server), "Ñu 李 🎯")
    assert (await ana.get("/api/players?search=李"))["players"][0]["name"] == "Ñu 李 🎯"


@pytest.mark.parametrize("contained", [False, True])
def test_a_server_that_is_open_is_not_told_to_open(contained, monkeypatch):
    monkeypatch.setattr(serving, "in_container", lambda: contained)
    node = SimpleNamespace(settings=Settings(host="0.0.0.0"), database="games.db")
    greeting = serving._greeting(node, 8000)
    assert ("--host" in greeting, "Friends" in greeting) == (False, not contained)


async def test_a_games_own_command_takes_the_data_folder(tmp_path):
    (tmp_path / "club.txt").write_text("qi\nza\n")
    adding = ("words", "add", tmp_path / "club.txt", "--language", "en")
    await succeeds(tmp_path / "usual", *adding, "--data", tmp_path / "chosen")
    assert [file.parts[-5] for file in tmp_path.rglob("club.gz")] == ["chosen"]
