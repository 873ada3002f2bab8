"""Bests, the daily board's streak, and what stays out of them."""

import re
import time

import pytest

from minogram.fair import dealer_for
from minogram.rules import PRESETS
from minogram.terminal.choices import DailyBoard, SecondTry
from tests.play.playing import DAY, FakeClock, dealt
from tests.terminal.command import minogram
from tests.terminal.hosting import lose, new, resumed, reveal, started, unfinished, win


@pytest.fixture
def clock():
    return FakeClock()


def best():
    return started().progress().presets["mini", True].seconds


def streak(clock):
    return started().progress().daily.streak_on(clock().local_day)


def test_a_win_gives_its_figures_and_says_by_how_much_it_is_a_new_best(clock):
    first = win(started(new("mini"), clock), 20)
    three_bv, clicks = first.timed.record.three_bv, first.game.turn
    assert first.result().endswith(
        f"first best time here. 3BV/s: {three_bv / 20:.2f}. Clicks: {clicks}."
        f" Efficiency: {round(round(three_bv / clicks, 3), 2):.0%}."
    )
    assert "Your best time here is 0:20" in win(started(new("mini"), clock), 30).result()
    assert "A new best, by 7.50 s!" in win(started(new("mini"), clock), 12.5).result()
    assert re.search(r"Mini +Best time: 0:12.5\..* Won 3 of 3", minogram("play", "--bests").out)


def test_a_best_is_measured_against_what_another_terminal_has_set_meanwhile(clock):
    slow = started(new("mini"), clock)
    win(started(new("mini"), clock), 5)
    assert "Your best time here" in win(slow, 5).result()


def test_help_a_seed_a_grade_and_a_second_try_set_no_best(clock):
    win(started(new("mini"), clock), 20)
    helped = started(new("mini"), clock)
    helped.helped()
    lost = lose(started(new("mini"), clock))
    again = started(SecondTry(lost.timed.record.id), clock)
    for host in (
        helped,
        again,
        started(new("mini"), clock, seed=1),
        started(new("mini", "easy"), clock),
    ):
        assert "best time." in win(host, 1).result()
    assert best() == 20


def test_the_daily_board_is_the_servers(clock):
    assert started(DailyBoard(), clock).game.deal == dealt(clock, daily=True).game.deal


def test_each_days_board_adds_one_to_the_streak_and_a_missed_day_ends_it(clock):
    assert "has a star" in win(started(DailyBoard(), clock)).result()
    assert win(started(DailyBoard(), clock)).result().endswith("Daily streak: 1 day.")
    clock.wait(DAY)
    assert win(started(DailyBoard(), clock)).result().endswith("Daily streak: 2 days.")
    clock.wait(2 * DAY)
    win(started(DailyBoard("2026-02-02"), clock))
    assert streak(clock) == 0


def test_a_second_try_counts_for_the_day_and_earns_no_star(clock):
    lost = started(DailyBoard(), clock)
    lost.resign()
    again = win(started(SecondTry(lost.timed.record.id), clock))
    assert "A star takes a first try" in again.result()
    assert streak(clock) == 1


def test_the_day_is_the_players_own(clock, monkeypatch):
    with monkeypatch.context() as there:
        there.setenv("TZ", "EAST-14")
        time.tzset()
        record = started(DailyBoard(), clock).timed.record
    time.tzset()
    assert (record.day, record.first_of_day) == ("2026-02-01", True)


def test_progress_is_worked_out_again_from_the_games(clock):
    host = win(started(new("mini"), clock), 5)
    before = win(started(DailyBoard(), clock)).progress()
    host.saved._connection.execute("DELETE FROM progress")
    assert host.progress() == before


def test_a_daily_board_that_was_left_is_taken_up_again_and_still_counts(clock):
    started(DailyBoard(), clock).leave()
    started(new("mini"), clock)
    win(started(DailyBoard(), clock))
    assert streak(clock) == 1


def test_a_dropped_game_counts_as_lost(clock):
    win(started(new("mini"), clock), 5)
    host = started(new("mini"), clock)
    reveal(host, host.game.deal.start).saved.drop(host.timed.record.id, clock())
    totals = host.progress().totals
    assert (totals.played, totals.streak, unfinished()) == (2, 0, [])


@pytest.mark.parametrize(
    ("flags", "preset", "grade"),
    [
        ("--preset mini", "mini", None),
        ("--preset MIDI --grade hard", "midi", "hard"),
        ("--grade easy", "minogram", "easy"),
    ],
)
def test_the_flags_deal_a_preset_in_its_band_or_at_a_grade(flags, preset, grade):
    assert minogram("play", *flags.split(), "--seed", 3).status == 0
    dealer = dealer_for(PRESETS[preset], 3, preset=preset, grade=grade)
    assert resumed().game.deal == dealer.deal(PRESETS[preset], None)


def test_custom_rules_of_a_presets_size_keep_their_own_deals():
    flags = "--rows 8 --cols 8 --mines 12 --lines 2-4 --flood four --fair --seed 3"
    minogram("play", *flags.split())
    assert resumed().game.deal == dealer_for(PRESETS["mini"], 3).deal(PRESETS["mini"], None)
