"""Find seeds for `play/lessons.py` whose boards have few steps besides the lesson's own.

python -m scripts.lesson_seeds
"""

from functools import partial

from minogram import coach
from minogram.play import lessons
from minogram.rules import FLAG, HIDDEN, Move
from minogram.solver import Technique

TRIED = 60
_DIGS_A_STEP = 4  # one more step of the lesson's own is worth so many other digs


def cost(technique: Technique, step: int, seed: int) -> float:
    """Of a play that follows the hints. A guided position should be short and plain."""
    game = lessons.board(technique, step, seed)
    digs, own = 0, 0
    if game.over or game.position.cells.count(HIDDEN) < 4:
        return 999
    if step and game.deal == lessons.start_of(technique, step - 1).deal:
        return 999
    guide = lessons.to_data(technique, 0, game)["guide"]
    clutter = len(guide["text"]) / 50 + game.position.cells.count(FLAG) / 2
    clutter += 3 * (guide["move"] == "flag")
    if technique in ("exact-fit", "overlap"):
        clutter += sum(code < HIDDEN for code in game.position.cells)
    clutter += 9 * (technique == "satisfied-number" and "empty cell" in guide["text"])
    clutter += 9 * (technique == "chain" and "Suppose" not in guide["text"])
    while not game.over:
        hint = coach.hint_for(game)
        game.play(Move("reveal", hint.cell))
        digs, own = digs + 1, own + (hint.technique == technique)
    return abs(digs - 3) / 2 + clutter if step == 0 else max(digs, 5) - _DIGS_A_STEP * min(own, 3)


def main() -> None:
    for technique in lessons.LESSONS:
        steps = range(lessons.STEPS)
        print(technique, tuple(min(range(TRIED), key=partial(cost, technique, s)) for s in steps))


if __name__ == "__main__":
    main()
