"""Appends that share a commit: one that loses a race takes no other down with it."""

import asyncio
from contextlib import closing

import pytest

from tertulia.server.store import log
from tertulia.server.store.database import Database
from tertulia.server.store.group_commit import GroupCommit


def entry(code, seq, body=b"{}"):
    room = log.RoomRow(code, 7, "any", "playing", None, None, None, b"{}")
    return log.Append(log.EntryRow(7, code, seq, 0, body), room if seq == 1 else None)


async def test_a_lost_race_is_refused_alone_and_is_no_news_for_the_log(database, caplog):
    codes = [f"ROOM{number}" for number in range(300)]
    with closing(Database(database)) as store:
        commits = GroupCommit(store)
        assert await commits.append(*(entry(code, 1) for code in codes))
        assert await commits.append(entry(codes[3], 2, b"first"))
        saved = await asyncio.gather(*(commits.append(entry(code, 2, b"late")) for code in codes))
        assert [code for code, ok in zip(codes, saved, strict=True) if not ok] == [codes[3]]
        assert await store.read(log.last_seqs, codes) == dict.fromkeys(codes, 2)
        assert await store.read(log.entries_after, codes[3], 1) == [(2, 0, b"first")]
    assert caplog.messages == []


async def test_a_row_that_the_driver_refuses_is_not_quoted(database):
    with closing(Database(database)) as store, pytest.raises(RuntimeError) as raised:
        await store.write(log.append, [entry("SECRET", 2, body=Exception("4567"))])
    assert "INSERT INTO entries" in str(raised.value)
    assert "SECRET" not in str(raised.value)
    assert "4567" not in str(raised.value)
