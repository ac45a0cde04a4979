"""A host's acts. They run in a process of their own, and reach the nodes as stored signals."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

import orjson

from tertulia.games.interface import Json, Refusal
from tertulia.games.registry import load_games
from tertulia.server.cluster.cluster import signal_body
from tertulia.server.lobby.open_rooms import LIST_CHANGED
from tertulia.server.players.accounts import LOGINS_ENDED
from tertulia.server.players.names import name_key, tidy
from tertulia.server.players.passwords import hash_password
from tertulia.server.players.player import Player
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import decisions
from tertulia.server.rooms.cache import ROOM_CHANGED
from tertulia.server.rooms.cards import as_append, card_view, players_on
from tertulia.server.rooms.codes import ALPHABET, NoSuchRoom, read_code
from tertulia.server.rooms.journal import ATTEMPTS
from tertulia.server.rooms.state import RoomState, before_opening, evolve
from tertulia.server.settings import Settings
from tertulia.server.store import accounts, heartbeat, log, moderation, players
from tertulia.server.store.copying import require_installed
from tertulia.server.store.database import Conflict, Database, Effect
from tertulia.server.store.moderation import Standing


class Moderation:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._games = load_games(settings.data)
        self._database = database

    def players(self, search: str = "") -> list[Standing]:
        key, everyone = name_key(tidy(search)), self._database.read_now(moderation.everyone)
        return [p for p in everyone if not key or key in name_key(p.name) or p.id == search]

    def rooms(self) -> list[Json]:
        found = self._database.read_now(moderation.unfinished_rooms)
        ids = sorted(players_on(card for _, card in found))
        people: dict[str, Player] = {}
        for start in range(0, len(ids), 1000):
            people |= self._database.read_now(players.by_ids, ids[start : start + 1000])
        return [
            {**card_view(card, people), "status": status, "public": card["public"]}
            for status, card in found
        ]

    def set_banned(self, who: str, banned: bool) -> Standing:
        player = self._only(who, self._called(who), "player")
        ban = partial(moderation.set_banned, player=player.id, banned=banned)
        self._save(ban, {LOGINS_ENDED: player.id})
        return player

    def reset_password(self, who: str) -> tuple[Standing, str]:
        player = self._only(who, [p for p in self._called(who) if p.account], "account")
        groups = ("".join(secrets.choice(ALPHABET) for _ in range(4)) for _ in range(4))
        password = "-".join(groups).lower()
        reset = partial(accounts.set_password, player=player.id, hashed=hash_password(password))
        self._save(reset, {LOGINS_ENDED: player.id})
        return player, password

    def close_room(self, typed: str) -> str:
        code, entry, room = read_code(typed), decisions.close("host"), None
        for _ in range(ATTEMPTS):
            room = self._catch_up(code, room)
            if room.outcome:
                raise Refusal("game_over", f"Room {code} has already ended.")
            after = evolve(room, entry, room.at)
            append = partial(log.append, appends=[as_append(room, entry, after, room.at)])
            try:
                self._save(append, {ROOM_CHANGED: [code, after.seq], LIST_CHANGED: None})
            except Conflict:  # Someone moved meanwhile.
                continue
            return code
        raise Unavailable

    def _catch_up(self, code: str, room: RoomState | None) -> RoomState:
        for _, at, body in self._database.read_now(
            log.entries_after, code, room.seq if room else 0
        ):
            entry = orjson.loads(body)
            room = room or before_opening(code, self._games[entry["game"]], entry)
            room = evolve(room, entry, at)
        if room is None:
            raise NoSuchRoom
        return room

    def _called(self, who: str) -> list[Standing]:
        """An id comes first, since anyone may take another's id as their name."""
        everyone, key = self.players(), name_key(tidy(who))
        by_id = [player for player in everyone if player.id == who.strip().lower()]
        return by_id or [player for player in everyone if name_key(player.name) == key]

    def _only(self, who: str, found: list[Standing], kind: str) -> Standing:
        if not found:
            raise Refusal("not_found", f"No {kind} is called {who!r}. See `tertulia players`.")
        if len(found) > 1:
            message = (
                f"{len(found)} players are called {who!r}. Give an id from `tertulia players`."
            )
            raise Refusal("bad_request", message)
        return found[0]

    def _save(self, change: Effect, signals: dict[str, object]) -> None:
        bodies = [signal_body(topic, payload) for topic, payload in signals.items()]
        self._database.write_now(lambda link: (change(link), heartbeat.post(link, "host", bodies)))


@contextmanager
def moderating(settings: Settings) -> Iterator[Moderation]:
    require_installed(settings.database_location)
    with closing(Database(settings.database_location)) as database:
        yield Moderation(settings, database)
