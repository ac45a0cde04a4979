"""How refusals look on the wire, over both HTTP and Socket.IO."""

from pydantic import ValidationError

from tertulia.games.interface import Json, Refusal

_MAX_FIELD_LENGTH = 80


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "The server cannot save just now. Try again in a moment.")


class CannotStart(Exception):
    """Something that the host must put right, said in one line."""


def malformed(error: ValidationError, code: str = "bad_request") -> Refusal:
    return first_fault(error.errors(include_url=False, include_input=False)[0], code)


def first_fault(first: Json, code: str = "bad_request") -> Refusal:
    """Names the field at fault without repeating its value, which may be a secret."""
    field = ".".join(map(str, first["loc"]))[:_MAX_FIELD_LENGTH]
    message = f"{field}: {first['msg']}" if field else first["msg"]
    return Refusal(code, _printable(message[:300]), field=_printable(field))


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def internal_error() -> Refusal:
    return Refusal("internal", "The server failed to do that.")


def as_answer(refusal: Refusal) -> Json:
    return {**refusal.details, "ok": False, "code": refusal.code, "message": refusal.message}
