"""A share code, a replay and a saved game give the boards that they gave. So does a seed, but for
the deals that now need cross steps."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.released.stored import BOARDS, FILES, within
from tests.server.running import running
from tests.terminal.command import minogram

DEALS = [flags for flags in BOARDS["deals"] if not flags.startswith("--preset minogram --seed")]
GAMES = [game for game in BOARDS["games"] if game["order"] != {"preset": "minogram", "seed": 11}]


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server")) as server:
        yield server.join()


@pytest.mark.parametrize("flags", DEALS)
def test_a_seed_deals_what_it_dealt(flags):
    lines = minogram("deal", *flags.split(), "--json").out.splitlines()
    then = BOARDS["deals"][flags]
    assert within(list(map(json.loads, lines)), then) == then


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["order"]["seed"])
def test_a_seeded_game_is_dealt_and_reshuffled_as_it_was(player, game):
    view = player.deal(**game["order"])
    for cell in game["reveals"]:
        view = player.move(view, "reveal", cell)
    assert (view["position"], view["layout"]) == (game["position"], game["layout"])


def test_a_seeded_terminal_game_is_reshuffled_as_it_was(tmp_path):
    game, file = BOARDS["terminal"], tmp_path / "game.json"
    minogram("play", "--plain", *game["flags"].split(), "--save", file, stdin=game["typed"])
    assert within(json.loads(file.read_text())["layouts"], game["layouts"]) == game["layouts"]


def test_a_share_code_gives_its_board(player):
    then = BOARDS["share"]["view"]
    view = player.win(player.deal(share=BOARDS["share"]["code"]))
    assert (view["position"], view["layout"]) == (then["position"], then["layout"])


def test_a_replay_plays_to_its_end():
    done = minogram("replay", FILES / "replay.json", "--plain")
    last_board = [line.split("|")[1] for line in done.out.splitlines() if "|" in line][-9:-1]
    assert "Move 3 of 3" in done.out
    assert [[sign == "*" for sign in row[1::3]] for row in last_board] == [
        [sign == "*" for sign in row] for row in BOARDS["replay"]["layout"]
    ]


def test_a_saved_terminal_game_resumes(tmp_path):
    folder = Path(os.environ["XDG_DATA_HOME"], "minogram")
    folder.mkdir()
    shutil.copy(FILES / "unfinished.json", folder)
    then = json.loads((FILES / "unfinished.json").read_text())
    rows = then["layouts"][-1]["layout"]
    safe = [f"{r + 1} {c + 1}\n" for r in range(9) for c in range(9) if rows[r][c] == "."]
    file = tmp_path / "game.json"
    done = minogram("play", "--plain", "--save", file, stdin="".join(["6\n", *safe]))
    assert "Lives: 2" in done.out and "You win" in done.out
    now = json.loads(file.read_text())
    assert within(now["layouts"], then["layouts"]) == then["layouts"]
    assert within(now["moves"][:4], then["moves"]) == then["moves"]
