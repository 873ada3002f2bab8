"""The stored form of a record, a game and a progress: plain data, with keys and a version.

The server's tables, the terminal's file, the browser's database and the history file all hold it.
A game is its record and its steps. A step holds the deals and the moves that one change added.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from operator import itemgetter
from typing import Any

from minogram.play.bodies import Count, read_body
from minogram.play.clock import Instant
from minogram.play.progress import STAR, Days, Learning, Progress, Totals
from minogram.play.record import Change, Record, Stored, TimedMove
from minogram.rules import Deal, Kind, Move

VERSION = 2
FIELDS = Record._fields
# All that can change in a game until it ends, or comes to the front again.
PLAYED_FIELDS = (
    *("revision", "turn", "safe_moves", "slips", "three_bv", "ranked", "helped", "paused"),
    *("seconds", "running_since", "running_boot", "running_elapsed"),
)

_in_order = itemgetter(*FIELDS)

Data = Mapping[str, Any]


@dataclass(frozen=True)
class _Step:
    deals: list[dict[str, Any]]
    moves: list[tuple[Kind, Count, Count, float]]


@dataclass(frozen=True)
class _Game:
    record: dict[str, Any]
    steps: list[_Step]


def fields_of(record: Record, names: Iterable[str] = FIELDS) -> dict[str, Any]:
    """For a table that has a column for each, and so a version of its own."""
    return {name: getattr(record, name) for name in names}


def write_record(record: Record) -> Data:
    seed = None if record.seed is None else str(record.seed)  # too long for JavaScript's numbers
    return {"version": VERSION, **record._asdict(), "seed": seed}


def read_record(data: Data) -> Record:
    fields = {**Record._field_defaults, **data}
    fields["seed"] = None if data["seed"] is None else int(data["seed"])
    if data.get("version", 1) == 1:
        fields |= added_since_version_1(fields)
    return Record._make(_in_order(fields))  # several times as quick as keywords


def added_since_version_1(fields: Data) -> dict[str, Any]:
    """Its days were UTC's. Its `dealt_at` was forced past the game before, so it gives no day."""
    seed, ended = f"{fields['seed'] or 0:08}", fields["finished_at"]
    day = f"{seed[:4]}-{seed[4:6]}-{seed[6:]}" if fields["mode"] == "daily" else None
    moments = (ended - fields["seconds"], ended) if ended else (fields["dealt_at"],)
    days = [Instant(max(0, moment)).day().isoformat() for moment in moments]
    began_on = day if day and (fields["first_of_day"] or day in days) else days[0]
    return {"day": day, "began_on": began_on, "latest_at": fields["dealt_at"]}


def write_game(change: Change) -> Data:
    """A game that has only this change's step."""
    step = {
        "deals": [deal.to_data() for _, deal in change.deals],
        "moves": [[move.kind, *move.cell, seconds] for _, move, seconds in change.moves],
    }
    steps = [step] if change.deals or change.moves else []
    return {"record": write_record(change.record), "steps": steps}


def read_game(data: object) -> Stored:
    game = read_body(_Game, data)
    deals = [Deal.from_data(deal) for step in game.steps for deal in step.deals]
    made = (move for step in game.steps for move in step.moves)
    moves = [
        TimedMove(turn, Move(kind, (row, col)), seconds)
        for turn, (kind, row, col, seconds) in enumerate(made)
    ]
    return Stored(read_record(game.record), deals, moves)


def write_progress(progress: Progress) -> str:
    presets = [
        {"preset": name, "fair": fair, "totals": totals._asdict()}
        for (name, fair), totals in progress.presets.items()
    ]
    parts = {"totals": progress.totals._asdict(), "daily": progress.daily._asdict()}
    parts["learning"] = progress.learning._asdict()
    return json.dumps({"version": VERSION, **progress._asdict(), **parts, "presets": presets})


def read_progress(text: str | None) -> Progress | None:
    """None for one of another version, which is to be worked out again from the games."""
    data = json.loads(text or "{}")
    if data.pop("version", None) != VERSION:
        return None
    years = {int(year): marks for year, marks in data["daily"]["years"].items()}
    presets = {(each["preset"], each["fair"]): _totals(each["totals"]) for each in data["presets"]}
    parts = {"totals": _totals(data["totals"]), "daily": Days(**data["daily"] | {"years": years})}
    learnt = data["learning"]
    steps = {name: tuple(done) for name, done in learnt["lessons"].items()}
    learning = Learning(steps, learnt["answers"], tuple(learnt["missed"]), tuple(learnt["mended"]))
    return Progress(**data | parts | {"presets": presets, "learning": learning})


def progress_of_version_1(text: str, counted: Sequence[Record]) -> Progress:
    """For a store that did not keep its games. Those that it still has are `counted` already."""
    data, known = json.loads(text), Progress.of(counted)
    _dealt, last, streak, best_streak = data["daily"]
    daily = known.daily._replace(record=best_streak)
    for day in range(last - streak + 1, last + 1):
        daily = daily.marked(date.fromordinal(day), STAR)
    presets = {(name, fair): Totals(*totals) for name, fair, totals in data["presets"]}
    return Progress(Totals(*data["totals"]), presets, daily, known.latest_at)


def _totals(data: Data) -> Totals:
    return Totals(**{**data, "times": tuple(data["times"])})
