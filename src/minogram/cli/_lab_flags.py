"""The flags that the lab's commands share."""

import inspect
import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, is_dataclass, replace
from decimal import Decimal
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer

from minogram.cli import _rules as flags
from minogram.cli._lab_console import printing_to_stderr
from minogram.formats import Board, load_board
from minogram.rules import Rules, RulesError
from minogram.text import quoted

if TYPE_CHECKING:
    from minogram.lab.courses import Course
    from minogram.lab.experiment import AgentName, Experiment
    from minogram.lab.limits import Limits

MOVE_SECONDS = 20.0

_WITH_A_BOARD = {"board", "flood", "lives", "on_mine"}
_MOST_DENSITIES = 1000
_DENSITY = re.compile(r"([0-9]{1,9}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})\s*(%?)")

Agent = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help="basic, inference, global, buckets, safest, sapper, FILE.py or package.module:Class.",
    ),
]
Games = Annotated[int, typer.Option(metavar="N", help="How many games each agent plays.")]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same games.")]
Effort = Annotated[str, typer.Option(metavar="default|max", help="How hard sapper thinks.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=1024, metavar="N", help="Local cores to use.", show_default="all"),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
Resume = Annotated[
    bool | None,
    flags.option(
        "--resume/--restart",
        help="Go on with a stopped study though the agent may have changed, or start it again.",
    ),
]
Densities = Annotated[
    list[str] | None, flags.option(metavar="LIST", help="Such as 0.1,0.2 or FIRST:LAST:STEP.")
]
MoveLimit = Annotated[
    float,
    typer.Option(min=0, metavar="SECONDS", help="For one move of your own agent. 0 is no limit."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


@dataclass(frozen=True)
class RuleFlags:
    preset: flags.Preset = None
    size: Annotated[
        int | None, flags.option(metavar="D", help="A D × D board, with the any opening.")
    ] = None
    rows: flags.Rows = None
    cols: flags.Cols = None
    mines: flags.Mines = None
    density: Annotated[
        str | None, flags.option(metavar="SHARE", help="The share of mines, as 0.2 or 20%.")
    ] = None
    lines: flags.Lines = None
    flood: flags.Flood = None
    opening: flags.Opening = None
    on_mine: flags.OnMine = None
    lives: flags.Lives = None
    fair: flags.Fair = None
    grade: flags.Grade = None
    board: Annotated[
        str | None, flags.option(metavar="FILE", help="Play this one layout, such as 0/1 rows.")
    ] = None

    @property
    def fixes_mines(self) -> bool:
        return (self.preset, self.mines, self.density, self.board) != (None,) * 4

    def experiments(
        self,
        agents: Iterable[str],
        seed: int,
        effort: str,
        densities: Sequence[float] = (),
        move_limit: float = 0,
    ) -> tuple["Experiment", ...]:
        from minogram.lab.experiment import course_among, find_agents
        from minogram.lab.limits import Limits

        with printing_to_stderr():  # a user's module may print as it is imported
            players = find_agents(agents)
        limits = Limits(move_limit or math.inf)
        return self.played_by(players, course_among(players), seed, limits, effort, densities)

    def played_by(
        self,
        players: tuple["AgentName", ...],
        course: "Course | None",
        seed: int,
        limits: "Limits",
        effort: str = "default",
        densities: Sequence[float] = (),
    ) -> tuple["Experiment", ...]:
        from minogram.lab.experiment import Experiment

        own = self._over(course.rules, bool(densities)) if course else self
        board = None if self.board is None else load_board(self.board)
        settings = [own._on_board(board, densities)] if board else own._dealt(densities)
        deals = (
            flags.read_preset(self.preset),
            flags.read_grade(self.grade),
            board,
            self.board or "",
        )
        return tuple(Experiment(players, rules, seed, effort, *deals, limits) for rules in settings)

    def _over(self, usual: Rules, has_densities: bool) -> "RuleFlags":
        """With a course's rules for all that is not given."""
        own = replace(self, flood=self.flood or usual.flood)
        if self.board is not None:
            return own
        if not (self.opening or self.fair or self.grade) or usual.opening == "zero":
            own = replace(own, opening=self.opening or usual.opening)
        if (self.preset, self.size, self.rows, self.cols) != (None,) * 4:
            return own
        mines = self.mines if self.fixes_mines or has_densities else usual.mines
        return replace(own, rows=usual.rows, cols=usual.cols, mines=mines)

    def _on_board(self, board: Board, densities: Sequence[float]) -> Rules:
        given = {name for name, value in vars(self).items() if value is not None}
        clashing = sorted(given - _WITH_A_BOARD) + ["densities"] * bool(densities)
        if clashing:
            raise RulesError(f"--board fixes the layout, so --{clashing[0]} cannot go with it.")
        own = board.rules if (self.lives, self.on_mine) == (None, None) else None
        base = own or replace(board.rules, lives=1, on_mine="end")
        return flags.build_rules(
            default=base, flood=self.flood, lives=self.lives, on_mine=self.on_mine
        )

    def _dealt(self, densities: Sequence[float]) -> list[Rules]:
        """The rules at each density that is given, or as they stand. Deals are fair if asked."""
        from minogram.lab.experiment import at_densities

        shares = list(densities)
        if self.density is not None:
            shares.append(float(_read_share(self.density)))
        if shares and self.mines is not None:
            raise RulesError("Give --mines or a density, not both.", "mines")
        if self.size is not None and (self.rows, self.cols) != (None, None):
            raise RulesError("Give --size, or --rows and --cols, not both.", "rows")
        square, fair = self.size is not None, bool(self.grade) if self.fair is None else self.fair
        resized = square or (self.rows, self.cols) != (None, None)
        rules = flags.build_rules(
            self.preset,
            rows=self.size if square else self.rows,
            cols=self.size if square else self.cols,
            mines=0 if shares and resized else self.mines,
            lives=self.lives,
            fair=fair,
            grade=self.grade,
            lines=self.lines,
            flood=self.flood,
            opening=self.opening or ("any" if square and not fair else None),
            on_mine=self.on_mine,
        )
        return at_densities(rules, shares) if shares else [rules]


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer a dataclass parameter's fields as flags, and gather them again for the call."""
    parameters = inspect.signature(command).parameters
    groups: dict[str, Any] = {n: p.annotation for n, p in parameters.items()}
    groups = {name: group for name, group in groups.items() if is_dataclass(group)}
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def gathering(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field: given.pop(field) for field in fields[name]})
        command(**given)

    spread = [
        each for name, own in parameters.items() for each in fields.get(name, {0: own}).values()
    ]
    gathering.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
    gathering.__annotations__ = {each.name: each.annotation for each in spread}
    return gathering


def split(values: Iterable[str] | None) -> list[str]:
    """The items of a flag that may be repeated, or may list them with commas."""
    return [item.strip() for value in values or () for item in value.split(",")]


def read_densities(values: Iterable[str] | None) -> list[float]:
    return [float(share) for item in split(values) for share in _read_range(item)]


def _read_range(text: str) -> list[Decimal]:
    match list(map(_read_share, text.split(":"))):
        case [share]:
            return [share]
        case [first, last, step] if step and 0 <= (last - first) / step < _MOST_DENSITIES:
            return [first + at * step for at in range(int((last - first) / step) + 1)]
    raise RulesError(
        f"A range of densities is FIRST:LAST:STEP, rising in under {_MOST_DENSITIES} steps, "
        f"such as 0.1:0.3:0.05; not {quoted(text)}."
    )


def _read_share(text: str) -> Decimal:
    found = _DENSITY.fullmatch(text.strip())
    if not found or (share := Decimal(found[1]) / (100 if found[2] else 1)) >= 1:
        raise RulesError(f"A density is from 0 to under 1, such as 0.2 or 20%; not {quoted(text)}.")
    return share
