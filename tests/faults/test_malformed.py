"""The short form of the malformed input in `python -m tests.faults`."""

import orjson
import pytest

from tertulia.games.interface import Refusal
from tertulia.games.scrabble.gcg_reader import read_gcg
from tests.faults import fuzzing
from tests.faults.malformed import spoilt_records
from tests.games.scrabble.test_gcg import SAMPLE


@pytest.fixture(params=["sqlite", "postgres"])
def maybe_postgres(request):
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


async def test_every_socket_command_answers_malformed_input(maybe_postgres):
    figures = await fuzzing.socket_commands(maybe_postgres, generated=3, hints=False)
    assert figures["inputs"] > figures["of which accepted"] > figures["commands"]


async def test_every_route_answers_malformed_input(maybe_postgres):
    figures = await fuzzing.http_routes(maybe_postgres, generated=3, records=50)
    assert figures["inputs"] > figures["of which accepted"] > figures["routes"]


def test_a_spoilt_record_is_read_or_refused():
    generated, each_word = spoilt_records(SAMPLE, 300)
    read = 0
    for record in (*generated, *each_word):
        try:
            read += bool(orjson.dumps(read_gcg(record).shown()))
        except Refusal as refusal:
            orjson.dumps([refusal.message, refusal.details])
    assert 0 < read < len(each_word)
