"""Gradient descent for the value's network, with Adam, on rows of sparse features."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from minogram.agents.sapper.memory import FEATURES, FIRST_LAYER, SECOND_LAYER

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
def _forward(weights: Any, row: Any, first: Any, second: Any) -> Any:
    first[:] = 0
    for at in range(row.count):
        amount, feature = row.amounts[at], row.features[at]
        for unit in range(FIRST_LAYER):
            first[unit] += amount * weights[0][feature, unit]
    for unit in range(SECOND_LAYER):
        second[unit] = weights[2][unit]
    for source in range(1, FIRST_LAYER):
        amount = first[source]
        if amount > 0:
            for unit in range(SECOND_LAYER):
                second[unit] += amount * weights[1][source, unit]
    total = first[0]
    for unit in range(SECOND_LAYER):
        total += max(second[unit], np.float32(0)) * weights[3][unit]
    return total


@_fast
def _backward(weights: Any, slopes: Any, row: Any, first: Any, second: Any, error: Any) -> None:
    """Add the row's gradient to `slopes`, turning each layer's values into its errors."""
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
    for at in range(row.count):
        amount, feature = row.amounts[at], row.features[at]
        for unit in range(FIRST_LAYER):
            slopes[0][feature, unit] += amount * first[unit]


@_fast
def label(flat: Any, rows: Any, labelled: Any) -> None:
    """Give rows the targets that their links have under these weights."""
    weights = layers(flat)
    first, second = np.zeros(FIRST_LAYER, np.float32), np.zeros(SECOND_LAYER, np.float32)
    for at in labelled:
        rows[at].target = rows[at].sure
        for link in range(at + 1, at + 1 + rows[at].links):
            value = np.exp(min(_forward(weights, rows[link], first, second), 0.0))
            rows[at].target += rows[link].share * value


@_fast
def descend(model: Any, rows: Any, order: Any, rate: float) -> float:
    """One pass over the rows in `order`, on the Poisson loss. Returns the mean squared error."""
    flat_slopes = np.zeros(SIZE, np.float32)
    weights, slopes = layers(model[0]), layers(flat_slopes)
    first, second = np.zeros(FIRST_LAYER, np.float32), np.zeros(SECOND_LAYER, np.float32)
    squares = 0.0
    for done, at in enumerate(order):
        value = np.exp(min(_forward(weights, rows[at], first, second), 1.0))
        error = np.float32(value - rows[at].target)
        squares += float(error * error)
        _backward(weights, slopes, rows[at], first, second, error)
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
