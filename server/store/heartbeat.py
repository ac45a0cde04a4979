"""The transaction in which a node advances the game clock and exchanges signals.

Each one locks the clock's row first, so signals are numbered in the order of their commits.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from tertulia.server.store.dialects import database_time, upsert
from tertulia.server.store.schema import clock, nodes, rooms, signals
from tertulia.server.store.sessions import still_connected

OUTAGE_MS = 2000
"""A longer silence from every node is an outage, and the game clock skips it."""
RETURN_MS = 2500
"""How long the game clock stays stopped after an outage, while players come back."""
LATE_MS = 1500
NODE_LIFETIME_MS = 3000
SIGNAL_LIFETIME_MS = 60_000
DUE_AT_ONCE = 500

# Built once: moves wait behind a beat, and a busy cluster has tens of them a second.
_LOCK_CLOCK = select(clock.c.at, clock.c.beat_at, clock.c.last_signal).with_for_update()
_SET_CLOCK = clock.update()
_NODES_SINCE = select(nodes.c.id, nodes.c.at).where(nodes.c.at > bindparam("at"))
_ADD_SIGNAL = signals.insert()
_SIGNALS_AFTER = (
    select(signals.c.node, signals.c.body)
    .where(signals.c.number > bindparam("number"))
    .order_by(signals.c.number)
)
_DUE_BY = (
    select(rooms.c.code, rooms.c.due)
    .where(rooms.c.due.is_not(None), rooms.c.due <= bindparam("at"))
    .order_by(rooms.c.due)
    .limit(DUE_AT_ONCE)
)


class Beat(NamedTuple):
    at: int
    peers: frozenset[str]
    late: list[str]
    """Peers that have missed their last beats."""
    last_signal: int
    signals: list[tuple[str, bytes]]
    """Each with the node that sent it."""
    missed_signals: bool
    upcoming: list[tuple[str, int]]
    """Rooms that are due, or will be soon, with when."""


def beat(
    connection: Connection,
    node: str,
    heard: int | None,
    outgoing: Sequence[bytes],
    could_not_save: bool,
    awaited: Collection[str],
) -> Beat:
    """`heard` is the last signal that this node knows of, or None as it starts.

    The clock stops for an `awaited` peer that is frozen, since its players cannot move.
    """
    before, beat_at, last_signal = _lock_clock(connection)
    now = database_time(connection)
    silence = now - beat_at
    longest = LATE_MS if heard is None else OUTAGE_MS
    outage = could_not_save or (beat_at > 0 and silence > longest)
    at = before if outage or heard is None else before + max(silence, 0)
    alive = connection.execute(_NODES_SINCE, {"at": before - NODE_LIFETIME_MS})
    seen = {row.id: row.at for row in alive if row.id != node}
    late = [peer for peer in seen if seen[peer] <= at - LATE_MS]
    for peer in late:
        if peer in awaited and still_connected(connection, peer):
            at, outage = max(before, min(at, seen[peer] + LATE_MS)), True
    # `beat_at` is when the clock runs from. The bound is for a system clock that was set back.
    runs_from = now + RETURN_MS if outage else min(max(now, beat_at), now + RETURN_MS)
    connection.execute(_SET_CLOCK, {"at": at, "beat_at": runs_from})
    connection.execute(upsert(connection, nodes), {"id": node, "at": at})
    heard = last_signal if heard is None else heard
    incoming = _signals_after(connection, heard) if last_signal > heard else []
    upcoming = connection.execute(_DUE_BY, {"at": at + OUTAGE_MS}).all()
    return Beat(
        at=at,
        peers=frozenset(peer for peer in seen if seen[peer] > at - NODE_LIFETIME_MS),
        late=late,
        last_signal=post(connection, node, outgoing) if outgoing else last_signal,
        signals=[signal for signal in incoming if signal[0] != node],
        missed_signals=len(incoming) < last_signal - heard,
        upcoming=[(row[0], row[1]) for row in upcoming],
    )


def post(connection: Connection, node: str, bodies: Sequence[bytes]) -> int:
    """Stores signals for the other nodes, and returns the last one's number."""
    at, _, last = _lock_clock(connection)
    rows = [
        {"number": number, "node": node, "at": at, "body": body}
        for number, body in enumerate(bodies, last + 1)
    ]
    connection.execute(_ADD_SIGNAL, rows)
    connection.execute(_SET_CLOCK, {"last_signal": last + len(rows)})
    return last + len(rows)


def forget_old(connection: Connection, at: int) -> None:
    connection.execute(signals.delete().where(signals.c.at < at - SIGNAL_LIFETIME_MS))
    connection.execute(nodes.delete().where(nodes.c.at < at - SIGNAL_LIFETIME_MS))


def retire(connection: Connection, node: str) -> None:
    connection.execute(nodes.delete().where(nodes.c.id == node))


def any_node_runs(connection: Connection) -> bool:
    """A node that was killed seems to run for NODE_LIFETIME_MS more."""
    at, beat_at, _ = _lock_clock(connection)
    now = database_time(connection)
    alive = connection.scalar(_NODES_SINCE, {"at": at - NODE_LIFETIME_MS})
    return alive is not None and abs(now - beat_at) < NODE_LIFETIME_MS


def _lock_clock(connection: Connection) -> tuple[int, int, int]:
    at, beat_at, last_signal = connection.execute(_LOCK_CLOCK).one()
    return at, beat_at, last_signal


def _signals_after(connection: Connection, number: int) -> list[tuple[str, bytes]]:
    return [(row[0], row[1]) for row in connection.execute(_SIGNALS_AFTER, {"number": number})]
