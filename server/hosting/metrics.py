"""Prometheus metrics. They are read when scraped, so a move pays only for one addition."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sized
from importlib.metadata import version
from time import monotonic

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily as Total
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import InfoMetricFamily, Metric, SummaryMetricFamily
from prometheus_client.registry import Collector

from tertulia.server.cluster.presence import ONLINE
from tertulia.server.node import Node
from tertulia.server.rooms.entries import Entry
from tertulia.server.rooms.room import Room

_PROBE_SECONDS = 0.25
_LAG_BUCKETS = (0.002, 0.01, 0.05, 0.25, 1, 5)


class Metrics(Collector):
    def __init__(self, node: Node, connections: Sized) -> None:
        self._node = node
        self._connections = connections
        self._release = {"version": version("tertulia")}
        self._entries: Counter[tuple[str, str]] = Counter()
        self._registry = registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        self._lag = Histogram(
            "tertulia_event_loop_lag_seconds",
            "How long work waits for the event loop",
            buckets=_LAG_BUCKETS,
            registry=registry,
        )
        node.journal.on_commit.append(self._count)
        node.background.every(0, self._probe_loop)

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        node, database = self._node, self._node.database
        yield InfoMetricFamily("tertulia", "The release", self._release)
        yield Gauge("tertulia_healthy", "Whether moves can be saved", node.cluster.clock.running)
        yield Gauge("tertulia_nodes", "Running nodes", len(node.cluster.peers) + 1)
        online = len(node.presence.players_in(ONLINE))
        yield Gauge("tertulia_players_online", "Players connected to any node", online)
        yield Gauge("tertulia_connections", "Connections to this node", len(self._connections))
        yield Gauge("tertulia_rooms_in_memory", "Rooms that this node holds", len(node.cache.rooms))
        yield SummaryMetricFamily(
            "tertulia_database_write_seconds",
            "Transactions that this node committed, and their time",
            count_value=database.writes,
            sum_value=database.write_seconds,
        )
        entries = Total("tertulia_entries", "Changes that this node saved", labels=["game", "kind"])
        for labels, count in self._entries.items():
            entries.add_metric(labels, count)
        yield entries

    def _count(self, room: Room, entry: Entry) -> None:
        self._entries[room.state.setup.game.name, entry["kind"]] += 1

    async def _probe_loop(self) -> None:
        due = monotonic() + _PROBE_SECONDS
        await asyncio.sleep(_PROBE_SECONDS)
        self._lag.observe(max(monotonic() - due, 0))
