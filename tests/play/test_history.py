"""Bests, streaks, the daily board, and second tries."""

from datetime import date

import pytest

from minogram.play import codec, history
from minogram.play.errors import RefusedError
from minogram.play.progress import Progress
from minogram.play.view import result_of
from tests.play.playing import DAY, FakeClock, dealt, lost, reveal, won


class Player:
    def __init__(self):
        self.clock, self.progress, self.records = FakeClock(), Progress(), []

    def deal(self, **asked):
        self.clock.wait(1)
        return dealt(self.clock, self.progress, **asked)

    def ends(self, timed):
        progress, record = self.progress.ending(timed.record)
        self.progress = codec.read_progress(codec.write_progress(progress))
        self.records.append(codec.read_record(codec.write_record(record)))
        assert self.progress == Progress.of(self.records)
        return timed._replace(record=record)

    def wins(self, seconds=10, **asked):
        return self.ends(won(self.deal(**asked), self.clock, seconds))

    def loses(self, **asked):
        return self.ends(lost(self.deal(**asked), self.clock))

    @property
    def summary(self):
        return history.summary(self.progress, [], self.clock().day())


@pytest.fixture
def player():
    return Player()


def test_bests_and_streaks_are_of_a_presets_own_deals_without_help(player):
    for seconds in (30, 20, 25):
        player.wins(seconds, preset="mini")
    player.loses(preset="mini")
    player.wins(2, preset="mini", seed=1)
    player.ends(player.deal(preset="mini").resign(player.clock()).timed)
    helped = player.deal(preset="mini").take_help(player.clock()).timed
    player.ends(won(helped, player.clock, 1))
    player.wins(40, preset="mini")
    summary = player.summary
    assert [summary[name] for name in ("played", "won", "streak", "best_streak")] == [7, 6, 2, 3]
    (best,) = summary["bests"]
    expected = {"played": 5, "won": 4, "seconds": 20, "streak": 1, "times": (30, 20, 25, 40)}
    assert {name: best[name] for name in expected} == expected


def test_the_result_tells_a_new_best_and_by_how_much(player):
    bests = [result_of(player.wins(s, preset="mini"))["best"] for s in (30, 35, 22.5)]
    assert bests == [{"previous": None, "by": None}, None, {"previous": 30, "by": 7.5}]


def test_second_tries_and_chosen_grades_count_for_nothing(player):
    first = player.loses(preset="mini")
    before = player.progress
    assert player.wins(1, earlier=first, again="it").record.mode == "again"
    assert player.wins(1, preset="mini", grade="easy").record.mode == "graded"
    assert player.progress[:3] == before[:3]


def test_a_day_counts_once_its_board_is_won_in_a_game_begun_on_that_day(player):
    streaks = []

    def next_day():
        streaks.append(player.summary["daily"]["streak"])
        player.clock.wait(DAY)

    assert result_of(player.wins(daily=True))["star"]
    next_day()
    player.ends(player.deal(daily=True).resign(player.clock()).timed)
    assert not result_of(player.wins(daily=True))["star"]
    next_day()
    player.wins(earlier=player.loses(daily=True), again="it")
    next_day()
    player.ends(won(player.deal(daily=True).take_help(player.clock()).timed, player.clock))
    next_day()
    player.wins(DAY, daily=True)
    next_day()
    player.wins(daily=True, day="2026-02-05")
    player.loses(daily=True)
    next_day()
    assert streaks == [1, 2, 3, 4, 5, 0]
    month = history.calendar(player.progress, [], date(2026, 2, 1), player.clock().day())
    assert list(month["days"].values()) == [*["counted"] * 4, "won", "played"]
    assert (month["stars"], month["best_streak"]) == (["2026-02-04"], 5)


def test_a_board_dealt_by_a_clock_that_is_a_month_ahead_spoils_nothing(player):
    player.wins(daily=True)
    player.clock.wait(30 * DAY)
    player.loses(daily=True)
    player.clock.wait(-29 * DAY)
    assert result_of(player.wins(daily=True))["star"]
    assert (player.summary["daily"]["streak"], player.summary["streak"]) == (2, 1)


def test_a_streak_of_days_runs_on_over_new_year(player):
    player.clock.wait(-32 * DAY)
    for _ in range(4):
        player.wins(daily=True)
        player.clock.wait(DAY)
    assert player.summary["daily"] == {"today": "2026-01-03", "streak": 4, "best_streak": 4}


def test_a_past_days_board_counts_as_played(player):
    player.wins(daily=True, day="2026-01-01")
    assert (player.summary["played"], player.summary["won"]) == (1, 1)


def test_a_win_that_sets_no_best_says_why(player):
    first = player.wins(20, preset="mini")
    helped = player.deal(preset="mini").take_help(player.clock()).timed
    for timed, cause in (
        (player.wins(25, preset="mini"), "Your best time here is 0:20.0."),
        (player.ends(won(helped, player.clock, 1)), "with help"),
        (player.wins(1, earlier=first, again="it"), "Only a new deal"),
        (player.wins(1, daily=True, day="2026-01-01"), "on its own day"),
    ):
        assert cause in result_of(timed)["why_no_best"]
    assert result_of(first)["why_no_best"] is None


def test_a_day_to_come_is_refused(player):
    with pytest.raises(RefusedError, match="not out yet"):
        player.deal(daily=True, day="2026-02-01")


def test_a_second_try_keeps_the_mines_where_they_were(player):
    first = player.loses(preset="beginner", seed=3)
    again = player.deal(earlier=first, again="it")
    assert (again.game.turn, again.game.deal.mines) == (0, first.game.deal.mines)
    assert reveal(again, player.clock, min(first.game.deal.mines)).game.status == "lost"
    turn = result_of(first)["take_back"]
    back = player.deal(earlier=first, again="it", turn=turn)
    assert (back.game.moves, back.game.over) == (first.game.moves[:-1], False)
    with pytest.raises(RefusedError, match="turn 0 to turn 1"):
        player.deal(earlier=first, again="it", turn=turn + 1)


def test_a_second_try_with_lives_reshuffles_round_its_own_open_cells(player):
    first = player.loses(rules={"rows": 6, "cols": 6, "mines": 12, "lives": 3}, seed=2)
    again = player.deal(earlier=first, again="it", turn=1)
    opened = [cell for cell in first.game.deals[1].mines if cell not in again.game.deal.mines]
    assert lost(reveal(again, player.clock, *opened), player.clock).game.lives == 0


def test_the_text_to_share_gives_nothing_away(player):
    lines = result_of(player.wins(83.4, daily=True))["text"].splitlines()
    assert lines == ["Minogram · Daily board, 31 Jan 2026", "1:23 · no slips ★"]
    lines = result_of(player.wins(83.4, preset="mini"))["text"].splitlines()
    assert (lines[:2], len(lines)) == (["Minogram · Mini", "Won in 1:23.4"], 3)
