"""`GET /metrics`, which exists only for whoever holds the host's token."""

from secrets import compare_digest

from fastapi import Request, Response

from tertulia.games.interface import Refusal
from tertulia.server.http.caller import Address, ThisNode, token_of


async def show_metrics(request: Request, node: ThisNode, address: Address) -> Response:
    token = node.settings.metrics_token
    if token is None:
        raise Refusal("not_found", "Metrics are off. The host can set --metrics-token.")
    node.limits.requests.spend(address)
    if not compare_digest((token_of(request) or "").encode(), token.get_secret_value().encode()):
        raise Refusal("unauthorized", "Send the metrics token as `Authorization: Bearer TOKEN`.")
    headers = {"Cache-Control": "no-store"}
    return Response(request.app.state.metrics.text(), 200, headers, "text/plain; version=0.0.4")
