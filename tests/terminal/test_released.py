"""What earlier releases saved opens whole, and what it printed to a pipe keeps its form."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from minogram.fair import FairDealer
from minogram.formats import load_replay
from minogram.rules import Deal
from minogram.terminal.choices import DailyBoard
from minogram.terminal.save_file import save_path
from tests.play.playing import DAY, NOON, FakeClock
from tests.released.stored import BOARDS, FILES, SECOND
from tests.terminal.command import minogram
from tests.terminal.hosting import new, resumed, reveal, started, unfinished, win

PIPED = Path(__file__).with_name("piped")  # as 1.0.0 printed them


@pytest.fixture
def old_file():
    save_path().parent.mkdir()
    return Path(shutil.copy(FILES / "unfinished.json", save_path().parent))


def test_the_released_saved_game_opens_whole_and_once(old_file):
    then = load_replay(old_file)
    started()
    shutil.copy(FILES / "unfinished.json", old_file)  # as a second terminal would have read it
    host = resumed()
    assert replace(host.timed.replay(host.clock()), seconds=host.timed.record.seconds) == then
    assert (host.game.lives, len(unfinished()), old_file.exists()) == (2, 1, False)


def test_the_released_saved_game_is_number_6_and_outlasts_a_new_game(old_file, prompts):
    assert "Lives: 2   Mines left: 20" in prompts("6")
    reveal(started(new("expert")), (0, 0))
    assert resumed(1).game.turn == 4


def test_the_released_file_keeps_its_games_bests_and_streak():
    save_path().parent.mkdir()
    shutil.copy(SECOND / "terminal.sqlite", save_path())
    clock = FakeClock(NOON + 3 * DAY + 600)
    assert [(each.day, each.turn, each.seconds) for each in unfinished()] == [
        ("2026-02-03", 1, 5),
        (None, 1, 7),
    ]
    assert win(started(DailyBoard(), clock)).result().endswith("Daily streak: 4 days.")
    host = win(resumed(clock=clock))
    progress = host.progress()
    assert (progress.totals[:2], progress.presets["mini", True].times) == ((8, 7), (30, 20))
    host.saved._connection.execute("DELETE FROM progress WHERE id = 1")
    assert host.progress() == progress


def test_a_damaged_released_game_is_set_aside_and_play_goes_on(old_file, prompts):
    old_file.write_text("{")
    output = prompts("1")
    assert "is damaged" in output
    assert "Mines left: 10" in output
    assert old_file.with_suffix(".json.damaged-1").read_text() == "{"


@pytest.mark.parametrize("game", ["3", "5"])
def test_piped_output_has_the_released_menu_prompts_and_boards(game, monkeypatch):
    def form(output):
        sentences = r"^(?!Lives|Game|Row:|Column:|Choose|Classic)[A-Z].*\n|^  [a-z] .*\n|\d:\d\d"
        return re.sub(sentences, "", output, flags=re.MULTILINE)

    then = BOARDS["deals"]["--preset minogram --seed 1 --count 3"][0] | {"start": [4, 1]}
    monkeypatch.setattr(FairDealer, "deal", lambda *_: Deal.from_data(then))  # the seed's, then
    now = minogram("play", "--seed", 1, stdin=f"{game}\n5\n2\nf 1 1\nresign\n").out
    assert form(now) == form((PIPED / f"game-{game}.txt").read_text())
