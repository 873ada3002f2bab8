"""The dealer for any rules."""

from typing import cast

from minogram.fair.bands import band_for, crossing, needing
from minogram.fair.dealer import FairDealer
from minogram.fair.errors import UnfairError
from minogram.fair.kernels.band import Band
from minogram.rules import Dealer, Grade, RandomDealer, Rules
from minogram.rules.stream import Stream
from minogram.solver import Budget

__all__ = ["Band", "FairDealer", "UnfairError", "crossing", "dealer_for", "needing"]


def dealer_for(
    rules: Rules,
    seed: int | None = None,
    index: int = 0,
    *,
    preset: str | None = None,
    grade: str | None = None,
    band: Band | None = None,
    budget: Budget | None = None,
) -> Dealer:
    """The dealer of game `index` of `seed`. Without a seed, its deals are secret.

    A fair deal is in the `band` or of the `grade` if one is given, and else in the band of its
    `preset`. It draws on the `budget`, and raises UnfairError once that is spent.
    """
    source = None if seed is None else Stream(seed, index)
    band = band or band_for(rules, preset, grade)
    if not rules.fair:
        return RandomDealer(source)
    return FairDealer(source, band, budget, cast(Grade | None, grade))
