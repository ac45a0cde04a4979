"""Many lookups in one query give what each would have found alone."""

import asyncio
import re
from contextlib import closing
from random import Random

from sqlalchemy import event

from tertulia.server.store import log
from tertulia.server.store.database import Database
from tertulia.server.store.grouped_read import KEYS_PER_QUERY, GroupedRead


def appends_of(code, count):
    row = log.RoomRow(code, 7, "any", "playing", None, None, None, b"{}")
    return [
        log.Append(log.EntryRow(7, code, seq, 10 * seq, code.encode()), row if seq == 1 else None)
        for seq in range(1, count + 1)
    ]


async def test_each_place_gets_its_own_entries_in_order(database):
    rng = Random(1)
    lengths = {f"ROOM{number}": rng.randint(1, 12) for number in range(80)}
    places = [(f"ROOM{rng.randrange(90)}", rng.randrange(14)) for _ in range(3 * KEYS_PER_QUERY)]
    sizes = []

    def counted(connection, keys):
        sizes.append(len(keys))
        return log.entries_after_each(connection, keys)

    with closing(Database(database)) as store:
        appends = [each for room in lengths.items() for each in appends_of(*room)]
        await store.write(log.append, appends)
        found = await asyncio.gather(*map(GroupedRead(store, counted).get, places))
    assert found == [
        [(seq, 10 * seq, code.encode()) for seq in range(after + 1, lengths.get(code, 0) + 1)]
        for code, after in places
    ]
    assert max(sizes) == KEYS_PER_QUERY
    assert len(sizes) <= 3


async def test_a_later_lookup_never_joins_a_query_that_has_begun(tmp_path):
    versions = iter(range(2))

    def numbered(_connection, keys):
        return dict.fromkeys(keys, next(versions))

    with closing(Database(str(tmp_path / "any.db"))) as store:
        reads = GroupedRead(store, numbered)
        first, abandoned = (asyncio.create_task(reads.get("key")) for _ in range(2))
        for _ in range(2):
            await asyncio.sleep(0)
        abandoned.cancel()
        assert {await reads.get("key"), await first} == {0, 1}


def test_catching_up_searches_the_log_s_key_and_scans_no_table(database):
    plans = []

    def explain(_connection, cursor, statement, parameters, *_):
        prefix = "EXPLAIN" if store.shared else "EXPLAIN QUERY PLAN"
        plans.extend(row[-1] for row in cursor.execute(f"{prefix} {statement}", parameters))

    def catch_up(connection):
        event.listen(connection, "before_cursor_execute", explain)
        log.entries_after(connection, "ROOM1", 5)

    with closing(Database(database)) as store:
        store.write_now(log.append, [e for n in range(300) for e in appends_of(f"ROOM{n}", 10)])
        store.read_now(catch_up)
    plan = "\n".join(plans)
    assert re.search(r"(Index Cond|SEARCH entries).*seq ?>", plan), plan
    assert not re.search(r"(Seq Scan on|SCAN) (entries|rooms)", plan), plan
