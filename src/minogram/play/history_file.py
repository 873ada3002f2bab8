"""A file of a player's finished games, which the offline game adds to its own.

Only the records are checked as it is loaded. A game's moves are checked when it is opened.
"""

import json
from collections.abc import Iterable
from datetime import date
from operator import contains
from typing import Any, Literal, get_args, get_origin

from minogram.play import codec
from minogram.play.errors import FieldsError
from minogram.play.lessons import STEPS
from minogram.play.record import Mode, Record, rules_of
from minogram.rules import PRESETS, Grade, MinogramError
from minogram.solver import TECHNIQUES
from minogram.text import _

_LONGEST_SECONDS = 1e9
_LAST_MOMENT = 2e11  # within the year 9999, which is as far as dates go
_MOST_COUNTED = 1e7
_MOST = {
    **dict.fromkeys(("seconds", "to_beat"), _LONGEST_SECONDS),
    **dict.fromkeys(("dealt_at", "latest_at", "finished_at"), _LAST_MOMENT),
    **dict.fromkeys(("turn", "safe_moves", "slips", "three_bv", "score"), _MOST_COUNTED),
    **dict.fromkeys(("streak", "preset_streak"), _MOST_COUNTED),
}
_CHOICES = {
    "mode": get_args(Mode),
    "status": ("won", "lost"),
    "preset": (None, *PRESETS),
    "grade": (None, *get_args(Grade)),
    "technique": (None, *TECHNIQUES),
    "step": (None, *range(STEPS)),
    "running_since": (None,),
}


def write(games: Iterable[str]) -> str:
    """Each of the `games` is its stored form, as JSON."""
    head = json.dumps({"format": "minogram-history", "version": codec.VERSION})
    return f'{head[:-1]}, "games": [\n' + ",\n".join(games) + "\n]}\n"


def _types_of(hint: Any) -> set[type]:
    if get_origin(hint) is Literal:
        return {str}
    if parts := get_args(hint):
        return set().union(*map(_types_of, parts))
    return {int, float} if hint is float else {hint}


_TYPES = list(map(_types_of, Record.__annotations__.values()))


def check_version(version: int) -> None:
    if version > codec.VERSION:
        fault = _("This file is from a newer Minogram. Open the game again to update it.")
        raise FieldsError({"file": fault})


def check_record(data: codec.Data, number: int) -> None:
    """A record that History could not list must never be stored."""
    try:
        record = codec.read_record(data)
        fields = record._asdict()
        rules_of(record)
        days = [day for day in (record.day, record.began_on) if day is not None]
        if (
            all(map(contains, _TYPES, map(type, record)))
            and all(fields[name] in choices for name, choices in _CHOICES.items())
            and (record.mode == "lesson") == (None not in (record.technique, record.step))
            and None not in (record.score, record.finished_at)
            and all(0 <= (fields[name] or 0) <= most for name, most in _MOST.items())
            and record.seconds == round(record.seconds, 3)  # or its pace could be infinite
            and all(date.fromisoformat(day).isoformat() == day for day in days)
        ):
            return
    except (MinogramError, LookupError, TypeError, ValueError, OverflowError, OSError):
        pass
    fault = _("Game {number} in this file is damaged, so none was added.", number=number)
    raise FieldsError({"file": fault})
