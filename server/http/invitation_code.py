"""With an invitation code set, the API answers only players and callers who give the code.

Every route is closed unless it is named here. A socket always needs a player.
"""

import unicodedata
from secrets import compare_digest
from urllib.parse import quote, unquote

from fastapi import Request

from tertulia.games.interface import Refusal
from tertulia.server.http.caller import address_of, token_of
from tertulia.server.node import Node
from tertulia.server.settings import Settings

HEADER = "Tertulia-Invitation"
_LONGEST_HEADER = 2000
"""Enough for any code. Composing accents takes quadratic time."""
_OPEN_TO_STRANGERS = {("GET", "/api/me"), ("GET", "/api/games"), ("POST", "/api/logins")}


async def keep_out_strangers(request: Request) -> None:
    node: Node = request.app.state.node
    code, path = node.settings.invitation_code, request.scope["path"]
    if code is None or not path.startswith("/api/") or (request.method, path) in _OPEN_TO_STRANGERS:
        return
    if await node.directory.identify(token_of(request)):
        return
    given = _comparable(unquote(request.headers.get(HEADER, "")[:_LONGEST_HEADER]))
    if not given:
        raise Refusal("invitation_required", "This server needs an invitation code.")
    address = address_of(request.scope)
    node.limits.wrong_invitations.check(address)
    if not compare_digest(given, _comparable(code.get_secret_value())):
        node.limits.wrong_invitations.spend(address)
        raise Refusal("wrong_invitation", "That is not this server's invitation code.")


def link_fragment(settings: Settings) -> str:
    """Browsers keep a fragment to themselves, so the code reaches no proxy's log."""
    code = settings.invitation_code
    return f"#invitation={quote(code.get_secret_value(), safe='')}" if code else ""


def _comparable(code: str) -> bytes:
    return "".join(unicodedata.normalize("NFKC", code).casefold().split()).encode()
