"""Compile the kernels once, so that parallel test workers find them cached."""

from minogram import fair, solver

for layer in (solver, fair):
    layer.warm_up(print)
