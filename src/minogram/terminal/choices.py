"""The games that a player can ask for, in the menu or with flags."""

from dataclasses import dataclass, replace
from pathlib import Path

from minogram.formats import Board
from minogram.play.record import Record, rules_of
from minogram.rules import PRESETS, Grade, Rules


@dataclass(frozen=True)
class NewGame:
    rules: Rules
    preset: str | None = None
    grade: Grade | None = None

    @classmethod
    def like(cls, record: Record) -> "NewGame":
        if not record.preset or record.mode == "strict":
            return cls(rules_of(record), record.preset, record.grade)
        return cls(replace(PRESETS[record.preset], fair=record.fair), record.preset, record.grade)


@dataclass(frozen=True)
class DailyBoard:
    day: str | None = None  # as typed; today's, if there is none


@dataclass(frozen=True)
class Resume:
    game_id: str


@dataclass(frozen=True)
class SecondTry:
    """A finished game's deal with its first `turn` moves made, or all that did not end it."""

    game_id: str
    turn: int | None = None


Choice = NewGame | Board | DailyBoard | Resume | SecondTry


@dataclass(frozen=True)
class PlayOptions:
    """What the command line settles for every game. A `choice` skips the menu."""

    choice: Choice | None = None
    seed: int | None = None
    replay_path: Path | None = None


def preset_of(rules: Rules) -> str | None:
    """The first preset with these rules, on fair deals or on random ones."""
    same = (name for name, usual in PRESETS.items() if replace(usual, fair=rules.fair) == rules)
    return next(same, None)
