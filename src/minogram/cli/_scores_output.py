"""Scores as a table, or as lines of JSON."""

import json
import sys
from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.table import Column, Table

from minogram.event.rankings.scores import ClaimCheck
from minogram.event.rankings.wording import hundredths, kind_of, points
from minogram.play.clock import timestamp
from minogram.store.scores import Score

_JSON_FIELDS = (
    *("first_name", "last_name", "email", "preset", "won", "moves", "seconds", "score"),
    *("fair", "mode", "ranked", "hidden", "too_fast"),
)


def show(
    found: Sequence[Score],
    as_json: bool,
    title: str | None = None,
    other_names: Mapping[str, Sequence[str]] | None = None,
    archive: str | None = None,
) -> None:
    """`archive` is the file of the earlier event that they are from."""
    if as_json:
        for score in found:
            print(json.dumps(_data(score) | ({"archive": archive} if archive else {})))
    elif found:
        width = None if sys.stdout.isatty() else 1000
        Console(markup=False, emoji=False, highlight=False, width=width).print(_table(found, title))
        for place, score in enumerate(found, start=1):
            if names := (other_names or {}).get(score.person_id):
                print(f"Row {place} is for one email, also given by {', '.join(names)}.")


def show_claim(claim: ClaimCheck, as_json: bool) -> None:
    if as_json:
        standing = {"in_ranking": claim.is_ranked, "leading": claim.is_leading}
        place = claim.place if claim.is_ranked else None
        print(json.dumps(_data(claim.claimed) | standing | {"place": place}))
    else:
        show([claim.claimed], as_json=False)
        print(claim.verdict)


def _data(score: Score) -> dict[str, object]:
    finished_at = timestamp(score.finished_at) if score.game_id else None
    return {name: getattr(score, name) for name in _JSON_FIELDS} | {"finished_at": finished_at}


def _table(found: Sequence[Score], title: str | None) -> Table:
    words = (Column(name, overflow="fold") for name in ("Name", "Email", "Game", "Result"))
    numbers = (Column(name, justify="right") for name in ("Moves", "Seconds", "Score"))
    table = Table("#", *words, *numbers, title=title, title_justify="left", box=None)
    for place, score in enumerate(found, start=1):
        game = _game(score) if score.game_id else ("", "no finished game")
        table.add_row(str(place), score.name, score.email, *game)
    return table


def _game(score: Score) -> tuple[str, ...]:
    marks = {"unranked": not score.ranked, "hidden": score.hidden, "too fast": score.too_fast}
    result = ["won" if score.won else "lost", *(mark for mark, has in marks.items() if has)]
    figures = (str(score.moves), f"{hundredths(score.seconds):.2f}", points(score.score))
    return kind_of(score), ", ".join(result), *figures
