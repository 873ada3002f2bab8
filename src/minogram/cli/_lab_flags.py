"""The flags that the lab's commands share."""

import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, is_dataclass
from decimal import Decimal
from functools import wraps
from typing import Annotated, Any

import typer

from minogram.cli import _rules as flags
from minogram.rules import Rules, RulesError

_MOST_DENSITIES = 1000
_DENSITY = re.compile(r"([0-9]{1,9}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})\s*(%?)")

Agent = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help="basic, inference, global, buckets, safest, sapper, or package.module:Class.",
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

    def build(self, densities: Iterable[float] = ()) -> list[Rules]:
        """The rules at each density that is given, or as they stand. Deals are fair if asked."""
        from minogram.lab.experiment import at_densities

        shares = list(densities)
        if self.density is not None:
            shares.append(float(_read_share(self.density)))
        if shares and self.mines is not None:
            raise RulesError("Give --mines or a density, not both.", "mines")
        if self.size is not None and (self.rows, self.cols) != (None, None):
            raise RulesError("Give --size, or --rows and --cols, not both.", "rows")
        square = self.size is not None
        resized = square or (self.rows, self.cols) != (None, None)
        rules = flags.build_rules(
            self.preset,
            rows=self.size if square else self.rows,
            cols=self.size if square else self.cols,
            mines=0 if shares and resized else self.mines,
            lives=self.lives,
            fair=bool(self.fair),
            lines=self.lines,
            flood=self.flood,
            opening=self.opening or ("any" if square and not self.fair else None),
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


def read_densities(items: Iterable[str]) -> list[float]:
    return [float(share) for item in items for share in _read_range(item)]


def _read_range(text: str) -> list[Decimal]:
    match list(map(_read_share, text.split(":"))):
        case [share]:
            return [share]
        case [first, last, step] if step and 0 <= (last - first) / step < _MOST_DENSITIES:
            return [first + at * step for at in range(int((last - first) / step) + 1)]
    raise RulesError(
        f"A range of densities is FIRST:LAST:STEP, rising in under {_MOST_DENSITIES} steps, "
        f"such as 0.1:0.3:0.05; not {text!r}."
    )


def _read_share(text: str) -> Decimal:
    found = _DENSITY.fullmatch(text.strip())
    if not found or (share := Decimal(found[1]) / (100 if found[2] else 1)) >= 1:
        raise RulesError(f"A density is at least 0 and under 1, such as 0.2 or 20%; not {text!r}.")
    return share
