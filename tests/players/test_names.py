import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.server.players.names import name_key, tidy_up_to
from tertulia.server.players.passwords import Passwords, hash_password


@pytest.mark.parametrize(
    ("name", "imitation"),
    [
        ("Ana", " ANA "),
        ("Ana", "Ａｎａ"),
        ("Ana", "𝐀𝐧𝐚"),
        ("Ana", "Аnа"),
        ("Ana", "A\u200dna\ufe0f"),
        ("Ana B", "AnaB"),
        ("José", "Jose\u0301"),
        ("José", "jose"),
        ("Straße", "STRASSE"),
        ("TOM", "ΤΟΜ"),
    ],
)
def test_names_that_look_alike_share_a_key(name, imitation):
    assert name_key(name) == name_key(imitation)


def test_different_names_keep_different_keys():
    names = ["Ana", "Ann", "Ana2", "Анна", "李明", "李朋", "किरण", "करण", "أحمد", "محمد"]
    assert len(set(map(name_key, names))) == len(names)


@given(st.text(max_size=24))
def test_spaces_around_a_name_never_matter(name):
    assert name_key(f" {name}\n") == name_key(name)


async def test_endless_accents_are_refused_without_being_composed(monkeypatch):
    hashed = hash_password("contrase\u00f1a")
    assert await Passwords().match(hashed, "contrasen\u0303a")
    for module in ("names", "passwords"):
        monkeypatch.setattr(f"tertulia.server.players.{module}.unicodedata", None)
    endless = "a" + "\u0301" * 4000 + "\u0316" * 4000
    assert not await Passwords().match(hashed, endless)
    assert len(tidy_up_to(300, endless)) > 300
