"""Small programs with kernels of their own, each run in a fresh process."""

import os
import subprocess
import sys
from textwrap import dedent

COMPILING = "compiling"
_NO_PYC = {"PYTHONDONTWRITEBYTECODE": "1"}

_KERNELS = """
import numpy as np
import own_constants
from minogram.jit import Ints, entry, inline, kernel

STEP = {step}
TABLE = np.zeros(5000, np.int64)
TABLE[2500] = {in_table}

@inline
def _next(number: int) -> int:
    return number + {more}

@kernel
def pick(numbers: Ints, at: int) -> int:
    return _next(numbers[at]) + STEP + own_constants.FAR + TABLE[2500]

@entry
def picked(numbers: Ints, at: int) -> int:
    return pick(numbers, at)
"""
_OPENING = f"""
from array import array
import sys
from minogram.jit import bind
from own_kernels import picked

numbers = array("q", [10, 20])

def load():
    untold = [{COMPILING!r}]

    def tell(event, details):
        if event == "subprocess.Popen" and "minogram.jit.translate" in details[1] and untold:
            print(untold.pop(), flush=True)

    sys.addaudithook(tell)
    bind(picked)
"""


class Program:
    """Its one entry, `picked(numbers, at)`, gives `numbers[at]` plus all that `write` was given."""

    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache"
        self.write()

    def write(self, step=0, more=0, far=0, in_table=0):
        source = _KERNELS.format(step=step, more=more, in_table=in_table)
        (self.folder / "own_kernels.py").write_text(source)
        (self.folder / "own_constants.py").write_text(f"FAR = {far}")

    def start(self, script, **settings):
        return subprocess.Popen(
            [sys.executable, "-c", _OPENING + dedent(script)],
            cwd=self.folder,
            env=os.environ | _NO_PYC | {"NUMBA_CACHE_DIR": str(self.cache)} | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, script="load(); print(picked(numbers, 1))", **settings):
        """The words that it prints."""
        with self.start(script, **settings) as process:
            out, errors = process.communicate()
        assert (process.returncode, errors) == (0, ""), errors
        return out.split()
