"""The compiled twin of `rules.stream`: the same numbers for the same game of a seed."""

from minogram.rules.stream import FIRST_MULTIPLIER, GAMMA, SECOND_MULTIPLIER
from minogram.solver.kernels.bits import (
    remainder,
    shift_right,
    signed,
    wrapping_add,
    wrapping_times,
)
from minogram.solver.kernels.compiler import inline
from minogram.solver.kernels.records import Ints

_GAMMA, _FIRST, _SECOND = signed(GAMMA), signed(FIRST_MULTIPLIER), signed(SECOND_MULTIPLIER)


class Stream:
    state: int


@inline
def start(stream: Stream, seed: int, index: int, purpose: int) -> None:
    stream.state = mix(wrapping_add(mix(wrapping_add(seed, _GAMMA)), 2 * index + purpose))


@inline
def below(stream: Stream, limit: int) -> int:
    stream.state = wrapping_add(stream.state, _GAMMA)
    return remainder(mix(stream.state), limit)


@inline
def next_shuffled(stream: Stream, order: Ints, place: int, count: int) -> int:
    """Draw item `place` of a shuffle of the first `count` of `order`."""
    other = place + below(stream, count - place)
    order[place], order[other] = order[other], order[place]
    return order[place]


@inline
def mix(word: int) -> int:
    word = wrapping_times(word ^ shift_right(word, 30), _FIRST)
    word = wrapping_times(word ^ shift_right(word, 27), _SECOND)
    return word ^ shift_right(word, 31)
