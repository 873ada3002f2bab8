"""The full-screen game, driven by Textual's pilot."""

import asyncio
import functools
from contextlib import asynccontextmanager
from dataclasses import replace

from minogram.formats import Replay, load_replay
from minogram.rules import Rules, preset
from minogram.terminal.screen import GameApp, ReplayApp
from minogram.terminal.screen.game import GameScreen
from minogram.terminal.sitting import Options, Sitting, unfinished
from tests.rules.drawn import game_on, play, shown
from tests.terminal.boards import board

WALL = "..*.. ..*.. ..*.."


def piloted(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


@asynccontextmanager
async def playing(choice=None, seed=1, **options):
    first = choice and Sitting.start(choice, seed, print)
    app = GameApp(Options(choice, seed, **options), first)
    async with app.run_test() as pilot:
        await pilot.pause()
        yield app, pilot


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await pilot.app.workers.wait_for_complete()
    await pilot.pause()


async def click(pilot, cell, **how):
    view = pilot.app.screen.board
    await pilot.click(view, offset=view.offset_of(cell), **how)


def drawn(app):
    view = app.screen.board
    return [view.render_line(y).text for y in range(view.scrollable_content_region.height)]


def sign_at(app, cell):
    x, y = app.screen.board.offset_of(cell)
    return drawn(app)[y][x - 1 : x + 2]


def message(app):
    return str(app.screen.message.content)


@piloted
async def test_the_menu_starts_a_game_by_number_and_by_vi_keys():
    async with playing() as (app, pilot):
        await press(pilot, "3")
        assert app.sitting.game.rules == preset("expert")
        await press(pilot, "m", "j", "enter")
        assert app.sitting.game.rules == preset("intermediate")


@piloted
async def test_make_my_own_says_why_an_answer_is_bad_and_asks_again():
    async with playing() as (app, pilot):
        await press(pilot, "4", *"100", "enter")
        assert "from 1 to 99" in str(app.screen.query_one("#fault").content)
        await press(pilot, "5", "enter", "6", "enter", "7", "enter", "2", "enter")
        assert app.sitting.game.rules == Rules(5, 6, 7, lives=2)


@piloted
async def test_arrow_and_vi_keys_play_a_game_to_a_win_that_takes_no_more_moves():
    async with playing(board(WALL)) as (app, pilot):
        await press(pilot, "k", "h", "space", "l", "right", "down", "j", "f")
        assert shown(app.sitting.game) == "02HHH 03HHH 02FHH"
        await press(pilot, "up", "left", "end", "enter")
        assert message(app).startswith("You win!")
        await click(pilot, (0, 2))
        await press(pilot, "f", "space")
        assert (app.sitting.game.turn, sign_at(app, (1, 2))) == (3, " * ")


@piloted
async def test_the_mouse_reveals_flags_and_chords():
    async with playing(board("*... .... ...*")) as (app, pilot):
        await click(pilot, (0, 1))
        await click(pilot, (0, 0), button=3)
        await click(pilot, (2, 3), control=True)
        assert shown(app.sitting.game) == "F1HH HHHH HHHF"
        await click(pilot, (0, 1))
        assert app.sitting.game.moves[-1].kind == "chord"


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
        assert app.sitting.game.moves[-1].cell == (97, 40)


@piloted
async def test_after_a_reshuffle_just_the_changed_numbers_are_marked():
    async with playing(board(WALL, lives=2), seed=2) as (app, pilot):
        await press(pilot, "space")
        before = app.sitting.game.position
        await press(pilot, "l", "l", "space")
        after = app.sitting.game.position
        changed = {cell for cell in after.grid if after[cell] != before[cell]}
        assert changed
        assert {cell for cell in after.grid if "~" in sign_at(app, cell)} == changed


@piloted
async def test_lose_a_life_quit_and_resume():
    async with playing(board(WALL, lives=3)) as (app, pilot):
        await press(pilot, "space", "l", "l", "space")
        left = app.sitting.game.position
        await press(pilot, "q")
    async with playing() as (app, pilot):
        await press(pilot, "6")
        assert (app.sitting.game.position, app.sitting.game.lives) == (left, 2)
        await press(pilot, "f")
        assert app.sitting.game.turn == 3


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
    async with playing(replace(preset("beginner"), rows=5, cols=5, mines=3, fair=True)) as (
        app,
        pilot,
    ):
        while not app.sitting.game.over:
            turn = app.sitting.game.turn
            await press(pilot, "a")
            assert app.sitting.game.turn == turn + 1
        assert app.sitting.game.status == "won"


@piloted
async def test_help_opens_and_closes_and_the_clock_runs():
    async with playing(board(WALL)) as (app, pilot):
        await press(pilot, "question_mark")
        assert "line clue" in str(app.screen.query_one("Static").content)
        await press(pilot, "escape", "space")
        assert isinstance(app.screen, GameScreen)
        while "0:00" in str(app.screen.query_one("#counters").content):
            await pilot.pause(0.1)
        assert app.sitting.seconds >= 1


@piloted
async def test_giving_up_asks_first_and_each_game_gets_a_replay_of_its_own(tmp_path):
    async with playing(preset("beginner"), replay_path=tmp_path / "game.json") as (app, pilot):
        await press(pilot, "x", "n")
        assert not app.sitting.game.over
        await press(pilot, "x", "y", "n", "space", "q")
    app.leave()
    first, second = (load_replay(tmp_path / name) for name in ("game.json", "game-2.json"))
    assert (first.resigned, len(first.moves), len(second.moves)) == (True, 0, 1)


@piloted
async def test_a_replay_steps_both_ways_through_a_reshuffle_and_reviews_the_fatal_move():
    game = game_on(".*...", ".*...", lives=2)
    play(game, "reveal", (0, 0), (0, 1), (0, 1))
    app = ReplayApp(Replay.of(game, [0, 0.1, 0.2], 0.2), review=False)
    async with app.run_test() as pilot:
        await press(pilot, "right", "right")
        assert "reshuffled" in message(app)
        await press(pilot, "left")
        assert message(app).startswith("Move 1 of 3")
        await press(pilot, "p")
        while app.screen.number < 3:
            await pilot.pause(0.05)
        await press(pilot, "v")
        assert "A needless risk: the chance of a mine was 100%" in message(app)
        assert sign_at(app, (0, 2)) == ">.<"


@piloted
async def test_rules_too_dense_to_be_fair_leave_nothing_to_resume_or_replay(tmp_path):
    dense, path = Rules(30, 30, 400, fair=True), tmp_path / "game.json"
    async with playing(dense, replay_path=path) as (app, pilot):
        await press(pilot, "f", "l", "space")
        assert "No fair deal" in message(app)
        assert app.leave() == ""
    assert (unfinished(), path.exists()) == ((None, ""), False)
