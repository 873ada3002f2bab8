"""All the work of a start that is the same every time, so that a memory snapshot can hold it."""

import gc
from importlib import import_module

from minogram import jit
from minogram.play import help as helping


def prepare(kernels: str) -> None:
    import_module("minogram.offline.worker.answering")
    jit.attach(kernels)
    helping.preload()
    gc.collect()
    gc.freeze()  # or a full collection would walk it all in the middle of a move
