"""The dealer for any rules."""

from minogram.rules import Dealer, RandomDealer, Rules
from minogram.rules.stream import Stream


def dealer_for(rules: Rules, seed: int | None = None, index: int = 0) -> Dealer:
    """The dealer of game `index` of `seed`. Without a seed, its deals are secret."""
    return RandomDealer(None if seed is None else Stream(seed, index))
