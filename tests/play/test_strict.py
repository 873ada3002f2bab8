"""Strict play, the path and the daily board, held to the solver and the classifier."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

import minogram
from minogram.formats import Board, read_replay, write_replay
from minogram.play import daily, lessons, modes
from minogram.play import help as helping
from minogram.play.errors import FieldsError
from minogram.play.progress import Progress
from minogram.play.strict import refuted
from minogram.play.timed_game import TimedGame
from minogram.play.view import view_of
from minogram.rules import Deal, Line, Move, Rules
from minogram.solver import TECHNIQUES, Budget
from tests.fair.test_fair import ways_to_finish
from tests.play.playing import FakeClock, dealt, won

CLOCK = FakeClock()


def on(drawing, lines=(), start=None):
    deal = replace(Deal.from_layout(drawing.split(), lines), start=start)
    size = deal.grid.rows, deal.grid.cols, len(deal.mines)
    rules = Rules(*size, lines=(len(lines),) * 2, opening="any", strict=True)
    board = modes.on_board(Board(rules, deal), "strict")
    return modes.begin(board, CLOCK(), CLOCK().day(), Progress())


def play(timed, *moves, joined=frozenset()):
    return timed.batch(timed.game.turn, [Move(*move) for move in moves], CLOCK, joined)


def techniques_needed(game):
    """Of a play that always takes the easiest safe cell."""
    game, needed = game.copy(), []
    while not game.over:
        position = game.position
        why = [minogram.explain(position, cell) for cell in minogram.solve(position).safe]
        easiest = min(why, key=lambda each: TECHNIQUES.index(each.technique))
        needed.append(easiest.technique)
        game.play(Move("reveal", easiest.cell))
    return needed


def test_a_guess_is_a_slip_that_tells_nothing_of_the_layout():
    views = []
    for drawing in ("...* ....", ".... ...*"):
        timed = play(on(drawing, start=(0, 0)), ("reveal", (0, 3)), ("flag", (1, 3))).timed
        views.append(view_of(timed, CLOCK()) | {"id": ""})
    assert views[0] == views[1]
    assert (views[0]["turn"], views[0]["slips"], views[0]["status"]) == (2, 1, "playing")
    assert views[0]["last"]["could_be"] == ["...*", "...."]
    assert "was a guess" in views[0]["commentary"]["note"]


def test_a_certain_mine_gets_its_proof():
    timed = play(on("..*.", start=(0, 0)), ("reveal", (0, 2))).timed
    assert view_of(timed, CLOCK())["last"]["why"]["cells"] == [[0, 1]]


def test_a_slips_proof_spares_the_mines_that_are_rightly_flagged():
    bare, flagged = (minogram.Position.parse(f"4x2x2\n1{sign}HH\n1121") for sign in "HF")
    assert len(refuted(flagged, (0, 3)).step.text) < len(refuted(bare, (0, 3)).step.text)


def test_a_chord_or_a_gesture_is_refused_whole_and_a_retry_slips_once():
    timed = on("...* ....", start=(0, 0))
    moves = [Move("flag", (0, 3)), Move("chord", (0, 2)), Move("unflag", (0, 3))]
    first = timed.batch(1, moves, CLOCK)
    again = first.timed.batch(1, moves, CLOCK)
    assert (first.taken, again.taken, again.change, again.timed.game.slips) == (2, 2, None, 1)
    lined = on("...* .*..", [Line("row", 0)])
    whole = play(lined, ("reveal", (0, 1)), ("reveal", (0, 0)), joined={1})
    assert (whole.taken, whole.timed.game.slips, whole.timed.game.safe_moves) == (2, 1, 0)


def test_a_protected_first_dig_is_proven_and_a_random_deal_is_refused():
    timed = dealt(CLOCK, preset="beginner", fair=True, strict=True)
    assert play(timed, ("reveal", (4, 4))).timed.game.safe_moves == 1
    with pytest.raises(FieldsError, match="Only a fair deal"):
        dealt(CLOCK, preset="beginner", strict=True)


def test_a_strict_game_keeps_its_slips_and_sets_no_best():
    timed = dealt(CLOCK, preset="mini", strict=True, seed=1)
    assert timed.game.deal == dealt(CLOCK, preset="mini", seed=1).game.deal
    timed = won(play(timed, ("reveal", min(timed.game.deal.mines))).timed, FakeClock())
    assert TimedGame.restore(timed.stored()).game.slips == timed.record.slips == 1
    assert read_replay(write_replay(timed.replay(CLOCK()))).game().slips == 1
    review = helping.review_page(timed.game, 0, Budget.for_request())
    assert review["moves"][0]["text"].startswith("A slip")
    assert Progress.of([timed.record])[:2] == Progress()[:2]


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_each_board_of_a_lesson_needs_its_technique_and_nothing_harder(technique):
    assert len({lessons.start_of(technique, step).deal for step in range(lessons.STEPS)}) == 4
    for step in range(lessons.STEPS):
        game = lessons.start_of(technique, step)
        assert game.rules.strict and 5 <= game.rules.rows <= 7
        assert game.safe_moves or game.rules.has_lines
        hardest = max(map(TECHNIQUES.index, techniques_needed(game)))
        assert max(hardest, 1) == max(TECHNIQUES.index(technique), 1)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_guided_position_starts_with_its_technique_and_its_guide_wins_it(technique):
    timed = dealt(CLOCK, lesson=technique)
    guide = view_of(timed, CLOCK())["lesson"]["guide"]
    assert minogram.explain(timed.game.position, guide["target"]).technique == technique
    while guide := view_of(timed, CLOCK())["lesson"]["guide"]:
        timed = play(timed, (guide["move"], tuple(guide["target"]))).timed
    assert (timed.game.status, timed.game.slips, timed.record.seconds) == ("won", 0, 0)
    assert Progress.of([timed.record]).learning.lessons == {technique: (0,)}


def check_day(day):
    board = daily.board_of(day)
    side = 10 if day.isoweekday() == 7 else 8
    assert (board.rules.rows, board.rules.cols, board.rules.strict) == (side, side, True)
    fits = [sum(blocks) + len(blocks) - 1 == side for _line, blocks in board.deal.clues]
    assert sum(fits) <= 1
    return board


def test_the_daily_board_needs_more_cross_steps_as_the_week_goes_on():
    for weekday, least in enumerate((1, 2, 2, 3, 3, 4, 4)):
        board = check_day(date(2027, 1, 4) + timedelta(weekday))
        assert min(cross for cross, _pairs in ways_to_finish(board.deal)) >= least


@pytest.mark.thorough
def test_no_day_of_the_next_ten_years_is_refused():
    for number in range(3660):
        check_day(date(2027, 1, 1) + timedelta(number))
