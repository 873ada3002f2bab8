"""The dealer for any rules. Numba is loaded only when a fair deal is asked for."""

from collections.abc import Callable

from minogram.fair.errors import UnfairError
from minogram.rules import PRESETS, Dealer, RandomDealer, Rules
from minogram.rules.stream import Stream

__all__ = ["UnfairError", "dealer_for", "warm_up"]


def dealer_for(rules: Rules, seed: int | None = None, index: int = 0) -> Dealer:
    """The dealer of game `index` of `seed`. Without a seed, its deals are secret."""
    source = None if seed is None else Stream(seed, index)
    if not rules.fair:
        return RandomDealer(source)
    from minogram.fair.dealer import FairDealer

    return FairDealer(source)


def warm_up(announce: Callable[[str], None] | None = None) -> None:
    """Load the fair dealer's kernels, or compile them and say so."""
    from minogram.fair.kernels.search import deal_fairly
    from minogram.solver.memory import announce_compiling

    announce_compiling(announce, "the fair dealer", deal_fairly)
    dealer_for(PRESETS["minogram"], 0).deal(PRESETS["minogram"], None)
