"""Practice: single positions without end, in which the player finds a cell that is certain.

A question is named, and made again from its name to be marked. So nobody can have a position of
their own choosing solved. An answer is kept as a record with no game, and so merges like one.
"""

import hashlib
import json
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, cast

from minogram import solver
from minogram.coach.names import NAMES, naming
from minogram.coach.proofs import as_one, why_steps
from minogram.fair.positions import deal_question
from minogram.play import lessons
from minogram.play.clock import Instant
from minogram.play.errors import FieldsError
from minogram.play.progress import Learning
from minogram.play.record import Record, finished, rules_of
from minogram.rules import FLAG, HIDDEN, Cell, Game, Move, Position, Rules
from minogram.rules.move import SLIP
from minogram.rules.stream import Stream
from minogram.solver import TECHNIQUES, Budget, Odds, Technique
from minogram.solver.techniques import easiest_technique, route
from minogram.text import _, joined

GAMES_LOOKED_AT = 20
_MOST_CELLS = 480
_OWN_SHARE = 1 / 3
_WEIGHT_OF_A_MISS = 2


class Question(NamedTuple):
    """Its flags are proven mines. Its name is `TECHNIQUE:SEED`, or else `GAME:TURN`."""

    name: str
    position: Position
    technique: Technique


def learning_data(learning: Learning) -> dict[str, Any]:
    """Each lesson's finished steps, the latest answers in each technique, and what comes next."""
    path = [
        {"technique": name, "name": NAMES[name], "done": learning.lessons.get(name, ())}
        | {"asked": len(answers := learning.answers.get(name, "")), "right": answers.count("1")}
        for name in TECHNIQUES
    ]
    begun = max(map(TECHNIQUES.index, cast(Any, learning.lessons)), default=0)
    to_do = (
        {"lesson": name, "step": step}
        for name in (*TECHNIQUES[begun:], *TECHNIQUES[:begun])
        for step in range(lessons.STEPS)
        if step not in learning.lessons.get(name, ())
    )
    return {"lessons": path, "next": next(to_do, None)}


def game_to_mend(learning: Learning, latest: Sequence[Record]) -> Record | None:
    """Now and then, one of the latest games that had a slip, or hit a mine."""
    went_wrong = [
        game
        for game in latest
        if (game.slips or not (game.won or game.resigned))
        and len(rules_of(game).grid) <= _MOST_CELLS
        and game.id not in learning.mended
    ]
    is_time = went_wrong and not learning.due and random.random() < _OWN_SHARE
    return random.choice(went_wrong) if is_time else None


def next_question(learning: Learning, game_id: str, game: Game | None, budget: Budget) -> Question:
    """From that game, if it has one. Else a missed technique comes back, and comes more often."""
    if game:
        turns = [turn for turn, move in enumerate(game.moves) if move.kind == SLIP]
        turn = random.choice(turns or [game.turn - 1])
        if found := _from_game(f"{game_id}:{turn}", game, turn, budget):
            return found
    furthest = max([1, *map(TECHNIQUES.index, cast(Any, learning.lessons))])
    reached = TECHNIQUES[: furthest + 1]
    weights = [1 + _WEIGHT_OF_A_MISS * learning.answers.get(t, "").count("0") for t in reached]
    technique = learning.due or random.choices(reached, weights)[0]
    return _dealt(cast(Technique, technique), random.getrandbits(48))


def game_in(name: str) -> str | None:
    source = name.rpartition(":")[0]
    return None if source in TECHNIQUES else source


def named(name: str, game: Game | None, budget: Budget) -> Question:
    """`game` is the one that `game_in` names."""
    source, _colon, number = name.rpartition(":")
    if not game:
        return _dealt(cast(Technique, source), int(number))
    if found := _from_game(name, game, int(number), budget):
        return found
    raise FieldsError({"question": _("There is no such question.")})


def marked(question: Question, move: Move, budget: Budget) -> dict[str, Any]:
    """Whether it is right, and the reasoning of that cell or else of the easiest."""
    position, (kind, cell) = question.position, move
    if cell not in position.grid or position[cell] != HIDDEN:
        raise FieldsError({"row": _("Choose a hidden cell.")})
    odds = solver.solve(position, budget=budget)
    is_right = cell in (odds.mined if kind == "flag" else odds.safe)
    is_settled = cell in odds.mined or cell in odds.safe
    cells = {cell} if is_settled else _key(position, odds)
    found = route(position, odds, cells, budget, near=cell, mines=set(position.where(FLAG)))
    step = found and as_one(why_steps(position, found.steps, True))
    words = None if is_settled else _("That cell is not certain. Here is one that is.")
    return {
        "right": is_right,
        "technique": question.technique,
        "text": joined(words, found and naming(found.technique), step.text if step else None),
        "step": step and step.to_data(),
    }


def record_of(question: Question, is_right: bool, key: str, now: Instant) -> Record:
    """An answer that is sent again, with the same `key`, has the same id."""
    rows, cols = question.position.rows, question.position.cols
    record = Record(
        id=hashlib.sha256(f"{question.name} {key}".encode()).hexdigest()[:24],
        player_id="",
        mode="practice",
        preset=None,
        rules=json.dumps(Rules(rows, cols, 0).to_data()),
        fair=True,
        seed=None,
        request_key=None,
        clues="",
        dealt_at=now.wall,
        revision=0,
        ranked=False,
        name=game_in(question.name),
        technique=question.technique,
    )
    return finished(record, is_right, now)


@lru_cache(maxsize=64)
def _dealt(technique: Technique, seed: int) -> Question:
    position = deal_question(technique, Stream(seed, 0)).position
    return Question(f"{technique}:{seed}", position, technique)


def _from_game(name: str, game: Game, turn: int, budget: Budget) -> Question | None:
    """The position before that move, less any flag with no proof. None if nothing was certain."""
    position = Game.restore(game.rules, game.deals, game.moves[:turn]).position
    odds, cells = solver.solve(position, budget=budget), bytearray(position.cells)
    for cell in set(position.where(FLAG)) - odds.mined:
        cells[position.grid.index(cell)] = HIDDEN
    position = replace(position, cells=bytes(cells))
    technique = easiest_technique(position, odds.safe, budget) if odds.safe else None
    return Question(name, position, technique) if technique else None


def _key(position: Position, odds: Odds) -> set[Cell]:
    return odds.safe | odds.mined.difference(position.where(FLAG))
