"""The refusals that an event makes."""

from collections.abc import Mapping
from typing import Literal

from minogram.rules import MinogramError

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
    "playing",
    "ranked",
    "would_unrank",
    "too_large",
    "invalid",
    "rate",
    "not_stored",
    "warming_up",
    "busy",
]


class RefusedError(MinogramError):
    """`code` is for programs, the message for people, and `wait` the seconds until a new try."""

    def __init__(self, code: Code, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.wait = wait


class FieldsError(RefusedError):
    """A form has bad fields. Each has a sentence of its own."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        super().__init__("invalid", " ".join(fields.values()))
        self.fields = dict(fields)


def check_fields(**faults: str | None) -> None:
    if found := {field: fault for field, fault in faults.items() if fault}:
        raise FieldsError(found)
