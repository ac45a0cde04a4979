"""Who is where, on every node. A place is a room's code, or ONLINE.

Each node tells the others what changed since its last beat. One that has missed something, or
has just started, asks them all to say everything again.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import Any

from tertulia.server.cluster.cluster import Cluster
from tertulia.server.store.heartbeat import Beat

ONLINE = ""
Visit = tuple[str, str]
"""A place and a player."""


class Presence:
    def __init__(self, cluster: Cluster) -> None:
        self.on_change: list[Callable[[Collection[Visit]], None]] = []
        """Called after each beat with the visits that began or ended since the last."""
        self._cluster = cluster
        self._connections_here: Counter[Visit] = Counter()
        self._by_peer: dict[str, set[Visit]] = {}
        self._nodes_by_place: dict[str, dict[str, int]] = {}
        self._untold: set[Visit] = set()
        self._changed: set[Visit] = set()
        self._known_peers: frozenset[str] = frozenset()
        cluster.subscribe("presence", self._hear)
        cluster.subscribe("presence?", lambda _: self._tell(self._connections_here, whole=True))
        cluster.on_beat.append(self._after_beat)
        cluster.has_players = self._only_way_in

    def players_in(self, place: str) -> Collection[str]:
        return self._nodes_by_place.get(place, ())

    def nodes_with(self, place: str, player: str) -> int:
        return self._nodes_by_place.get(place, {}).get(player, 0)

    def arrive(self, place: str, player: str) -> None:
        visit = (place, player)
        self._connections_here[visit] += 1
        if self._connections_here[visit] == 1:
            self._untold.add(visit)
            self._count(visit, +1)

    def depart(self, place: str, player: str) -> None:
        visit = (place, player)
        self._connections_here[visit] -= 1
        if not self._connections_here[visit]:
            self._connections_here.pop(visit)
            self._untold.add(visit)
            self._count(visit, -1)

    def _only_way_in(self, peer: str) -> bool:
        """Whether someone is in a room through that node and no other."""
        return any(
            place != ONLINE and self._nodes_by_place[place][player] == 1
            for place, player in self._by_peer.get(peer, ())
        )

    def _count(self, visit: Visit, step: int) -> None:
        place, player = visit
        players = self._nodes_by_place.setdefault(place, {})
        players[player] = players.get(player, 0) + step
        if not players[player]:
            del players[player]
            if not players:
                del self._nodes_by_place[place]
        self._changed.add(visit)

    def _after_beat(self, beat: Beat) -> None:
        for peer in self._by_peer.keys() - beat.peers:
            for visit in self._by_peer.pop(peer):
                self._count(visit, -1)
        if beat.missed_signals or beat.peers - self._known_peers:
            self._cluster.tell_peers("presence?")
        self._known_peers = beat.peers
        if self._untold and beat.peers:
            self._tell(self._untold, whole=False)
        self._untold = set()
        if self._changed:
            changed, self._changed = self._changed, set()
            for listener in self.on_change:
                listener(changed)

    def _tell(self, visits: Iterable[Visit], whole: bool) -> None:
        states = [(*visit, visit in self._connections_here) for visit in visits]
        self._cluster.tell_peers("presence", [self._cluster.node, whole, states])

    def _hear(self, report: Any) -> None:
        peer, whole, states = report
        known = self._by_peer.setdefault(peer, set())
        reported = dict.fromkeys(known, False) if whole else {}
        reported.update(((place, player), here) for place, player, here in states)
        for visit, here in reported.items():
            if here != (visit in known):
                known ^= {visit}
                self._count(visit, +1 if here else -1)
