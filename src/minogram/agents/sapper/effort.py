"""How hard SAPPER thinks. Every limit counts work, so a seed plays the same on any machine."""

from typing import NamedTuple


class Effort(NamedTuple):
    """As it stands, every part is switched off."""

    ending_layouts: int = 0  # search an ending or a closed-off part of up to this many in full
    ending_work: int = 0  # and give that up after handling this many layouts
    skips_dead: int = 0
    takes_fifty_fifties: int = 0
    uses_book: int = 0
    candidates: int = 0  # look ahead from this many cells
    margin: float = 0.0  # that are within this share of the safest
    trust: float = 0.0  # the fitted value's share in a quick judgement, beside the rule of thumb
    rivals: int = 0  # look deeper at this many of the best candidates
    rival_margin: float = 0.0  # that are within this share of the best,
    least_chance: float = 1.0  # following each line of play that is at least this likely
    replies: int = 0  # and comparing this many guesses where it has no safe cell
    most_work: int = 1_000_000  # for looking ahead, in states


_DEFAULT = Effort(
    ending_layouts=1000,
    ending_work=500_000,
    skips_dead=1,
    takes_fifty_fifties=1,
    uses_book=1,
    candidates=32,
    margin=0.18,
    trust=0.55,
    rivals=5,
    rival_margin=0.02,
    least_chance=0.08,
    replies=5,
)
EFFORTS = {
    "default": _DEFAULT,
    "max": _DEFAULT._replace(
        ending_layouts=10_000,
        ending_work=3_000_000,
        candidates=48,
        margin=0.25,
        rivals=10,
        rival_margin=0.03,
        least_chance=0.03,
        replies=8,
        most_work=4_000_000,
    ),
}
