"""What a fair deal must ask of its player."""

from minogram.fair.kernels.band import Band
from minogram.rules import PRESETS, Rules, RulesError
from minogram.solver import TECHNIQUES, Technique
from minogram.solver.kernels.techniques import (
    LAST_CELL,
    MINE_COUNT,
    QUESTION_AND_NUMBER,
    QUESTION_STEERS_LINE,
    SATISFIED_NUMBER,
)
from minogram.text import _, quoted


def needing(technique: Technique, steps: int = 1) -> Band:
    """At least so many steps of a technique, and nothing harder but `satisfied-number`."""
    needed = TECHNIQUES.index(technique)
    return Band(max(needed, SATISFIED_NUMBER), needed, steps)


def crossing(steps: int) -> Band:
    """At least so many cross steps, and nothing harder."""
    return Band(QUESTION_STEERS_LINE, QUESTION_AND_NUMBER, steps)


def _ranked(cross_steps: int, pair_steps: tuple[int, int], reveals: tuple[int, int]) -> Band:
    (least_pairs, most_pairs), (least, most) = pair_steps, reveals
    band = crossing(cross_steps)._replace(least_pair_steps=least_pairs, most_pair_steps=most_pairs)
    return band._replace(least_reveals=least, most_reveals=most)


ANY_BAND = Band()
GRADE_BANDS = {
    "easy": Band(LAST_CELL),
    "medium": Band(QUESTION_STEERS_LINE, least_pair_steps=1),
    "hard": Band(least_hard_steps=1),
}
GRADE_BANDS_WITH_LINES = GRADE_BANDS | {
    "medium": crossing(1),
    "hard": crossing(3)._replace(hardest=MINE_COUNT),
}
# Times compare only on like deals, so a preset's deals are held to the middle of what it deals.
RANKED_BANDS = {
    "minogram": _ranked(2, pair_steps=(2, 6), reveals=(96, 112)),
    "mini": _ranked(1, pair_steps=(1, 3), reveals=(22, 30)),
    "midi": _ranked(2, pair_steps=(1, 4), reveals=(52, 64)),
}


def band_for(rules: Rules, preset: str | None, grade: str | None) -> Band:
    band = None if grade is None else _graded(rules, grade)
    # The default game is known by its rules alone, since a caller may have no name for it.
    name = "minogram" if rules == PRESETS["minogram"] else preset
    if name not in RANKED_BANDS or rules != PRESETS[name]:
        return band or ANY_BAND
    # A clue of more blocks does not fit a phone.
    return (band or RANKED_BANDS[name])._replace(most_blocks=5, most_mineless_lines=1)


def is_revised(band: Band) -> bool:
    """Whether its seeded deals are the steered ones, or a preset's, which a release may change."""
    return band.least_needed > 0 or band.most_blocks != ANY_BAND.most_blocks


def _graded(rules: Rules, grade: str) -> Band:
    if grade not in tuple(GRADE_BANDS):
        message = _("A grade is easy, medium or hard, not {value}.", value=quoted(grade))
        raise RulesError(message, "grade")
    if not rules.fair:
        raise RulesError(_("Only a fair deal has a grade."), "grade")
    return (GRADE_BANDS_WITH_LINES if rules.has_lines else GRADE_BANDS)[grade]
