"""Rules and estimates as a person reads them."""

from collections.abc import Callable

from minogram.lab.experiment import Experiment
from minogram.lab.intervals import Estimate
from minogram.text.english import count

Announce = Callable[[str], None]  # tells the person something beside the results

ON_MINE = {"end": "the first mine ends the game", "continue": "play goes on after a mine"}


def rules_text(experiment: Experiment, *, with_mines: bool = True) -> str:
    """Its rules, and which deals they are played on."""
    rules, grade = experiment.rules, f"{experiment.grade or ''} fair deals".lstrip()
    deals = "one fixed board" if experiment.board else grade if rules.fair else "random deals"
    least, most = rules.lines
    lines = count(most, "clue line") if least == most else f"{least} to {most} clue lines"
    parts = [
        f"{rules.rows} × {rules.cols}",
        count(rules.mines, "mine") * with_mines,
        lines if rules.has_lines else f"{rules.opening} opening",
        "no flood" if rules.flood == "none" else f"{rules.flood}-way flood",
        deals,
        ON_MINE.get(rules.on_mine, f"{rules.lives} lives"),
    ]
    return ", ".join(filter(None, parts))


def percent(share: Estimate, places: int = 1) -> str:
    value, low, high = (f"{100 * part:.{places}f}" for part in share)
    return f"{value}% ({low} to {high})"


def number(estimate: Estimate) -> str:
    return "{:.2f} ({:.2f} to {:.2f})".format(*estimate)


def gap(difference: Estimate, scale: float = 1.0, unit: str = "") -> str:
    """A difference, with its sign. A scale of 100 turns shares into percentage points."""
    value, low, high = (f"{scale * part:+z.2f}" for part in difference)
    return f"{value}{unit} ({low} to {high})"
