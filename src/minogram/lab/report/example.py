"""A position from play in which `basic` must guess, and `inference` need not."""

from itertools import count
from typing import NamedTuple

from minogram.agents import make_agent
from minogram.coach import Step, shortest_proof
from minogram.lab.agent_game import AgentGame
from minogram.lab.experiment import Experiment
from minogram.rules import Cell, Position, Rules

_RULES = Rules(6, 8, 9, opening="zero")


class Example(NamedTuple):
    game: int
    position: Position
    safe: set[Cell]  # what `inference` proves
    mined: set[Cell]
    proof: Step  # of one safe cell, from two clues


def find_example(seed: int) -> Example:
    """The first in the seed's games that two clues explain. Most games have one."""
    experiment = Experiment(("basic",), _RULES, seed)
    return next(filter(None, (_at_first_guess(experiment, game) for game in count())))


def _at_first_guess(experiment: Experiment, game: int) -> Example | None:
    played = AgentGame(experiment, "basic", game)
    while not (turn := played.step()).guessed:
        if played.game.over:
            return None
    position = turn.position
    safe, mined, _ = make_agent("inference", 0, _RULES.opening).knowledge(position)
    for cell in sorted(safe):
        proof = shortest_proof(position, cell)
        if proof and len(proof.cells) == 2 and not proof.total:
            return Example(game, position, safe, mined, proof)
    return None
