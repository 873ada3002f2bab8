"""Puzzles have whole keys, need their technique, and read replies as models write them."""

import json
from dataclasses import replace

import pytest

import minogram
from benchmarks.puzzles import SHORTCUTS, chance, shortcut_score
from minogram import FLAG, MinogramError, Position
from minogram.solver import TECHNIQUES
from tests.terminal.command import minogram as command


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_puzzle_needs_its_technique_and_its_key_is_whole(technique):
    def hardness(cell):
        return TECHNIQUES.index(minogram.explain(position, cell).technique)

    for puzzle in minogram.puzzles(technique, seed=1, count=5):
        position, odds = puzzle.position, minogram.solve(puzzle.position)
        flags = set(position.where(FLAG))
        assert (set(puzzle.safe), {*puzzle.mined, *flags}) == (odds.safe, odds.mined)
        assert puzzle.safe and puzzle.mined and flags.isdisjoint(puzzle.mined)
        needed = min(map(hardness, puzzle.safe + puzzle.mined))
        assert max(map(hardness, flags), default=-1) < needed == TECHNIQUES.index(technique)
        assert puzzle.explanation and all(clue.text in puzzle.prompt for clue in position.clues)


def test_no_shortcut_gets_far():
    puzzles = minogram.puzzles(count=140)
    assert max(shortcut_score(rank, puzzles) for rank in SHORTCUTS.values()) < chance(puzzles) + 0.1


def test_the_splits_differ_in_something_that_no_turn_or_mirror_changes():
    for parity, split in enumerate(("train", "test")):
        positions = [puzzle.position for puzzle in minogram.puzzles(count=28, split=split)]
        assert {(each.rows + each.cols + each.mines) % 2 for each in positions} == {parity}


def test_the_command_prints_the_librarys_puzzles_and_a_seed_repeats():
    lines = command("puzzles", "--seed", 4, "--count", 14, "--json").out.splitlines()
    for line, puzzle in zip(
        map(json.loads, lines), minogram.puzzles(seed=4, count=14), strict=True
    ):
        assert list(line) == ["position", "technique", "safe", "mined", "prompt", "explanation"]
        assert Position.parse(line["position"]) == puzzle.position
        assert list(map(tuple, line["safe"])) == puzzle.safe


@pytest.mark.parametrize("wrong", [{"technique": "x"}, {"split": "dev"}, {"seed": "1"}])
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(MinogramError, match=next(iter(wrong))):
        minogram.puzzles(**wrong)


EVERY_CELL = [(row, col) for row in range(1, 4) for col in range(1, 4)] + [(2, 4)]
RIGHT = [
    '{"row": 2, "column": 4, "mine": false}',
    '{"row": 5, "column": 1, "is_mine": true}',
    '{"cell": [2, 4], "is_safe": true}',
    "Answer: The safe cell is row 2, column 4.",
    "Row 2, column 4 is mine-free",
    "Answer: row 5, column 1 is safe. No wait, it is a mine.",
    "Row 2, column 4 is safe.",
    "Answer: row 5, column 1 is a mine",
    "**Answer:** Row 2, Column 4 is **safe**",
    "<think>(1,1) is a mine. (1,2) is safe. (1,3) is safe</think><answer>(2, 4) safe</answer>",
    r"So $\boxed{\text{R5C1: mine}}$",
    '```json\n{"row": 2, "col": 4, "answer": "safe"}\n```',
    '{\n  "row": 5,\n  "column": 1,\n  "status": "mine"\n}',
    "The cell in column 4, row 2 must be safe.",
    "The cell at row 2 and column 4 is not a mine.",
    "(2,4) cannot contain a mine",
    "Safe: (2, 4)",
    "There is a mine at row 5, column 1.",
    "Row 1, column 1 is a mine. Wait, no. Row 2, column 4 is safe.",
    "Row 1, column 1 is safe.\nRow 2, column 4 is safe.",
    "Row 2, column 4 is safe because row 1, column 1 is a mine.",
    "Answer: row 2, column 4 is safe.\n\nThe flag shows that row 1, column 1 is a mine.",
    "Suppose (1,1) is a mine. Then (1,2) is safe, which makes (1,3) a mine. So (2,4) is safe.",
    "Answer: (1,1) is safe. Hmm, that is wrong. Final answer: (5,1) is a mine.",
    "Row 2, column 4 is safe and row 5, column 1 is a mine.",
    "To answer this, see that (1,1) is a mine.\nThat leaves no room, so (2,4) is safe.",
]
WRONG = [
    '{"row": 5, "column": 1, "mine": false}',
    '{"row": 2, "column": 4, "safe": false}',
    "Row 5, column 1 is mine-free",
    "I can't tell whether row 2, column 4 is safe.",
    "Is row 2, column 4 safe?",
    "Answer: row 2, column 4 is safe. No wait, it is a mine.",
    "<think>Row 2, column 4 is safe. Hmm",
    "",
    None,
    "Row 2, column 4",
    "Row 2, column 4 is a mine.",
    "Row 2, column 4 is not safe.",
    "Row 1, column 3 is safe.",
    "Row 12, column 4 is safe.",
    "Row 2, column 4 is safe. No, row 1, column 1 is safe.",
    "Row 2, column 4 is safe or a mine.",
    "(1,1) or (2,4) is safe.",
    "Answer: row R, column C is safe",
    " ".join(f"Row {row}, column {col} is safe." for row, col in EVERY_CELL),
    "\n".join(f"{at}. Answer: ({row}, {col}) is safe" for at, (row, col) in enumerate(EVERY_CELL)),
    "\n".join(f"I think ({row}, {col}) is safe" for row, col in EVERY_CELL),
    "Safe cells: " + ", ".join(map(str, EVERY_CELL[::-1])),
    ", ".join(f"row {row}, column {col}" for row, col in EVERY_CELL) + " are safe",
    "(1, 1), " * 50_000,
]


def test_a_reply_scores_by_its_last_answer_and_a_list_in_hope_scores_nothing():
    puzzle = replace(minogram.puzzles(count=1)[0], safe=[(1, 3)], mined=[(4, 0)])
    assert [reply for reply in RIGHT if puzzle.score(reply) != 1.0] == []
    assert [reply for reply in WRONG if puzzle.score(reply) != 0.0] == []
