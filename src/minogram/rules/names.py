"""Cells, presets and ignored moves as a person reads them. Rows and columns count from 1."""

from collections.abc import Iterable

from minogram.rules.grid import Cell
from minogram.rules.move import Ignored
from minogram.text import Listed, Message, _, n_, p_

_MOST_NAMED = 3


def cell_name(cell: Cell) -> Message:
    return _("row {row}, column {col}", row=int(cell[0]) + 1, col=int(cell[1]) + 1)


def cell_names(cells: Iterable[Cell]) -> Message:
    """Cells by name, as briefly as their places allow."""
    ordered = sorted(cells)
    rows, cols = (sorted({at + 1 for at in axis}) for axis in zip(*ordered, strict=True))
    if len(rows) == 1 < len(cols):
        return _("row {row}, columns {cols}", row=rows[0], cols=Listed(cols))
    if len(cols) == 1 < len(rows):
        return _("column {col}, rows {rows}", col=cols[0], rows=Listed(rows))
    names = [cell_name(cell) for cell in ordered]
    if len(names) > _MOST_NAMED:
        more = len(names) - _MOST_NAMED + 1
        names[_MOST_NAMED - 1 :] = [n_("{count} more cell", "{count} more cells", more)]
    joined = names.pop()
    for name in reversed(names):  # a list with commas would run into the commas of the names
        joined = p_("two cells", "{first} and {second}", first=name, second=joined)
    return joined


def why_ignored(ignored: Ignored, cell: Cell) -> Message:
    return _IGNORED[ignored].fill(cell=cell_name(cell))


def preset_name(preset: str) -> str:
    return _PRESETS.get(preset, preset)


def grade_name(grade: str) -> str:
    return _GRADES.get(grade, grade)


_IGNORED = {
    "open": _("{cell} is already open."),
    "flagged": _("{cell} is flagged. Take the flag off first."),
    "not flagged": _("{cell} has no flag."),
    "hidden": _("{cell} is not open, and a chord needs an open number."),
    "question": _("A ? hides its number, so pressing it opens nothing."),
    "flags differ": _("The flags around {cell} do not match its number."),
    "done": _("Nothing is left to open around {cell}."),
}
_PRESETS = {
    "minogram": p_("preset", "Minogram"),
    "beginner": p_("preset", "Beginner"),
    "intermediate": p_("preset", "Intermediate"),
    "expert": p_("preset", "Expert"),
    "mini": p_("preset", "Mini"),
    "midi": p_("preset", "Midi"),
}
_GRADES = {
    "easy": p_("grade", "easy"),
    "medium": p_("grade", "medium"),
    "hard": p_("grade", "hard"),
}
