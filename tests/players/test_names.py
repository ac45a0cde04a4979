import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.server.players.names import name_key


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
