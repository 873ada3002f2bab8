"""What SAPPER learned from self-play. Two scripts rebuild it: `fit_sapper`, then `opening_book`.

The weights are a zip of `features.txt`, a name a line, and `KIND/LAYER` as little-endian half
floats. The book is a JSON list of each position's key and spot, in the order of the keys.
"""

import io
import json
import struct
import zipfile
from array import array
from functools import cache
from importlib.resources import files
from typing import Any, cast

from minogram.agents.errors import AgentError
from minogram.agents.sapper.feature_names import feature_names
from minogram.agents.sapper.memory import FEATURES, FIRST_LAYER, Weights
from minogram.jit import Ints, Records, allocate

WEIGHTS_FILE, BOOK_FILE = "weights.zip", "book.json"
KINDS = ("classic", "hybrid")
LAYERS = tuple(Weights.__annotations__)

_STAMP = "features.txt"


@cache
def fitted_weights() -> Records[Weights]:
    return read_weights(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())


@cache
def opening_book() -> Ints:
    entries = json.loads(files(__package__).joinpath(BOOK_FILE).read_bytes())
    keys, spots = zip(*entries, strict=True)
    return cast(Ints, array("q", [len(keys), *keys, *spots]))


def read_weights(data: bytes, *, to_refit: bool = False) -> Records[Weights]:
    """`to_refit` takes weights of other features too, and keeps those whose names still stand."""
    weights = allocate(Weights, len(KINDS))
    with zipfile.ZipFile(io.BytesIO(data)) as stored:
        names = stored.read(_STAMP).decode().splitlines()
        if names != feature_names() and not to_refit:
            raise AgentError(
                "SAPPER's weights were fitted to other features than it has now. "
                "Fit them again with scripts/fit_sapper."
            )
        for name, layer in _layers(weights).items():
            halves = stored.read(name)
            if name.endswith("/first"):
                halves = _in_todays_order(halves, names)
            layer[:] = array("f", struct.unpack(f"<{len(layer)}e", halves))
    return weights


def _in_todays_order(halves: bytes, names: list[str]) -> bytes:
    size = struct.calcsize(f"<{FIRST_LAYER}e")
    rows = {name: halves[at * size : (at + 1) * size] for at, name in enumerate(names)}
    known = b"".join(rows.get(name, bytes(size)) for name in feature_names())
    return known.ljust(FEATURES * size, b"\0")


def write_weights(weights: Records[Weights]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as stored:
        stored.writestr(_STAMP, "\n".join(feature_names()))
        for name, layer in _layers(weights).items():
            stored.writestr(name, struct.pack(f"<{len(layer)}e", *layer))
    return data.getvalue()


def _layers(weights: Records[Weights]) -> dict[str, Any]:
    return {
        f"{kind}/{layer}": getattr(weights[at], layer).cast("B").cast("f")
        for at, kind in enumerate(KINDS)
        for layer in LAYERS
    }
