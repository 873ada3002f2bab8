"""The full-screen game, driven by Textual's pilot."""

import pytest

from minogram.formats import Replay, load_replay
from minogram.rules import PRESETS, Rules, preset
from minogram.solver import solve
from minogram.terminal.choices import DailyBoard, NewGame
from minogram.terminal.screen import ReplayApp
from minogram.terminal.screen import game as game_screen
from minogram.terminal.screen.fitting import fitted
from minogram.terminal.screen.game import GameScreen
from tests.rules.drawn import game_on, play, shown
from tests.terminal.boards import board
from tests.terminal.hosting import new, reveal, started, unfinished
from tests.terminal.piloting import click, drawn, message, piloted, playing, press, sign_at, window

WALL = "..*.. ..*.. ..*.."


@pytest.fixture
def any_press_is_double(monkeypatch):
    monkeypatch.setattr(game_screen, "_DOUBLE_PRESS_SECONDS", 60)


@piloted
async def test_the_menu_starts_a_game_by_number_and_by_vi_keys():
    async with playing() as (app, pilot):
        await press(pilot, "3")
        assert app.host.game.rules == preset("expert")
        await press(pilot, "m", "j", "enter")
        assert app.host.game.rules == preset("intermediate")


@piloted
async def test_keys_work_with_caps_lock_on_and_shift_still_moves_far():
    async with playing(board(WALL)) as (app, pilot):
        await press(pilot, "g", "H", "F", "L", "G", "\N{CYRILLIC CAPITAL LETTER A}")
        assert shown(app.host.game) == "FHHHH HHHHH HHHHF"
        await press(pilot, "M", "S")
        assert app.host.game.rules == preset("mini")


@piloted
async def test_make_my_own_says_why_an_answer_is_bad_and_asks_again():
    async with playing() as (app, pilot):
        await press(pilot, "4", *"100", "enter")
        assert "from 1 to 99" in str(app.screen.query_one("#fault").content)
        await press(pilot, "5", "enter", "6", "enter", "7", "enter", "2", "enter")
        assert app.host.game.rules == Rules(5, 6, 7, lives=2)


@piloted
async def test_arrow_and_vi_keys_play_a_game_to_a_win_that_takes_no_more_moves():
    async with playing(board(WALL)) as (app, pilot):
        await press(pilot, "k", "h", "space", "l", "right", "down", "j", "f")
        assert shown(app.host.game) == "02HHH 03HHH 02FHH"
        await press(pilot, "up", "left", "end", "enter")
        assert message(app).startswith("You win!")
        await click(pilot, (0, 2))
        await press(pilot, "f", "space")
        assert (app.host.game.turn, sign_at(app, (1, 2))) == (3, " * ")


@piloted
async def test_the_mouse_reveals_flags_and_chords():
    async with playing(board("*... .... ...*")) as (app, pilot):
        await click(pilot, (0, 1))
        await click(pilot, (0, 0), button=3)
        await click(pilot, (2, 3), control=True)
        assert shown(app.host.game) == "F1HH HHHH HHHF"
        await click(pilot, (0, 1))
        assert app.host.game.moves[-1].kind == "chord"


@piloted
async def test_a_large_board_scrolls_with_its_clues_pinned():
    lined = board(" ".join(["." * 50] * 98 + ["." * 47 + "*.."]), rows=[98], cols=[47])
    async with playing(lined) as (app, pilot):
        await press(pilot, "G", "end")
        lines = drawn(app)
        x, _ = app.screen.board.offset_of((98, 47))
        assert [line[x - 1 : x + 1] for line in lines[:2]] == ["98", "48"]
        assert lines[-1].startswith("47 2  99 ")
        assert sign_at(app, (98, 49)) == "[.]"
        await click(pilot, (97, 40), button=3)
        assert app.host.game.moves[-1].cell == (97, 40)


@piloted
async def test_after_a_reshuffle_just_the_changed_numbers_are_marked():
    async with playing(board(WALL, lives=2), seed=7) as (app, pilot):
        await press(pilot, "space")
        before = app.host.game.position
        await press(pilot, "l", "l", "space")
        after = app.host.game.position
        changed = {cell for cell in after.grid if after[cell] != before[cell]}
        assert changed
        assert {cell for cell in after.grid if "~" in sign_at(app, cell)} == changed
        assert "~ ~" in {sign_at(app, cell) for cell in changed}
        assert "became empty are safe" in message(app)
        assert "marked with ~" in message(app)


@piloted
async def test_lose_a_life_quit_and_resume():
    async with playing(board(WALL, lives=3)) as (app, pilot):
        await press(pilot, "space", "l", "l", "space")
        left = app.host.game.position
        await press(pilot, "q")
    async with playing() as (app, pilot):
        await press(pilot, "6")
        assert (app.host.game.position, app.host.game.lives) == (left, 2)
        await press(pilot, "f")
        assert app.host.game.turn == 3


@piloted
async def test_a_hint_marks_its_clues_and_then_moves_to_the_cell():
    async with playing(board(".*...")) as (app, pilot):
        await press(pilot, "space", "l", "f", "l", "space", "i")
        assert "already touches its mine" in message(app)
        assert [sign_at(app, (0, col)) for col in (1, 2)] == ["(F)", "(1)"]
        await press(pilot, "i")
        assert (app.screen.board.cursor, sign_at(app, (0, 3))) == ((0, 3), ">.<")


@piloted
async def test_the_odds_follow_the_game_until_they_are_turned_off():
    async with playing(board(".*...")) as (app, pilot):
        await press(pilot, "o")
        assert sign_at(app, (0, 3)) == "20 "
        await press(pilot, "space")
        assert [sign_at(app, (0, col)) for col in (1, 3)] == ["!! ", "ok "]
        await press(pilot, "o")
        assert sign_at(app, (0, 3)) == " . "


@piloted
async def test_an_agent_finishes_a_fair_deal_a_key_at_a_time():
    async with playing(NewGame(Rules(5, 5, 3, fair=True))) as (
        app,
        pilot,
    ):
        while not app.host.game.over:
            turn = app.host.game.turn
            await press(pilot, "a")
            assert app.host.game.turn == turn + 1
        assert app.host.game.status == "won"


@piloted
async def test_help_opens_and_closes_and_the_clock_runs():
    async with playing(board(WALL)) as (app, pilot):
        await press(pilot, "question_mark")
        assert "line clue" in "".join(window(app))
        await press(pilot, "escape", "space")
        assert isinstance(app.screen, GameScreen)
        while "0:00" in str(app.screen.query_one("#bar").content):
            await pilot.pause(0.1)
        assert app.host.seconds >= 1


@piloted
async def test_giving_up_asks_first_and_each_game_gets_a_replay_of_its_own(tmp_path):
    async with playing(new("beginner"), replay_path=tmp_path / "game.json") as (app, pilot):
        await press(pilot, "x", "n")
        assert not app.host.game.over
        await press(pilot, "x", "y", "n", "space", "q")
    app.host.leave()
    first, second = (load_replay(tmp_path / name) for name in ("game.json", "game-2.json"))
    assert (first.resigned, len(first.moves), len(second.moves)) == (True, 0, 1)


@piloted
async def test_a_replay_steps_both_ways_through_a_reshuffle_and_reviews_the_fatal_move():
    game = game_on(".*...", ".*...", lives=2)
    play(game, "reveal", (0, 0), (0, 1), (0, 1))
    app = ReplayApp(Replay.of(game, [0, 0.1, 0.2], 0.2), review=False)
    async with app.run_test() as pilot:
        await press(pilot, "right", "right")
        assert "dealt afresh" in message(app)
        await press(pilot, "left")
        assert message(app).startswith("Move 1 of 3")
        await press(pilot, "p")
        while app.screen.number < 3:
            await pilot.pause(0.05)
        await press(pilot, "v")
        assert "That was a certain mine." in message(app)
        assert "The clues proved that mine. Technique: Full number." in message(app)
        assert (sign_at(app, (0, 0)), sign_at(app, (0, 1))) == ("(1)", "(*)")
        await press(pilot, "home")
        assert "Mistakes: 2." in message(app)


@pytest.mark.parametrize("name", PRESETS)
@piloted
async def test_every_preset_shows_whole_with_its_clues_during_a_hint(name):
    async with playing(new(name)) as (app, pilot):
        await press(pilot, "space", "i")
        view, lines = app.screen.board, drawn(app)
        assert (view.max_scroll_x, view.max_scroll_y) == (0, 0)
        for cell in app.host.game.rules.grid:
            shown = "*" if cell in view.scene.lit.mines else view.scene.sign(cell)
            assert sign_at(app, cell)[1] == shown
        for clue in app.host.game.position.clues:
            x, y = view.offset_of((clue.line.index, clue.line.index))
            if clue.line.axis == "row":
                assert f"{clue.text}  " in lines[y]
            elif view.fit.listed:
                assert f"↓{clue.line.index + 1}: {clue.text}" in "".join(lines)
            else:
                stack = " ".join(line[x - 1 : x + 1] for line in lines[: view.fit.top - 1])
                assert stack.split() == clue.text.split()


@pytest.mark.parametrize("size", [8, 12, 16])
@pytest.mark.parametrize("first", [0, 3, 9])
def test_the_longest_clues_of_a_presets_size_leave_the_board_its_room(size, first):
    lines = {8: 4, 12: 5, 16: 7}[size]
    cols = range(min(first, size - lines), size)[: lines - 1]
    rows = [("*." if row % 2 else ".*") * (size // 2) for row in range(size)]
    fit = fitted(board(" ".join(rows), rows=[0], cols=cols).deal.position(), 80, 19)
    assert fit.width <= 80
    assert fit.height <= 19
    assert sum(map(len, fit.listed)) == len(cols) or fit.top == size // 2 + 1


@piloted
async def test_a_narrow_board_takes_clicks_and_shows_odds_in_one_sign():
    async with playing(new("expert")) as (app, pilot):
        await click(pilot, (15, 29), button=3)
        assert sign_at(app, (15, 29)) == "[F]"
        await click(pilot, (2, 2))
        await press(pilot, "o", "j")
        assert (sign_at(app, (2, 2)), sign_at(app, (3, 2)), sign_at(app, (9, 9))) == (
            " 6 ",
            "[h]",
            " c ",
        )
        assert "The chance of a mine at row 4, column 3 is 75%." in message(app)


@piloted
async def test_a_message_too_long_for_its_lines_comes_in_pages():
    async with playing(new("expert")) as (app, pilot):
        app.screen.message.show(" ".join(f"word{number}" for number in range(60)))
        await pilot.pause()
        assert "[Tab]" in "".join(window(app))
        assert "word59" not in "".join(window(app))
        await press(pilot, "tab")
        assert "word59" in "".join(window(app))


@piloted
async def test_a_double_press_costs_one_life(any_press_is_double):
    async with playing(board("*.* *** ***", lives=3)) as (app, pilot):
        await press(pilot, "space", "space")
        assert (app.host.game.turn, app.host.game.lives) == (1, 2)


@piloted
async def test_a_double_press_is_one_slip_and_the_layout_shown_claims_no_proof(any_press_is_double):
    async with playing(DailyBoard("2026-01-05")) as (app, pilot):
        position = app.host.game.position
        odds = solve(position)
        app.screen.board.move_to(min(set(position.grid) - odds.safe - odds.mined))
        await press(pilot, "space", "space")
        assert "Slips: 1 " in "".join(window(app))
        assert "".join(drawn(app)).count("+") == position.mines


@piloted
async def test_a_double_enter_on_the_menu_digs_nothing(any_press_is_double):
    async with playing() as (app, pilot):
        await press(pilot, "enter", "enter")
        assert (isinstance(app.screen, GameScreen), app.host.game.turn) == (True, 0)


@piloted
async def test_the_middle_button_only_chords():
    async with playing(board(WALL)) as (app, pilot):
        await click(pilot, (0, 2), button=2)
        assert app.host.game.turn == 0


@piloted
async def test_keys_work_on_a_russian_layout_and_in_full_width():
    async with playing() as (app, pilot):
        await press(pilot, "１", "д", "а")
        assert app.host.game.moves == [("flag", (0, 1))]


@piloted
async def test_the_odds_do_not_wipe_a_hint():
    async with playing(board(".*...")) as (app, pilot):
        await press(pilot, "space", "i")
        hint = message(app)
        await press(pilot, "o", "o")
        assert message(app) == hint


@piloted
async def test_f2_deals_again_and_asks_first_if_a_move_was_made():
    async with playing(new("mini")) as (app, pilot):
        first = app.host.game.deal
        await press(pilot, "f2", "f")
        second = app.host.game.deal
        assert "kept" not in message(app)
        await press(pilot, "f2", "n")
        assert first != second == app.host.game.deal
        await press(pilot, "f2", "y")
        assert app.host.game.deal not in (first, second)
        assert [record.turn for record in unfinished()] == [0]


@piloted
async def test_after_a_loss_the_move_can_be_taken_back_or_the_deal_played_from_any_move():
    async with playing(board(WALL)) as (app, pilot):
        await press(pilot, "space", "l", "l", "j", "f", "k", "space")
        assert message(app).endswith("Mistakes: 1.")
        await press(pilot, "u")
        assert shown(app.host.game) == "02HHH 03FHH 02HHH"
        await press(pilot, "k", "space", "v", "left", "left", "t")
        assert shown(app.host.game) == "02HHH 03HHH 02HHH"
        await press(pilot, "x", "y", "u", "t")
        assert (app.host.game.turn, app.host.timed.record.mode) == (0, "again")


@piloted
async def test_an_older_unfinished_game_is_resumed_or_dropped_from_its_list():
    for col in range(3):
        reveal(started(board("..* ...")), (1, col) if col else (0, 0))
    oldest = unfinished()[-1]
    async with playing() as (app, pilot):
        await press(pilot, "l", "x", "y", "end", "enter")
        assert (app.host.timed.record.id, len(unfinished())) == (oldest.id, 2)
