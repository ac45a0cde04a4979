"""Who is looking: the `away` command, and calling a player to a turn in a room they have left."""

from tertulia.games.interface import Input, Json
from tertulia.server.cluster.presence import ONLINE
from tertulia.server.lobby.people import AWAY
from tertulia.server.node import Node
from tertulia.server.realtime.connection import Command, Connection, command
from tertulia.server.realtime.recent import Recent
from tertulia.server.realtime.roster import Roster
from tertulia.server.rooms.entries import Entry
from tertulia.server.rooms.room import Room

TURN_ELSEWHERE = "turn-elsewhere"


class Away(Input):
    on: bool = True


class Attention:
    def __init__(self, node: Node, roster: Roster) -> None:
        self._cluster = node.cluster
        self._presence = node.presence
        self._roster = roster
        self._idle: set[Connection] = set()
        self._away: set[str] = set()
        self._called = Recent()
        roster.on_connect.append(self._review)
        roster.on_disconnect.append(self._forget)
        node.journal.on_commit.append(self._after_commit)
        node.cluster.subscribe(TURN_ELSEWHERE, self._call)

    def by_name(self) -> dict[str, Command]:
        return {"away": command(Away, self._set_away)}

    async def _set_away(self, caller: Connection, request: Away) -> None:
        self._idle.discard(caller)
        if request.on and caller.open:
            self._idle.add(caller)
        self._review(caller)

    def _forget(self, connection: Connection) -> None:
        self._idle.discard(connection)
        self._review(connection)

    def _review(self, changed: Connection) -> None:
        player = changed.player.id
        connections = [each for each in self._roster.connections_of(player) if each.listed]
        away = bool(connections) and self._idle.issuperset(connections)
        if away and player not in self._away:
            self._away.add(player)
            self._presence.arrive(AWAY, player)
        elif not away and player in self._away:
            self._away.remove(player)
            self._presence.depart(AWAY, player)

    def _after_commit(self, room: Room, entry: Entry) -> None:
        state = room.state
        if state.turn_seq == state.seq and entry["kind"] != "opened":
            present = self._presence.players_in(room.code)
            for seat in state.turn.seats:
                player = state.setup.players[seat]
                if player not in present and player in self._presence.players_in(ONLINE):
                    turn = {"sala": room.code, "seq": state.seq, "game": state.setup.game.name}
                    self._cluster.publish(TURN_ELSEWHERE, [player, turn])

    def _call(self, signal: tuple[str, Json]) -> None:
        player, turn = signal
        if self._called.add((player, turn["sala"], turn["seq"])):
            for connection in self._roster.connections_of(player):
                if turn["sala"] not in connection.rooms:
                    connection.send("yourTurn", turn)
