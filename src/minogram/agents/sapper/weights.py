"""The fitted value's weights. `python -m scripts.fit_sapper` rebuilds them from self-play."""

from functools import cache
from pathlib import Path

import numpy as np

from minogram.agents.sapper.memory import Weights
from minogram.solver.kernels.records import Records, allocate, field

FILE = Path(__file__).with_name("weights.npz")
KINDS = ("classic", "hybrid")
LAYERS = tuple(Weights.__annotations__)


@cache
def fitted_weights() -> Records[Weights]:
    weights = allocate(Weights, len(KINDS))
    with np.load(FILE) as stored:
        for at, kind in enumerate(KINDS):
            for layer in LAYERS:
                field(weights[at], layer)[...] = stored[f"{kind}_{layer}"]
    return weights
