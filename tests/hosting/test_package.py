"""The wheel, built from the source distribution as pip would, and run outside the checkout."""

import shutil
import subprocess
import sys
import tarfile
from zipfile import ZipFile

import pytest

from tests.harness import pica
from tests.harness.client import Client

FOLDERS = ("server", "games", "web")


def build(kind, folder):
    script = f"from setuptools import build_meta; build_meta.build_{kind}('dist')"
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True, capture_output=True)
    return next((folder / "dist").iterdir())


@pytest.fixture(scope="module")
def source(pytestconfig, tmp_path_factory):
    """A copy of the checkout, with caches like those that running it leaves."""
    copy = tmp_path_factory.mktemp("source")
    for name in FOLDERS:
        shutil.copytree(pytestconfig.rootpath / name, copy / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(pytestconfig.rootpath / name, copy)
    for name in ("server/__pycache__/app.pyc", "games/scrabble/coach/__pycache__/moves.nbi"):
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).touch()
    return copy


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    unpacked = tmp_path_factory.mktemp("sdist")
    with tarfile.open(build("sdist", source)) as sdist:
        assert not [name for name in sdist.getnames() if "__pycache__" in name]
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(unpacked)
    return build("wheel", next(unpacked.iterdir()))


def test_the_wheel_holds_every_file_and_no_cache(source, wheel):
    files = [file for name in FOLDERS for file in (source / name).rglob("*") if file.is_file()]
    expected = {f"tertulia/{f.relative_to(source)}" for f in files if "__pycache__" not in f.parts}
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


async def test_the_installed_command_serves_a_game(wheel, start_server, connect, tmp_path):
    # The libraries are borrowed from this environment, but not its link to the checkout.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    python = tmp_path / "env/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    subprocess.run([*pip, "--no-deps", "--no-index", wheel], check=True, capture_output=True)
    (installed,) = (tmp_path / "env/lib").glob("*/site-packages")
    libraries = next(path for path in sys.path if path.endswith("site-packages"))
    (installed / "libraries.pth").write_text(libraries)
    where = [python, "-c", "import tertulia.games; print(tertulia.games.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(installed))

    server = await start_server(command=[tmp_path / "env/bin/tertulia"])
    assert "main.js" in await Client(server.url).get("/")
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    sala = await pica.start(ana, beto)
    await pica.guess(ana, sala, pica.SECRETS[1])
    await beto.expect("finished", sala=sala, winners=[0])
    assert await server.stop() == 0
