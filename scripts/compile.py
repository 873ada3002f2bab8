"""Compile the kernels once, for this machine and for browsers, so that test workers need not."""

from minogram.jit import wasm

wasm.build(print)
