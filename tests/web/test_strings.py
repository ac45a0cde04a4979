"""Both languages have every text that the client asks for or the server can cause."""

import ast
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web"
BUNDLES = sorted(str(file.parents[1].relative_to(WEB)) for file in WEB.rglob("strings/en.js"))
GAMES = [bundle for bundle in BUNDLES if bundle.startswith("games/")]
COMMAND_LINE_ONLY = {"bad_position", "bad_word_list"}
READ_STRINGS = """
import { readFileSync } from "node:fs";
const tables = [];
for (const file of process.argv.slice(1)) {
  const source = readFileSync(file, "base64");
  tables.push((await import(`data:text/javascript;base64,${source}`)).default);
}
console.log(JSON.stringify(tables, (_, text) => (typeof text === "function" ? null : text)));
"""


@pytest.fixture(scope="module")
def strings():
    """By bundle and language. A text that is a function is None."""
    if not shutil.which("node"):
        pytest.skip("Install Node.js")
    names = [(bundle, language) for bundle in BUNDLES for language in ("en", "es")]
    files = [WEB / bundle / f"strings/{language}.js" for bundle, language in names]
    output = subprocess.check_output(["node", "--input-type=module", "-e", READ_STRINGS, *files])
    return dict(zip(names, json.loads(output), strict=True))


def refusal_codes(*sources):
    """The codes that these files, or the files in these folders, can refuse with."""
    files = [file for s in sources for file in (s.rglob("*.py") if s.is_dir() else [s])]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]
    makers = {"Refusal", "IllegalMove", "NotYourTurn", "__init__", "malformed"}
    for node in nodes:
        if isinstance(node, ast.ClassDef) and makers & {ast.unparse(base) for base in node.bases}:
            makers.add(node.name)
        if (
            isinstance(node, ast.FunctionDef)
            and "code" in [arg.arg for arg in node.args.args]
            and ast.unparse(node.returns) in makers
        ):
            makers.add(node.name)
    return {
        argument.value
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in makers
        for argument in node.args[:2]
        if isinstance(argument, ast.Constant) and re.fullmatch("[a-z_]+", str(argument.value))
    }


def translated_codes(strings, bundles):
    keys = {key for bundle in bundles for key in strings[bundle, "en"]}
    return {key.removeprefix("error.") for key in keys if key.startswith("error.")}


@pytest.mark.parametrize("bundle", BUNDLES)
def test_both_languages_have_the_same_keys(strings, bundle):
    assert strings[bundle, "en"].keys() == strings[bundle, "es"].keys()


@pytest.mark.parametrize("bundle", BUNDLES)
def test_both_languages_fill_in_the_same_details(strings, bundle):
    for key, english in strings[bundle, "en"].items():
        if english and (spanish := strings[bundle, "es"].get(key)):
            assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", spanish)), key


@pytest.mark.parametrize("bundle", BUNDLES)
def test_every_key_that_the_code_names_exists(strings, bundle):
    code = "".join(file.read_text() for file in (WEB / bundle).rglob("*.js"))
    used = {name for name in BUNDLES if name in (bundle, "shell") or f'"{name}"' in code}
    known = {key for name in used for key in strings[name, "en"]}
    assert not set(re.findall(r'\bt\("([^"]+)"', code)) - known


def test_the_servers_refusals_are_translated(strings):
    codes = refusal_codes(ROOT / "server", *(ROOT / "games").glob("*.py"))
    assert {"not_found", "unavailable", "bad_options"} <= codes
    assert sorted(codes - translated_codes(strings, set(BUNDLES) - set(GAMES))) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_games_refusals_are_translated(strings, game):
    codes = refusal_codes(ROOT / game.replace("-", "_")) - COMMAND_LINE_ONLY
    assert codes
    assert sorted(codes - translated_codes(strings, [game, "shell"])) == []
