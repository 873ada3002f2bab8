import itertools
import random
from collections import Counter

import pytest

from minogram.coach import explain
from minogram.rules import HIDDEN, Game, Move, Position, RandomDealer, Rules
from minogram.rules.stream import Stream
from minogram.solver import TECHNIQUES, Budget, solve
from minogram.solver.techniques import easiest_technique, hardest_technique, route
from tests.solver import naive_techniques
from tests.solver.twin import fitting, small_position

EXAMPLES = {
    "full-number": ("3x2x4 / 3HH / HHH", (1, 1), True),
    "satisfied-number": ("5x1x1 / 01H1H", (0, 4), False),
    "exact-fit": ("4x1x1 / HHHH / row 1: 2 1", (0, 2), True),
    "overlap": ("3x1x1 / HHH / row 1: 2", (0, 1), False),
    "anchor": ("4x2x3 / ?HHH / HHHH / row 1: 2", (0, 1), False),
    "last-cell": ("3x3x1 / HHH / 1HH / ??? / row 3: 3", (1, 1), True),
    "subset": ("3x2x1 / HHH / 11H", (0, 2), False),
    "difference": ("3x2x2 / HHH / 2H1", (0, 0), True),
    "question-and-number": ("3x3x1 / ??? / HHH / HH1 / row 1: 3", (2, 1), False),
    "line-feeds-number": ("3x2x2 / HH1 / HHH / row 2: 1", (0, 1), False),
    "number-steers-line": ("4x2x2 / HHH2 / HHHH / row 2: 2", (1, 1), False),
    "question-steers-line": ("4x2x2 / ???? / HHHH / row 1: 4 / row 2: 2", (1, 0), True),
    "chain": ("4x2x2 / HHHH / 12H1", (0, 3), False),
    "mine-count": ("3x2x1 / HH1 / HHH", (0, 0), False),
}


def position(text):
    return Position.parse(text.replace(" / ", "\n"))


def stuck_positions(count):
    """Small dense games, each played until the easiest step is as hard as a drawn technique."""
    for seed in itertools.count():
        draw = random.Random(seed)
        rows, cols = draw.choice([(3, 6), (6, 3), (4, 4), (2, 7), (7, 2), (4, 5), (5, 5)])
        mines, lines = rows * cols // 3, draw.randint(0, 3)
        rules = Rules(rows, cols, mines, lines=(lines, lines), opening="any")
        game = Game(rules, RandomDealer(Stream(seed)))
        cells = draw.sample(sorted(set(rules.grid) - game.deal.mines), 3)
        easier = TECHNIQUES[: draw.choice([0, 6, 6, 8, 8, 8])]
        while not game.over:
            for cell in cells:
                game.over or game.play(Move("reveal", cell))
            cells = solve(game.position).safe
            cells = [c for c in cells if easiest_technique(game.position, [c], ample()) in easier]
            if not cells:
                break
        if solve(game.position).safe and game.position.cells.count(HIDDEN) <= 14:
            yield game.position
            if not (count := count - 1):
                return


def ample():
    return Budget(10**6)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_example_of_each_technique_is_named_so(technique):
    text, cell, mined = EXAMPLES[technique]
    why = explain(position(text), cell)
    assert (why.technique, why.mined) == (technique, mined)


@pytest.mark.parametrize("count", [160, pytest.param(3000, marks=pytest.mark.thorough)])
def test_classifier_agrees_with_its_naive_twin(count):
    seen = Counter()
    odd_ones = (small_position(seed, 8, spoil=0) for seed in range(count // 4))
    for shown in itertools.chain(stuck_positions(count), odd_ones):
        expected, odds = naive_techniques.techniques(shown, TECHNIQUES), solve(shown)
        for cell, technique in expected.items():
            assert easiest_technique(shown, [cell], ample()) == technique, (shown, cell)
            assert explain(shown, cell).technique == technique, (shown, cell)
        if expected:
            ranked = sorted(expected.values(), key=TECHNIQUES.index)
            assert easiest_technique(shown, expected, ample()) == ranked[0], shown
            assert hardest_technique(shown, expected, ample()) == ranked[-1], shown
        assert expected.keys() == odds.safe | odds.mined
        seen.update(set(expected.values()))
    assert seen.keys() == set(TECHNIQUES)


def test_each_step_of_a_route_holds_and_leans_only_on_earlier_steps():
    long_routes = 0
    for shown in stuck_positions(40):
        odds = solve(shown)
        for cells in filter(None, (odds.safe, sorted(odds.mined)[-1:])):
            steps = route(shown, odds, cells, ample()).steps
            assert steps[-1].proof.cell in cells
            assert cells is not odds.safe or all(step.proof.mined for step in steps[:-1])
            for at, (_technique, proof) in enumerate(steps):
                assert {*proof.known, *proof.known_safe} <= {s.proof.cell for s in steps[:at]}
                clues = proof.clues
                layouts = fitting(shown, clues.cells, clues.lines, clues.total, proof.known)
                held = {proof.cell in m for m in layouts if m.isdisjoint(proof.known_safe)}
                assert held == {proof.mined}, (shown, proof)
            long_routes += len(steps) > 2
    assert long_routes > 5


def test_line_that_is_longer_than_a_word_is_reasoned_alike():
    shown = position(f"80x2x3 / {'H' * 79}2 / {'H' * 80} / row 2: 78")
    assert explain(shown, (1, 40)).technique == "overlap"
    assert explain(shown, (1, 1)).technique == "number-steers-line"
