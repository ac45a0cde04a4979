"""Players who keep playing through anything, as the web client does, and note all they are told."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Callable
from contextlib import asynccontextmanager
from random import Random
from time import monotonic
from typing import NamedTuple

from tests.faults.audit import ROOM_EVENTS, Ledger, Stream, audit
from tests.faults.line import Dropped
from tests.harness.client import eventually
from tests.harness.pica import SECRETS

TURN_SECONDS = 4
"""Shorter than the outages, so that one which counted against a player would time them out."""
RECONNECT_SECONDS = 0.3
RETRY_SECONDS = 0.7


class Pastime(NamedTuple):
    create: dict
    choose: Callable | None
    """From the view, the seat and a random source, a legal move. None lets the time run out."""


def _guess(view, seat, rng):
    if view["secret"] is None:
        return {"type": "secret", "digits": SECRETS[seat]}
    wild = "".join(rng.sample("0123456789", 4))
    return {"type": "guess", "digits": SECRETS[1 - seat] if rng.random() < 0.05 else wild}


def _throw(view, seat, rng):
    return {"type": "visit", "total": min(view["scores"][seat], rng.randint(1, 60))}


def _exchange(view, _seat, rng):
    return {"type": "exchange", "tiles": rng.sample(view["rack"], 3)}


PICA = Pastime({"game": "pica-y-fija"}, _guess)
DARTS = Pastime({"game": "darts", "options": {"mode": "x01", "out": "straight"}}, _throw)
SCRABBLE = Pastime({"game": "scrabble"}, _exchange)
DOZING = Pastime({"game": "pica-y-fija", "tiempoTurno": 1}, None)
AGAINST_A_BOT = Pastime(
    {**PICA.create, "tiempoTurno": None, "seats": [{"kind": "me"}, {"kind": "bot"}]}, _guess
)
MIXED = (PICA, DARTS, PICA, SCRABBLE, DOZING)


class Table:
    """Players who start a new game whenever one ends."""

    def __init__(self, pastime):
        self.pastime, self.sala, self.players = pastime, None, []


class Player:
    def __init__(self, crowd, table, guest, node):
        self._crowd, self.table, self._guest, self.node = crowd, table, guest, node
        self._seat = len(table.players)
        table.players.append(self)
        self.line = None
        self.moves = 0
        self.timeouts_seen = 0
        self._ids = itertools.count()
        self._sala = self._view = self._unanswered = None
        self._seen, self._to_move, self._over = 0, False, False
        self._news = asyncio.Event()

    @property
    def progress(self):
        return self.moves if self.table.pastime.choose else self.timeouts_seen

    @property
    def next_goal(self):
        """A move that was sent already does not count: its answer may be on the way."""
        return self.progress + (2 if self._unanswered else 1)

    async def run(self):
        nodes = self._crowd.site.nodes
        while True:
            try:
                await self._connect_and_play()
            except Dropped:
                self.node = nodes[(nodes.index(self.node) + 1) % len(nodes)]
            await asyncio.sleep(RECONNECT_SECONDS * self._crowd.rng.uniform(0.5, 1.5))

    async def _connect_and_play(self):
        stream = Stream(self._guest.id, [])
        self.line = await self._guest.connect(self.node.url, lambda *e: self._hear(stream, *e))
        self._crowd.ledger.streams.append(stream)
        self.line.reading.add_done_callback(lambda _: self._news.set())
        try:
            if self._sala:
                await self._insist("join", sala=self._sala)
            while not self.line.reading.done():
                await self._act()
            self.line.reading.result()
            raise Dropped
        finally:
            self.line.hang_up()

    async def _act(self):
        table, ledger = self.table, self._crowd.ledger
        if self._unanswered:
            began, fields = monotonic(), self._unanswered
            answer = await self._insist("move", **fields)
            ledger.acknowledged[self._sala, self._guest.id, fields["id"]] = answer["seq"]
            self._crowd.longest_wait = max(self._crowd.longest_wait, monotonic() - began)
            self._unanswered, self.moves = None, self.moves + 1
        elif self._sala != table.sala:
            self._sala, self._over, self._to_move = table.sala, False, False
            await self._insist("join", sala=self._sala)
        elif self._seat == 0 and (self._over or not self._sala):
            fields = {"tiempoTurno": self._crowd.turn_seconds, **table.pastime.create}
            table.sala = (await self._insist("create", **fields))["sala"]
            ledger.attended[table.sala] = table.pastime.choose is not None
            for player in table.players:
                player._news.set()
        elif self._to_move and table.pastime.choose:
            await asyncio.sleep(self._crowd.rng.uniform(0, 2 * self._crowd.think_seconds))
            move = table.pastime.choose(self._view, self._seat, self._crowd.rng)
            fields = {"id": str(next(self._ids)), "seen": self._seen, "move": move}
            self._unanswered = {"sala": self._sala, **fields}
        else:
            self._news.clear()
            await self._news.wait()

    async def _insist(self, command, **fields):
        while not (answer := await self.line.call(command, **fields))["ok"]:
            assert answer["code"] == "unavailable", (command, fields, answer)
            self._crowd.refusals[self.node] += 1
            await asyncio.sleep(RETRY_SECONDS)
        return answer

    def _hear(self, stream, name, body):
        if name not in ROOM_EVENTS:
            return
        stream.events.append((name, body))
        if body["sala"] == self._sala:
            self._seen, self._view = body["seq"], body.get("state", self._view)
            self.timeouts_seen += "timedOut" in body
            self._over = name == "finished" or body.get("status") == "finished"
            self._to_move = body.get("yourTurn") or self._seat in body.get("toMove", ())
            self._news.set()


class Crowd:
    def __init__(self, site, think_seconds, turn_seconds):
        self.site, self.think_seconds, self.turn_seconds = site, think_seconds, turn_seconds
        self.ledger, self.rng = Ledger({}, {}, []), Random(0)
        self.players = []
        self.refusals = Counter()
        """By node, how many commands were refused as `unavailable`."""
        self.longest_wait = 0
        self.figures = {}

    def on(self, node):
        return [player for player in self.players if player.node is node]

    async def plays_on(self, players=None):
        """Waits until each player has had a new move accepted, or has seen a timer fire."""
        goals = {player: player.next_goal for player in players or self.players}
        await eventually(lambda: all(player.progress >= goal for player, goal in goals.items()))


@asynccontextmanager
async def playing(site, tables, pastimes=MIXED, think_seconds=0.05, turn_seconds=TURN_SECONDS):
    """Keeps up a load. Afterwards all must still be playing, and the audit must find nothing."""
    crowd = Crowd(site, think_seconds, turn_seconds)
    for number, pastime in zip(range(tables), itertools.cycle(pastimes)):
        table = Table(pastime)
        for seat in range(1 if pastime is AGAINST_A_BOT else 2):
            # With two nodes, some opponents share one and some do not.
            node = site.nodes[(number >> seat) % len(site.nodes)]
            crowd.players.append(Player(crowd, table, await site.new_guest(), node))
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.run()) for player in crowd.players]
        await crowd.plays_on([player for player in crowd.players if player.table.pastime.choose])
        crowd.longest_wait = 0
        yield crowd
        await crowd.plays_on()
        for task in tasks:
            task.cancel()
    counts, faults = audit(site.database, crowd.ledger)
    assert not faults, (counts, {fault: (len(cases), cases[:3]) for fault, cases in faults.items()})
    crowd.figures.update(counts)
