"""Compile the kernels once, for this machine and for browsers, so that test workers need not."""

from minogram import jit
from minogram.jit import wasm

jit.warm_up(print, "solver", "fair", "agents")
wasm.build(print)
