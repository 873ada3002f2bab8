"""What SAPPER learned from self-play. Two scripts rebuild it: `fit_sapper`, then `opening_book`."""

from functools import cache
from pathlib import Path

import numpy as np

from minogram.agents.sapper.memory import Weights
from minogram.solver.kernels.records import Ints, Records, allocate, field

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
BOOK_FILE = Path(__file__).with_name("book.npy")
KINDS = ("classic", "hybrid")
LAYERS = tuple(Weights.__annotations__)


@cache
def fitted_weights() -> Records[Weights]:
    weights = allocate(Weights, len(KINDS))
    with np.load(WEIGHTS_FILE) as stored:
        for at, kind in enumerate(KINDS):
            for layer in LAYERS:
                field(weights[at], layer)[...] = stored[f"{kind}_{layer}"]
    return weights


@cache
def opening_book() -> Ints:
    book: Ints = np.load(BOOK_FILE)
    return book
