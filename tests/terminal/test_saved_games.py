"""No game is lost: not to a new one, another terminal, or a folder in trouble."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from minogram.formats import load_replay
from minogram.rules import MinogramError, Move, Rules
from minogram.terminal import save_file
from minogram.terminal.choices import NewGame, Resume
from minogram.terminal.save_file import save_path
from tests.play.playing import FakeClock
from tests.terminal.boards import board
from tests.terminal.hosting import new, resumed, reveal, started, unfinished, win

WALL = "..*.. ..*.. ..*.."


def begun(**options):
    return reveal(started(board(WALL), **options), (0, 0))


def steps_of(host, work):
    """How many instructions SQLite runs for it, which is the same on every machine."""
    steps = []
    host.saved._connection.set_progress_handler(lambda: steps.append(1), 1)
    work()
    host.saved._connection.set_progress_handler(None, 1)
    return len(steps)


def test_a_new_game_keeps_the_earlier_ones_and_the_latest_played_comes_first():
    first, second = begun(), begun()
    assert [each.id for each in unfinished()] == [second.timed.record.id, first.timed.record.id]
    first.play(Move("flag", (0, 2)))
    assert resumed().game.moves == first.game.moves


def test_games_with_no_move_do_not_pile_up_and_one_that_goes_on_is_kept():
    waiting = started(new("beginner"))
    for _ in range(3):
        started(new("expert")).leave()
    assert len(unfinished()) == 1
    reveal(waiting, (4, 4))
    assert (unfinished()[0].id, unfinished()[0].mode) == (waiting.timed.record.id, "preset")


def test_resigning_in_one_terminal_keeps_the_game_of_another():
    first, second = begun(), begun()
    first.resign()
    assert [each.id for each in unfinished()] == [second.timed.record.id]


def test_a_game_that_two_terminals_play_on_is_kept_both_ways():
    first, second = begun(), resumed()
    first.play(Move("flag", (0, 2)))
    second.play(Move("flag", (1, 2)))
    assert "second try" in second.news()
    first.play(Move("flag", (2, 2)))
    assert [resumed(at).game.moves for at in (0, 1)] == [first.game.moves, second.game.moves]


@pytest.mark.parametrize("ending", ["leave", "resign"])
def test_a_terminal_that_has_fallen_behind_undoes_nothing_of_the_other(ending):
    first, second = begun(), resumed()
    first.play(Move("flag", (0, 2)))
    getattr(second, ending)()
    assert [(each.id, each.turn) for each in unfinished()] == [(first.timed.record.id, 2)]


def test_a_game_that_has_ended_elsewhere_is_not_resumed():
    host = begun()
    game_id = host.timed.record.id
    host.resign()
    with pytest.raises(MinogramError, match="ended in another terminal"):
        started(Resume(game_id))


def test_terminals_that_start_and_play_at_once_lose_no_game():
    def play(_terminal):
        host = started()
        for _ in range(5):
            host.start(new("beginner"))
            win(host)
        host.start(board(WALL))
        return reveal(host, (0, 0)).news()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(4))) == [""] * 4
    assert started().progress().presets["beginner", False].won == 20
    assert len(unfinished()) == 4


def test_the_clock_stops_while_the_player_is_away():
    clock = FakeClock()
    host = begun(clock=clock)
    clock.wait(7)
    host.leave()
    clock.wait(1000)
    host = resumed(clock=clock)
    clock.wait(1)
    assert host.seconds == 8


def test_a_seeded_game_reshuffles_alike_whether_or_not_it_was_left():
    rules = NewGame(Rules(6, 6, 12, lives=3))
    straight = reveal(started(rules, seed=3), (0, 0))
    mine = min(straight.game.deal.mines)
    assert reveal(resumed(), mine).game.deals == reveal(straight, mine).game.deals


def test_a_late_move_is_no_more_work_to_save_than_an_early_one():
    host = started(board(WALL))

    def flag(times=2):
        for _ in range(times):
            host.play(host.flagging((0, 0)))

    flag()
    early = steps_of(host, flag)
    flag(2000)
    assert steps_of(host, flag) == early


def test_bests_are_no_more_work_to_keep_and_read_after_many_games():
    host = started()

    def play():
        host.start(board(".*"))
        reveal(host, (0, 0)).progress()
        host.records()

    play(), play()
    early = steps_of(host, play)
    for _ in range(300):
        play()
    assert (steps_of(host, play), host.progress().totals.won) == (early, 304)


@pytest.mark.parametrize("damage", [lambda data: b"{" * 999, lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside_and_games_are_kept_again(prompts, damage):
    begun().saved._connection.close()
    save_path().write_bytes(damaged := damage(save_path().read_bytes()))
    assert "is damaged. It was moved to" in prompts("1", "f 1 1")
    assert save_path().with_suffix(".sqlite.damaged-1").read_bytes() == damaged
    assert resumed().game.turn == 1


def test_a_damaged_game_is_refused_and_can_be_dropped(prompts):
    begun()
    with closing(sqlite3.connect(save_path())) as file, file:
        file.execute("UPDATE deals SET deal = '{'")
    assert "A saved game is damaged" in prompts("6", "l", "drop 1")
    assert unfinished() == []


def test_play_goes_on_where_there_is_no_folder_and_the_replay_is_written(prompts, tmp_path):
    save_path().parent.write_text("a file in the folder's place")
    output = prompts("1 1", "f 1 3", choice=board(WALL), replay_path=tmp_path / "game.json")
    assert "cannot be kept" in output
    assert "The game is kept" not in output
    assert len(load_replay(tmp_path / "game.json").moves) == 2


def test_games_in_a_file_that_cannot_be_written_can_still_be_resumed(prompts, monkeypatch):
    def refuse(_path):
        raise PermissionError

    begun().saved._connection.close()
    monkeypatch.setattr(save_file, "_open_if_whole", refuse)
    output = prompts("6", "1 5")
    assert "cannot be kept" in output
    assert "You win" in output


def test_moves_that_met_a_full_disk_are_saved_once_there_is_room():
    host = begun()
    host.saved._connection.execute("PRAGMA query_only = ON")
    host.play(Move("flag", (0, 2)))
    assert "cannot be kept" in host.news()
    host.saved._connection.execute("PRAGMA query_only = OFF")
    host.play(Move("flag", (1, 2)))
    assert (resumed().game.moves, len(unfinished())) == (host.game.moves, 1)


def test_a_deal_that_is_passed_over_does_not_take_the_replays_name(tmp_path):
    host = started(board(WALL), replay_path=tmp_path / "game.json")
    host.leave_for_another()
    host.start(host.another)
    reveal(host, (0, 0)).leave()
    assert [len(load_replay(path).moves) for path in tmp_path.iterdir()] == [1]


def test_a_replay_of_an_earlier_run_is_not_written_over(tmp_path):
    begun(replay_path=tmp_path / "game.json").leave()
    later = begun(replay_path=tmp_path / "game.json")
    later.play(Move("flag", (0, 2)))
    assert "game-2.json" in later.leave()
    moves = [len(load_replay(tmp_path / name).moves) for name in ("game.json", "game-2.json")]
    assert moves == [1, 2]


def test_a_file_of_a_newer_version_is_left_as_it_is():
    begun().saved._connection.execute("PRAGMA user_version = 3")
    assert "cannot be kept" in begun().news()
    with closing(sqlite3.connect(save_path())) as file:
        assert file.execute("SELECT count(*) FROM games").fetchone() == (1,)


def test_leaving_a_finished_game_does_not_save_it_again():
    host = begun()
    host.resign()
    finished = host.records(ended=True)
    host.leave()
    assert (host.records(ended=True), host.news()) == (finished, "")
