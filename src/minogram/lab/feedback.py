"""Grades as a table, as CSV, and as a page for each submission."""

import shlex
import textwrap
from collections.abc import Sequence
from pathlib import Path

from minogram.formats import save
from minogram.lab.audit_text import audit_text
from minogram.lab.folder import make_folder, set_aside
from minogram.lab.grading import Row
from minogram.lab.intervals import rate
from minogram.lab.results import csv_text
from minogram.lab.words import Announce, percent, rules_text
from minogram.solver import TECHNIQUES
from minogram.text.english import count

_WIDTH = 88
_COLUMNS = ("Submission", "Status", "Games", "Wins", "Win rate", "Unproven", "Missed", "Beyond")
_KEY = (
    "Unproven counts claims without proof. Missed counts guesses made while a safe cell could be "
    "proven; those that need more than the course expects are Beyond, and no fault."
)


def _cells(row: Row) -> list[str]:
    grade, course = row.grade, row.submission.course
    missed = grade.audit.missed(course.expected if course else TECHNIQUES)
    faults = grade.audit.unproven, missed, grade.audit.missed(TECHNIQUES) - missed
    wins = f"{grade.games:,}", f"{grade.wins:,}", f"{grade.wins / max(1, grade.games):.1%}"
    figures = [*wins, *(f"{each:,}" for each in faults)] if grade.games else ["0", *"-----"]
    return [_printable(row.submission.name), grade.status, *figures]


def _page(row: Row) -> str:
    """It goes to a student, so its paths start at the class's folder, not at the teacher's root."""
    (name, agent, folder), played, grade = row
    course, rules = agent.course, played.rules

    def cut(text: str) -> str:
        for spelt in str, repr, shlex.quote:  # as in a message, an exception and a command
            whole, last = (spelt(f" {each} ").strip("'\" ") for each in (folder, folder.name))
            text = text.replace(whole, last)
        return text

    sentences = [f"{cut(agent.name)} on {rules_text(played)}. Seed {played.seed}."]
    if grade.games:
        share = percent(rate(grade.wins, grade.games))
        sentences.append(f"It won {grade.wins:,} of {count(grade.games, 'game')}: {share}.")
    if course and (wanted := course.win_rates.get((rules.rows, rules.cols, rules.mines))):
        sentences.append(f"{course.title} expects {wanted:.0%}.")
    if grade.crashes:
        sentences.append(f"It lost {count(grade.crashes, 'game')} by crashing.")
    parts = [
        f"{name}: {grade.status}",
        textwrap.fill(" ".join(sentences), _WIDTH),
        grade.cause,
        audit_text(grade.audit, course, _WIDTH) if grade.games > grade.crashes else "",
    ]
    return _printable(cut("\n\n".join(filter(None, parts)))) + "\n"


def table_text(rows: Sequence[Row]) -> str:
    cells = [list(_COLUMNS), *map(_cells, rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    table = [
        "  ".join([*map(str.ljust, line[:2], widths), *map(str.rjust, line[2:], widths[2:])])
        for line in cells
    ]
    settings = {
        row.experiment.rules: row for row in sorted(rows, key=lambda r: bool(r.submission.course))
    }.values()
    headings = [
        f"{f'{own.course.class_name}: ' if own.course else ''}{rules_text(played)}."
        for own, played, _grade in settings
    ]
    causes = [_printable(f"{row.submission.name}: {row.cause}") for row in rows if row.cause]
    parts = [headings, table, textwrap.wrap(_KEY, _WIDTH), causes]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def write_grades(rows: Sequence[Row], folder: Path, announce: Announce) -> None:
    files = {f"feedback/{row.submission.name.replace('/', '--')}.txt": _page(row) for row in rows}
    files["grades.csv"] = csv_text([row.to_data() for row in rows])
    earlier = (f"feedback/{page.name}" for page in make_folder(folder / "feedback").iterdir())
    set_aside(folder, ["grades.csv", *earlier], announce)
    for name, content in files.items():
        save(
            folder / name,
            content.encode("utf-8-sig" if name == "grades.csv" else "utf-8", "replace"),
        )


def _printable(text: str) -> str:
    """A submission's name or error must not steer the teacher's terminal."""
    return "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in text)
