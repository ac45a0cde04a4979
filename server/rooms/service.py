"""What players can do with rooms, by any transport."""

from collections.abc import Awaitable, Collection

from tertulia.games.interface import Json, Refusal
from tertulia.server.cluster.clock import GameClock
from tertulia.server.cluster.presence import Presence
from tertulia.server.limits import CHANGES_PER_USE, UNFINISHED_ROOMS_PER_PLAYER, Limits
from tertulia.server.players.player import Player
from tertulia.server.rooms import decisions, views
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.changes import Join, Move
from tertulia.server.rooms.codes import NoSuchRoom, read_code
from tertulia.server.rooms.entries import Entry, Opened
from tertulia.server.rooms.journal import Journal, prepare
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import RoomState
from tertulia.server.store import listings, players
from tertulia.server.store.database import Database


def seats_of(room: Room, player: Player | None) -> views.Seats:
    return room.state.setup.seats_of.get(player.id, ()) if player else ()


class Rooms:
    def __init__(
        self,
        database: Database,
        clock: GameClock,
        cache: RoomCache,
        journal: Journal,
        presence: Presence,
        limits: Limits,
    ) -> None:
        self._database = database
        self._clock = clock
        self._cache = cache
        self._journal = journal
        self._presence = presence
        self._limits = limits

    async def find(self, typed: str, player: Player | None, address: str) -> Room:
        """An address that guesses at codes is refused every room but its players' own."""
        try:
            room = await self._cache.get(typed if typed in self._cache.rooms else read_code(typed))
        except NoSuchRoom:
            self._limits.wrong_codes.spend(address)
            raise
        if not (player and player.id in room.state.setup.seats_of):
            self._limits.wrong_codes.check(address)
        return room

    async def find_fresh(self, typed: str, player: Player | None, address: str) -> Room:
        """For showing a room. A change needs no such care, since its append is conditional."""
        room = await self.find(typed, player, address)
        if uses := room.state.seq // CHANGES_PER_USE:
            self._limits.requests.spend(address, uses)
        await self._cache.refresh(room)
        return room

    async def check_room_allowance(self, player: Player, address: str) -> None:
        if self._limits.enabled:
            self._limits.rooms.spend(address)
            most = UNFINISHED_ROOMS_PER_PLAYER
            if await self._database.read(listings.count_unfinished, player.id) >= most:
                raise Refusal("too_many_rooms", f"You have {most} unfinished games.", max=most)

    async def create(self, opened: Opened, player: Player, address: str) -> Room:
        await self.check_room_allowance(player, address)
        return await self._journal.open(opened, [player])

    def join(self, join: Join) -> None:
        if join.player.id in join.room.state.setup.seats_of:
            join.answer.accept(join.conclude())
        else:
            self._journal.submit(join)

    async def leave(self, room: Room, player: Player) -> None:
        await self._journal.change(room, lambda state, _: decisions.stand_up(state, player.id))

    def move(self, move: Move) -> Awaitable[None] | None:
        """If the game must first load something, the move waits until the result is awaited."""
        room = move.room
        setup = room.state.setup
        if move.key in room.accepted:
            move.answer.accept(move.conclude())
        elif setup.game.prepare(setup.options) and not room.state.outcome:
            return self._prepare_and_move(move)
        else:
            self._journal.submit(move)
        return None

    async def _prepare_and_move(self, move: Move) -> None:
        await prepare(move.room.state.setup)
        self._journal.submit(move)

    async def resign(self, room: Room, player: Player) -> None:
        await self._journal.change(room, lambda state, now: decisions.resign(state, now, player.id))

    async def claim(self, room: Room, player: Player) -> None:
        def claim(state: RoomState, now: int) -> Entry:
            away = enumerate(self.attendance(room).away_ms)
            gone = [seat for seat, ms in away if (ms or 0) >= decisions.CLAIM_AFTER_MS]
            return decisions.claim(state, now, player.id, gone)

        await self._journal.change(room, claim)

    async def rematch(self, room: Room, player: Player, address: str, want: bool) -> str | None:
        if want:
            await self.check_room_allowance(player, address)
            seated = room.state.setup.seats_of.keys()
            if player.id in seated and not room.state.next_room:
                await self._require_players(seated)
        after = await self._journal.change(
            room, lambda state, _: decisions.offer_rematch(state, player.id, want)
        )
        return after.next_room

    async def _require_players(self, ids: Collection[str]) -> None:
        if len(await self._database.read(players.in_good_standing, ids)) < len(ids):
            raise Refusal("player_gone", "Someone from this game no longer plays here.")

    async def ask(self, room: Room, player: Player, question: Json) -> Json:
        if room.state.play is None:
            decisions.require_playing(room.state)
        await prepare(room.state.setup)
        mine = seats_of(room, player)
        return room.state.setup.game.ask(room.state.play, mine[0] if mine else None, question)

    def snapshot(self, room: Room, player: Player | None) -> Json:
        mine = seats_of(room, player)
        return views.snapshot(room, mine, self._clock.now(), self.attendance(room))

    def attendance(self, room: Room) -> views.Attendance:
        """An absence counts from when this node first notices it."""
        present, now = self._presence.players_in(room.code), self._clock.now()
        setup = room.state.setup
        room.absent_since = absent = {
            player: room.absent_since.get(player, now)
            for player in setup.seats_of
            if player not in present
        }
        since = [absent.get(player or "") for player in setup.players]
        away_ms = [None if at is None else max(now - at, 0) for at in since]
        return views.Attendance(away_ms, len(present) - len(setup.seats_of) + len(absent))
