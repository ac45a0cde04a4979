"""JSON answers, and every kind of failure in the protocol's one shape."""

from http import HTTPStatus

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from tertulia.games.interface import Refusal
from tertulia.server.refusals import as_answer, first_fault, internal_error

_STATUS_BY_CODE = {
    "unauthorized": 401,
    "invitation_required": 401,
    "wrong_invitation": 401,
    "wrong_login": 401,
    "forbidden": 403,
    "wrong_password": 403,
    "banned": 403,
    "name_taken": 409,
    "not_found": 404,
    "unknown_game": 404,
    "not_finished": 409,
    "too_large": 413,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
    "busy": 503,
}


def json(body: object, status: int = 200) -> Response:
    content = orjson.dumps(body, option=orjson.OPT_NON_STR_KEYS)
    return Response(content, status, {"Cache-Control": "no-store"}, "application/json")


def refuse(refusal: Refusal, status: int | None = None) -> Response:
    response = json(as_answer(refusal), status or _STATUS_BY_CODE.get(refusal.code, 400))
    if "seconds" in refusal.details:
        response.headers["Retry-After"] = str(refusal.details["seconds"])
    return response


def answer_failures(app: FastAPI) -> None:
    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer_failure)


async def _answer_failure(_request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refuse(error)
    if isinstance(error, RequestValidationError):
        return refuse(first_fault(error.errors()[0]))
    if isinstance(error, HTTPException):
        code = "not_found" if error.status_code == HTTPStatus.NOT_FOUND else "bad_request"
        return refuse(Refusal(code, error.detail), error.status_code)
    return refuse(internal_error())
