"""The path: a lesson for each technique, of one guided position and three strict boards."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, cast

from minogram import solver
from minogram.coach.names import NAMES
from minogram.coach.proofs import as_one, why_steps
from minogram.coach.steps import Step
from minogram.fair import FairDealer, dealer_for, needing
from minogram.rules import FLAG, HIDDEN, FixedDealer, Game, Move, Position, Rules
from minogram.solver import TECHNIQUES, Budget, Technique
from minogram.solver.techniques import route
from minogram.text import Message, _

STEPS = 4
_SIDES = (5, 5, 6, 6)  # of each step's board


class Lesson(NamedTuple):
    """`seeds` has one for each step. scripts/lesson_seeds.py finds those with few other steps."""

    lines: int
    seeds: tuple[int, ...]
    text: Message


LESSONS: Mapping[Technique, Lesson] = {
    "full-number": Lesson(
        0,
        (7, 0, 3, 0),
        _(
            "A number counts the mines around it. If it has just that many hidden neighbours,"
            " they are all mines."
        ),
    ),
    "satisfied-number": Lesson(
        0,
        (23, 0, 4, 16),
        _(
            "Once a number has all its mines, its other neighbours are safe. An empty cell has"
            " no mine around it, even at its corners."
        ),
    ),
    "exact-fit": Lesson(
        2,
        (50, 8, 27, 2),
        _(
            "A golden clue lists its line's blocks of safe cells, in order. If they fill the"
            " line with one mine between each, you know every cell. An open cell there shows ? in"
            " place of its number."
        ),
    ),
    "overlap": Lesson(
        2,
        (2, 29, 0, 42),
        _(
            "Slide a line's blocks to one end, and then to the other. A cell that the same block"
            " covers both times is safe."
        ),
    ),
    "anchor": Lesson(
        2,
        (59, 38, 54, 16),
        _(
            "An open cell on a line belongs to a block, and no block crosses a mine. Cells that"
            " a block must cover are safe, and cells that none can reach are mines."
        ),
    ),
    "last-cell": Lesson(
        2,
        (44, 0, 7, 19),
        _(
            "A ? has at least one mine next to it. If it has none so far, and only one hidden"
            " neighbour, that neighbour is a mine."
        ),
    ),
    "subset": Lesson(
        0,
        (52, 38, 49, 13),
        _(
            "If all of one number's hidden cells also touch a second number, subtract the mines"
            " that each still needs. The second's other cells hold the rest: if none, they are"
            " safe."
        ),
    ),
    "difference": Lesson(
        0,
        (1, 10, 18, 46),
        _(
            "If a number needs 1 more mine than its neighbour, and has just 1 cell of its own,"
            " that cell is a mine and the neighbour's own cells are safe. The same goes for 2 and"
            " 2."
        ),
    ),
    "question-and-number": Lesson(
        2,
        (18, 6, 9, 39),
        _(
            "A ? needs a mine. If all its hidden neighbours also touch a number that lacks just"
            " one, that mine is the number's, and its other cells are safe."
        ),
    ),
    "line-feeds-number": Lesson(
        2,
        (18, 6, 20, 25),
        _(
            "Count the mines that a line can put next to a number. If the fewest are all that it"
            " needs, its other cells are safe. If even the most are too few, the rest lie off the"
            " line."
        ),
    ),
    "number-steers-line": Lesson(
        2,
        (18, 5, 18, 20),
        _(
            "Try each way that a line's blocks could lie. Rule out those that give a number"
            " nearby too many mines or too few, and see what the rest agree on."
        ),
    ),
    "question-steers-line": Lesson(
        2,
        (3, 16, 31, 20),
        _(
            "If all the hidden neighbours of a ? lie on one line, that line has a mine among"
            " them. Rule out every way of laying its blocks that has none there."
        ),
    ),
    "chain": Lesson(
        0,
        (29, 42, 37, 15),
        _(
            "When no two clues are enough, pick a cell where several meet, and suppose that it"
            " is a mine, or safe. Follow the clues from there: if one breaks, the opposite is"
            " true."
        ),
    ),
    "mine-count": Lesson(
        0,
        (2, 34, 1, 10),
        _(
            "The counter of mines left is a clue too: rule out any layout with too many or too"
            " few. If the numbers use them all up, every other cell is safe."
        ),
    ),
}


def start_of(technique: Technique, step: int) -> Game:
    return _kept(technique, step, LESSONS[technique].seeds[step]).copy()


def board(technique: Technique, step: int, seed: int) -> Game:
    """The guided position is played up to where its technique is needed."""
    side, lines = _SIDES[step], LESSONS[technique].lines
    flood: Any = "four" if lines or technique == "satisfied-number" else "eight"
    mines = side * side // 4
    rules = Rules(side, side, mines, flood, (lines, lines), fair=True, strict=True)
    band = needing(technique)._replace(most_mineless_lines=0)
    dealer = cast(FairDealer, dealer_for(rules, seed, step, band=band))
    first = None if lines else (side // 2, 0)
    deal, needs = dealer.deal_with_steps(rules, first)
    game = Game(rules, FixedDealer([deal]))
    if first:
        game.play(Move("reveal", first))
    if step == 0:
        position = next(position for name, position in needs if name == technique)
        for cell in rules.grid:
            if position[cell] != HIDDEN:
                game.play(Move("flag" if position[cell] == FLAG else "reveal", cell))
    game.last = None
    return game


_kept = cache(board)


def to_data(technique: Technique, step: int, game: Game) -> dict[str, Any]:
    guide = _next_step(game.position) if step == 0 and not game.over else None
    is_first = game.position == start_of(technique, step).position
    return {
        "technique": technique,
        "name": NAMES[technique],
        "step": step,
        "text": LESSONS[technique].text,
        "guide": guide and guide[0].to_data() | {"move": guide[1], "first": is_first},
        "next": next_after(technique, step),
        "next_lesson": next_after(technique, STEPS - 1),
    }


def next_after(technique: Technique, step: int) -> dict[str, Any] | None:
    """The request that deals it."""
    number, step = divmod(TECHNIQUES.index(technique) * STEPS + step + 1, STEPS)
    return {"lesson": TECHNIQUES[number], "step": step} if number < len(TECHNIQUES) else None


@lru_cache(maxsize=256)
def _next_step(position: Position) -> tuple[Step, str] | None:
    """The easiest step from here, given the flags that are right, and the move that it asks for."""
    budget = Budget.for_request()
    odds = solver.solve(position, budget=budget)
    known = odds.mined.intersection(position.where(FLAG))
    found = route(position, odds, odds.safe | odds.mined - known, budget, mines=known)
    if not found:
        return None
    step, proof = as_one(why_steps(position, found.steps, True)), found.steps[-1].proof
    return step, "flag" if proof.mined else "unflag" if position[proof.cell] == FLAG else "reveal"
