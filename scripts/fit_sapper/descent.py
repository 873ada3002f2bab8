"""Gradient descent for the value's network, with Adam, on rows of sparse features."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from minogram.agents.sapper.memory import FEATURES, FIRST_LAYER, MOST_ROOMS, SECOND_LAYER
from scripts.fit_sapper.selfplay import PARTS_OF_ONE, ROOM_ENDS

_fast: Callable[[Any], Any] = numba.njit(fastmath=True, error_model="numpy", nogil=True)

_SECOND_AT = FEATURES * FIRST_LAYER
_BIAS_AT = _SECOND_AT + FIRST_LAYER * SECOND_LAYER
_OUTPUT_AT = _BIAS_AT + SECOND_LAYER
SIZE = _OUTPUT_AT + SECOND_LAYER

_BATCH = 512
_DECAY = 0.06
_AVERAGING = 0.002


def fresh(draw: np.random.Generator) -> Any:
    """The weights, their running average, and Adam's two moments."""
    model = np.zeros((4, SIZE), np.float32)
    first, second, _, output = layers(model[0])
    first[:, 1:] = draw.normal(0, 0.05, first[:, 1:].shape)
    second[1:] = draw.normal(0, 0.15, second[1:].shape)
    output[:] = draw.normal(0, 0.05, output.shape)
    model[1] = model[0]
    return model


@_fast
def layers(flat: Any) -> Any:
    first = flat[:_SECOND_AT].reshape(FEATURES, FIRST_LAYER)
    second = flat[_SECOND_AT:_BIAS_AT].reshape(FIRST_LAYER, SECOND_LAYER)
    return first, second, flat[_BIAS_AT:_OUTPUT_AT], flat[_OUTPUT_AT:]


@_fast
def _new_units() -> Any:
    """Each room's two layers."""
    first = np.zeros((MOST_ROOMS + 1, FIRST_LAYER), np.float32)
    return first, np.zeros((MOST_ROOMS, SECOND_LAYER), np.float32)


@_fast
def _forward(weights: Any, terms: Any, units: Any) -> Any:
    first, second = units
    room, total, first[0] = 0, np.float32(0), 0
    for at in range(len(terms)):
        feature, amount = terms[at, 0], np.float32(terms[at, 1] / PARTS_OF_ONE)
        if feature == ROOM_ENDS:
            total += _finish_room(weights, first[room], second[room])
            room += 1
            first[room] = 0
        else:
            for unit in range(FIRST_LAYER):
                first[room, unit] += amount * weights[0][feature, unit]
    return total


@_fast
def _finish_room(weights: Any, first: Any, second: Any) -> Any:
    for unit in range(SECOND_LAYER):
        second[unit] = weights[2][unit]
    for source in range(1, FIRST_LAYER):
        amount = max(first[source], np.float32(0))
        for unit in range(SECOND_LAYER):
            second[unit] += amount * weights[1][source, unit]
    total = first[0]
    for unit in range(SECOND_LAYER):
        total += max(second[unit], np.float32(0)) * weights[3][unit]
    return total


@_fast
def _backward(weights: Any, slopes: Any, terms: Any, units: Any, error: Any) -> None:
    """Add the row's gradient to `slopes`, turning each layer's values into its errors."""
    (first, second), room = units, -1
    for at in range(len(terms)):
        if at == 0 or terms[at - 1, 0] == ROOM_ENDS:
            room += 1
            _blame_room(weights, slopes, first[room], second[room], error)
        feature, amount = terms[at, 0], np.float32(terms[at, 1] / PARTS_OF_ONE)
        if feature != ROOM_ENDS:
            for unit in range(FIRST_LAYER):
                slopes[0][feature, unit] += amount * first[room, unit]


@_fast
def _blame_room(weights: Any, slopes: Any, first: Any, second: Any, error: Any) -> None:
    for unit in range(SECOND_LAYER):
        slopes[3][unit] += error * max(second[unit], np.float32(0))
        second[unit] = error * weights[3][unit] * np.float32(second[unit] > 0)
        slopes[2][unit] += second[unit]
    first[0] = error
    for source in range(1, FIRST_LAYER):
        amount, back = first[source], np.float32(0)
        if amount > 0:
            for unit in range(SECOND_LAYER):
                back += second[unit] * weights[1][source, unit]
                slopes[1][source, unit] += amount * second[unit]
        first[source] = back


@_fast
def label(flat: Any, rows: Any, terms: Any, labelled: Any) -> None:
    """Give rows the targets that their links have under these weights."""
    weights, units = layers(flat), _new_units()
    for at in labelled:
        rows[at].target = rows[at].sure
        for link in range(at + 1, at + 1 + rows[at].links):
            log_value = _forward(weights, terms[rows[link - 1].end : rows[link].end], units)
            rows[at].target += rows[link].share * np.exp(min(log_value, 0.0))


@_fast
def descend(model: Any, rows: Any, terms: Any, order: Any, rate: float) -> float:
    """One pass over the rows in `order`, on the Poisson loss. Returns the mean squared error."""
    flat_slopes = np.zeros(SIZE, np.float32)
    weights, slopes, units = layers(model[0]), layers(flat_slopes), _new_units()
    squares = 0.0
    for done, at in enumerate(order):
        own = terms[rows[at - 1].end : rows[at].end]
        error = np.float32(np.exp(min(_forward(weights, own, units), 1.0)) - rows[at].target)
        squares += float(error * error)
        _backward(weights, slopes, own, units, error)
        if done % _BATCH == _BATCH - 1:
            _step(model, flat_slopes, np.float32(rate))
    return squares / len(order)


@_fast
def _step(model: Any, slopes: Any, rate: Any) -> None:
    weights, average, mean, square = model[0], model[1], model[2], model[3]
    tiny = np.float32(1e-12)  # keeps an unused weight's moments clear of slow, denormal floats
    for at in range(SIZE):
        mean[at] += np.float32(0.1) * (slopes[at] + tiny - mean[at])
        square[at] += np.float32(0.005) * (slopes[at] * slopes[at] + tiny - square[at])
        pull = mean[at] / (np.sqrt(square[at]) + np.float32(0.02))
        weights[at] -= rate * (pull + np.float32(_DECAY) * weights[at])
        average[at] += np.float32(_AVERAGING) * (weights[at] - average[at])
        slopes[at] = 0
