"""Refusals, with the codes and the HTTP statuses that the page gets them in."""

from collections.abc import Mapping
from typing import Any, Literal

from minogram.rules import MinogramError, PositionError, RulesError
from minogram.text import _, joined

Code = Literal[
    "no_session",
    "session_ended",
    "closed",
    "no_attempts",
    "practice_off",
    "analyser_off",
    "live_ranked",
    "forbidden",
    "not_found",
    "stale",
    "game_over",
    "other_game",
    "playing",
    "ranked",
    "would_unrank",
    "too_large",
    "invalid",
    "rate",
    "not_stored",
    "busy",
]
CODES: dict[int, tuple[Code, ...]] = {
    401: ("no_session", "session_ended"),
    403: ("closed", "no_attempts", "practice_off", "analyser_off", "live_ranked", "forbidden"),
    404: ("not_found",),
    409: ("stale", "game_over", "other_game", "playing", "ranked", "would_unrank"),
    413: ("too_large",),
    422: ("invalid",),
    429: ("rate",),
    503: ("not_stored", "busy"),
}
STATUS = {code: status for status, codes in CODES.items() for code in codes}


class RefusedError(MinogramError):
    """`code` is for programs, the message for people, and `wait` the seconds until a new try."""

    def __init__(self, code: Code, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.wait = wait
        self.fields: dict[str, str] = {}

    def to_data(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, "fields": self.fields}


class FieldsError(RefusedError):
    """A form has bad fields. Each has a sentence of its own."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        super().__init__("invalid", joined(*fields.values()))
        self.fields = dict(fields)


def check_fields(**faults: str | None) -> None:
    if found := {field: fault for field, fault in faults.items() if fault}:
        raise FieldsError(found)


def as_refusal(error: MinogramError) -> RefusedError:
    match error:
        case RefusedError():
            return error
        case RulesError(field=field) if field:
            return FieldsError({field: error.message})
        case PositionError(cause=cause) if cause:  # a position that was drawn has no lines to name
            refusal = RefusedError("invalid", error.message)
            refusal.fields["position"] = cause
            return refusal
    return RefusedError("invalid", error.message)


def no_such_game() -> RefusedError:
    return RefusedError("not_found", _("There is no such game in this session."))


def no_such_address() -> RefusedError:
    return RefusedError("not_found", _("There is nothing at this address."))
