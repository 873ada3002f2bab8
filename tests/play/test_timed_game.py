"""Moves, batches and the clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minogram.play import timed_game
from minogram.play.clock import Instant
from minogram.play.commentary import commentary
from minogram.play.errors import RefusedError
from minogram.play.record import finished
from minogram.play.timed_game import ConflictError, TimedGame
from minogram.rules import Move
from tests.play.playing import FakeClock, dealt, reveal

SMALL = {"rows": 4, "cols": 4, "mines": 3, "lives": 3}
cells = st.tuples(st.integers(0, 3), st.integers(0, 3))
moves = st.builds(Move, st.sampled_from(["reveal", "flag", "unflag", "chord"]), cells)


@given(st.lists(moves, max_size=12), st.integers(0, 12), st.integers(0, 20))
def test_a_batch_sent_again_with_more_plays_each_move_once(batch, cut, seed):
    clock = FakeClock()
    timed = dealt(clock, rules=SMALL, seed=seed)
    once = timed.batch(0, batch, clock)
    stored = TimedGame.restore(timed.batch(0, batch[:cut], clock).timed.stored())
    twice = stored.batch(0, batch, clock)
    assert (twice.timed.game.moves, twice.taken) == (once.timed.game.moves, once.taken)
    assert twice.timed.game.deals == once.timed.game.deals


def test_a_batch_stops_at_a_lost_life_and_is_timed_by_the_clock_it_is_handed():
    clock = FakeClock()
    timed = reveal(dealt(clock, rules=SMALL, seed=1), clock, (0, 0))
    mine, other, _ = timed.game.deal.mines
    clock.wait(7)
    update = timed.batch(1, [Move("flag", other), Move("reveal", mine), Move("flag", other)], clock)
    assert (update.taken, update.timed.game.lives, update.timed.times) == (2, 2, (0, 7, 7))
    assert timed.game.turn == 1


def test_a_batch_on_a_game_that_another_tab_moved_is_stale():
    clock = FakeClock()
    timed = dealt(clock, rules=SMALL).batch(0, [Move("flag", (0, 0))], clock).timed
    with pytest.raises(ConflictError) as refused:
        timed.batch(0, [Move("flag", (1, 1))], clock)
    assert refused.value.code == "stale"


@pytest.mark.parametrize("step", [3600, -3600])
def test_a_step_of_the_time_of_day_moves_no_clock_within_a_boot(step):
    clock = FakeClock()
    record = dealt(clock, board="*..\n...").record.revised(clock(), True)
    assert record.clock(Instant(clock().wall + step, "one boot", 4)) == 4
    assert record.clock(Instant(clock().wall + 9, "the next boot", 1)) == 9


def test_a_paused_game_counts_no_time_and_a_move_resumes_it():
    clock = FakeClock()
    timed = reveal(dealt(clock, board=".*.\n..."), clock, (0, 0))
    clock.wait(2)
    timed = timed.set_paused(True, clock()).timed
    clock.wait(100)
    timed = reveal(timed, clock, (0, 2))
    clock.wait(1)
    assert (timed.record.clock(clock()), timed.record.paused) == (3, False)


def test_play_stops_at_the_limits_that_keep_a_replay_readable(monkeypatch):
    clock = FakeClock()
    timed = reveal(dealt(clock, rules=SMALL, seed=1), clock, (0, 0))
    monkeypatch.setattr(timed_game, "MAX_RESHUFFLED_CELLS", 16)
    timed = reveal(timed, clock, min(timed.game.deal.mines))
    with pytest.raises(RefusedError, match="limit on reshuffles"):
        reveal(timed, clock, min(timed.game.deal.mines))
    monkeypatch.setattr(timed_game, "MAX_MOVES", 2)
    with pytest.raises(RefusedError, match="limit on moves"):
        timed.batch(2, [Move("flag", (3, 3))], clock)
    assert timed.resign(clock()).timed.record.over


@pytest.mark.parametrize(
    ("preset", "moves", "seconds", "marked"),
    [("minogram", 100, 15, True), ("minogram", 100, 90, False), ("beginner", 20, 1.5, True)],
)
def test_a_win_too_fast_for_a_person_is_marked(preset, moves, seconds, marked):
    clock = FakeClock()
    record = dealt(clock, preset="beginner", ranked=True).record
    record = record._replace(preset=preset, safe_moves=moves, seconds=seconds)
    assert finished(record, True, clock()).too_fast is marked
    assert not finished(record, False, clock()).too_fast


def test_a_fatal_chord_names_the_wrong_flag():
    clock = FakeClock()
    timed = reveal(dealt(clock, board=".*.\n..."), clock, (0, 0))
    timed = timed.play([Move("flag", (1, 0)), Move("chord", (0, 0))], clock).timed
    assert commentary(timed.game)["note"] == (
        "The flag at row 2, column 1 was wrong. The chord hit a mine at row 1, column 2."
    )


def test_after_a_reshuffle_the_note_stays_up():
    clock = FakeClock()
    rules = {"rows": 8, "cols": 8, "mines": 12, "lines": [3, 3], "fair": True, "lives": 2}
    timed = dealt(clock, rules=rules, seed=1)
    timed = reveal(timed, clock, min(timed.game.deal.mines))
    later = timed.play([Move("flag", (0, 0))], clock).timed
    for game in (timed.game, later.game):
        note = commentary(game)["note"]
        assert "line clues have changed" in note and "no longer fair" in note


def test_only_an_unranked_clock_stops_with_the_server_that_ran_it():
    clock = FakeClock()
    restarted = Instant(clock().wall + 46, "the next boot", 1.0, booted_at=clock().wall + 45)
    records = (dealt(clock, preset="mini", ranked=ranked).record for ranked in (False, True))
    assert [record.clock(restarted) for record in records] == [0, 46]
