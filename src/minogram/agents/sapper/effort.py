"""How hard SAPPER thinks. Every limit counts work, so a seed plays the same on any machine."""

from typing import NamedTuple


class Effort(NamedTuple):
    ending_layouts: int = 0  # search an ending or a closed-off part of up to this many in full
    ending_work: int = 0  # give that up after handling this many layouts
    skips_dead: int = 0
    takes_fifty_fifties: int = 0
    candidates: int = 0  # look ahead from this many cells
    margin: float = 0.0  # that are within this share of the safest
    fitted: int = 0  # judge positions by the fitted value, not the rule of thumb
    rivals: int = 0  # look deeper at this many of the best candidates
    rival_margin: float = 0.0  # that are within this share of the best
    least_chance: float = 1.0  # following each line of play that is at least this likely
    replies: int = 0  # and trying this many guesses where it has no safe cell
    most_work: int = 1_000_000  # for looking ahead, in states


_COMMON = Effort(skips_dead=1, takes_fifty_fifties=1, fitted=0)
EFFORTS = {
    "default": _COMMON._replace(
        ending_layouts=600, ending_work=300_000, candidates=16, margin=0.12
    ),
    "max": _COMMON._replace(ending_layouts=5000, ending_work=5_000_000, candidates=24, margin=0.15),
}
