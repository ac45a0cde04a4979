"""The host's commands for players and rooms. They take effect at once on a running server."""

from contextlib import AbstractContextManager
from datetime import date
from typing import TYPE_CHECKING, Annotated

import orjson
import typer

from tertulia.server.cli.options import with_settings
from tertulia.server.settings import Settings

if TYPE_CHECKING:
    from tertulia.server.hosting.moderation import Moderation

Who = Annotated[str, typer.Argument(help="A name or an id.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
with_database = with_settings("data", "database")


def _moderating(settings: Settings) -> AbstractContextManager["Moderation"]:
    from tertulia.server.hosting.moderation import moderating

    return moderating(settings)


@with_database
def players(
    settings: Settings,
    search: Annotated[str, typer.Argument(help="Part of a name.")] = "",
    as_json: AsJson = False,
) -> None:
    """List players, oldest first."""
    with _moderating(settings) as moderation:
        for player in moderation.players(search):
            if as_json:
                print(orjson.dumps(player._asdict()).decode())
            else:
                kind = "banned" if player.banned else "account" if player.account else "guest"
                since = date.fromtimestamp(player.created_at / 1000)
                print(f"{player.id}  {since}  {kind:7}  {player.name}")


@with_database
def rooms(settings: Settings, as_json: AsJson = False) -> None:
    """List the rooms that are waiting or playing."""
    with _moderating(settings) as moderation:
        for room in moderation.rooms():
            if as_json:
                print(orjson.dumps(room).decode())
            else:
                names = ", ".join(seat["name"] or "bot" for seat in room["players"] if seat)
                kind = "public" if room["public"] else "private"
                print(f"{room['sala']}  {room['game']:11}  {room['status']}  {kind:7}  {names}")


@with_database
def ban(settings: Settings, player: Who) -> None:
    """Disconnect a player and keep them out."""
    with _moderating(settings) as moderation:
        banned = moderation.set_banned(player, True)
    print(f"Banned {banned.name} ({banned.id}).")


@with_database
def unban(settings: Settings, player: Who) -> None:
    """Let a banned player back in."""
    with _moderating(settings) as moderation:
        allowed = moderation.set_banned(player, False)
    print(f"{allowed.name} ({allowed.id}) may play again.")


@with_database
def reset_password(settings: Settings, account: Who) -> None:
    """Give an account a new random password, and log it out everywhere."""
    with _moderating(settings) as moderation:
        player, password = moderation.reset_password(account)
    print(f"The password of {player.name} is now {password}")


@with_database
def close_room(settings: Settings, code: Annotated[str, typer.Argument(help="Its code.")]) -> None:
    """End a room's game, with no winner and no change of rating."""
    with _moderating(settings) as moderation:
        print(f"Closed room {moderation.close_room(code)}.")


COMMANDS = (players, rooms, ban, unban, reset_password, close_room)
