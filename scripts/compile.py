"""Compile the kernels once, so that parallel test workers find them cached."""

from minogram import agents, fair, solver

for layer in (solver, fair, agents):
    layer.warm_up(print)
