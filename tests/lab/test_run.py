import csv
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from minogram import __version__
from minogram.agents import AGENTS, EFFORTS, play_batch
from minogram.agents.sapper.effort import Effort
from minogram.lab import run
from minogram.lab.agent_game import AgentGame
from minogram.lab.experiment import Experiment
from minogram.rules import PRESETS, Rules
from tests.lab.helpers import BAD, lab, rows, untimed, write_agent
from tests.terminal.command import minogram

HYBRID = Rules(7, 7, 9, flood="four", lines=(1, 3))


def test_run_reports_the_games_that_the_agent_plays():
    batch = play_batch("safest", PRESETS["expert"], 5, 0, 300)
    (row,) = rows("run --agent safest --preset expert --games 300 --seed 5 --jobs 2")
    assert (row["games"], row["wins"]) == (300, batch.won.sum())
    assert row["mean_score"] == pytest.approx(batch.identified.mean())
    assert row["score_share"] == pytest.approx(batch.identified.mean() / 99)
    assert row["guesses_a_game"] == pytest.approx(batch.guesses.mean())
    assert row["win_rate_low"] < row["win_rate"] < row["win_rate_high"]
    assert row["mean_score_low"] < row["mean_score"] < row["mean_score_high"]
    assert row["games_per_cpu_second"] == pytest.approx(300 / row["cpu_seconds"])


def test_run_prints_its_figures_for_a_person():
    command = "run --agent basic --size 8 --games 40"
    (row,), text = rows(command), lab(command).out
    assert f"{row['wins']} of 40" in text
    assert f"{row['mean_score']:.2f} ({row['mean_score_low']:.2f} to" in text


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize(
    "rules",
    [Rules(6, 7, 8), Rules(6, 6, 9, opening="any", on_mine="continue"), HYBRID],
    ids=["classic", "continue", "hybrid"],
)
def test_a_game_played_move_by_move_scores_as_in_compiled_code(agent, rules):
    batch = play_batch(agent, rules, 3, 0, 8)
    played = [AgentGame(Experiment((agent,), rules, 3), agent, game).finish() for game in range(8)]
    assert played == [(*result, 0) for result in zip(*batch[:3], strict=True)]


def test_results_are_the_same_for_any_number_of_workers():
    command = "sweep --size 8 --densities 0.1,0.2 --games 150 --seed 2 --jobs"
    assert untimed(rows(command, 1)) == untimed(rows(command, 3))


def test_fair_deals_are_won_without_a_guess():
    (row,) = rows("run --agent global --fair --games 3 --jobs 1")
    assert (row["wins"], row["guesses_a_game"], row["score_share"]) == (3, 0, 1)


def test_a_life_lost_is_a_mine_that_does_not_count():
    rules = Rules(5, 5, 8, opening="any", lives=50)
    match = AgentGame(Experiment(("basic",), rules, 1), "basic", 0)
    result = match.finish()
    assert result.won
    assert 0 < 50 - match.game.lives == 8 - result.score


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("", replace(PRESETS["minogram"], fair=False)),
        ("--preset expert --opening zero", Rules(16, 30, 99, opening="zero")),
        ("--size 10 --density 0.145", Rules(10, 10, 15, opening="any")),
        ("--size 10 --density 20% --opening safe", Rules(10, 10, 20)),
        ("--size 1 --density 0", Rules(1, 1, 0, opening="any")),
        (
            "--size 120 --mines 9 --on-mine continue",
            Rules(120, 120, 9, "eight", (0, 0), "any", "continue"),
        ),
    ],
)
def test_flags_give_the_rules(flags, rules):
    assert rows(f"run --agent basic --games 1 {flags}")[0]["rules"] == rules.to_data()


def test_effort_reaches_the_agent(monkeypatch):
    monkeypatch.setitem(EFFORTS, "max", Effort())  # one that is sure to play otherwise
    rules, flags = Rules(6, 6, 9, opening="any"), "--agent sapper --size 6 --mines 9 --effort max"
    usual, changed = (
        play_batch("sapper", rules, 0, 0, 60, e).identified for e in ("default", "max")
    )
    game = int((usual != changed).nonzero()[0][0])
    (row,) = rows(f"run {flags} --games {game + 1}")
    assert (row["effort"], row["mean_score"]) == ("max", pytest.approx(changed[: game + 1].mean()))
    assert rows(f"trace {flags} --game {game}")[-1]["score"] == changed[game]


def test_sweep_pairs_agents_on_the_same_deals_and_writes_csv_and_json():
    printed = rows(
        "sweep --size 8 --agents basic,safest --densities 0.1:0.2:0.05 --games 90 --out o"
    )
    whole = json.loads(Path("o/results.json").read_text())
    assert (whole["version"], whole["seed"]) == (__version__, 0)
    assert [row.pop("kind") for row in printed] == ["result"] * 6 + ["difference"] * 3
    assert printed == whole["results"] + whole["differences"]
    table = list(csv.DictReader(Path("o/differences.csv").read_text().splitlines()))
    assert [row["mines"] for row in table] == ["6", "10", "13"]
    basic, safest = (
        play_batch(a, Rules(8, 8, 13, opening="any"), 0, 0, 90) for a in ("basic", "safest")
    )
    gaps = safest.identified - basic.identified
    assert (table[2]["agent"], table[2]["baseline"]) == ("safest", "basic")
    assert float(table[2]["mean_score_high"]) == pytest.approx(
        gaps.mean() + 1.987 * gaps.std(ddof=1) / 90**0.5, abs=1e-3
    )
    first = next(csv.DictReader(Path("o/results.csv").read_text().splitlines()))
    assert (first["version"], first["seed"], first["opening"]) == (__version__, "0", "any")
    assert sorted(path.name for path in Path("o").iterdir()) == [
        "differences.csv",
        "plot.pdf",
        "plot.png",
        "results.csv",
        "results.json",
    ]


def test_different_sweeps_keep_their_own_folders():
    for seed in (1, 2):
        assert (
            "safest - basic"
            in lab("sweep --size 5 --agents basic,safest --games 2 --seed", seed).out
        )
    assert len(list(Path("sweeps").glob("*/results.csv"))) == 2


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run --agent clever", "no agent 'clever'"),
        ("run --effort huge", "no effort 'huge'"),
        ("run --games 0", "from 1 to"),
        ("run --size 5 --mines 25", "at most 24 mines"),
        ("run --size 256", "from 1 to 255"),
        ("run --size 5 --rows 6", "not both"),
        ("run --mines 5 --density 0.1", "not both"),
        ("run --density 20", "0.2 or 20%"),
        ("run --density nan", "0.2 or 20%"),
        ("run --jobs 2 --scheduler tcp://127.0.0.1:1", "not both"),
        ("run --out results.csv", "names a folder"),
        ("run --out taken/below", "Cannot make the folder"),
        ("sweep --densities 0.3:0.1:0.1", "FIRST:LAST:STEP"),
        ("sweep --densities 0.1:0.3:0", "FIRST:LAST:STEP"),
        ("sweep --agents basic,,safest", "no agent ''"),
        ("run --board absent.txt", "No such file"),
        ("run --board [[0,1]] --mines 3", "--mines cannot go with it"),
        ("run --grade hard --random", "--random cannot go with it"),
        ("run --grade evil", "easy, medium or hard"),
        ("trace --agent basic --preset huge", "no preset"),
    ],
)
def test_bad_input_is_refused_with_its_cause(command, cause):
    Path("taken").touch()
    done = lab(command)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


def test_plain_install_runs_and_traces_and_names_the_command_for_the_rest():
    script = """
import sys
sys.modules.update(dict.fromkeys(["matplotlib", "distributed", "dask", "gymnasium"]))
from tests.lab.helpers import lab
for command in ("run --games 2 --agent", "sweep --games 2 --agents", "trace --agent"):
    assert lab(f"{command} basic --size 4 --mines 2").status == 0
for command in ("report --out r", "run --scheduler tcp://127.0.0.1:1"):
    done = lab(command)
    assert done.status == 2
    print(done.err)
try:
    import minogram.lab.gym
except ImportError as error:
    print(error)
"""
    path = f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})"
    done = subprocess.run([sys.executable, "-c", path + script], capture_output=True, text=True)
    for library in ("matplotlib", "distributed", "gymnasium"):
        assert f"`pip install {library}`" in done.stdout, done.stderr


def test_run_writes_a_row_for_each_game():
    lab("run --agent safest --preset beginner --games 300 --jobs 2 --out o")
    table = list(csv.DictReader(Path("o/games.csv").read_text().splitlines()))
    wanted = run("safest", "beginner", 300).rows
    assert [{name: int(value) for name, value in row.items()} for row in table] == wanted


@pytest.mark.parametrize("agent", ["safest", "in_order:Agent"])
def test_a_board_is_played_as_it_is_given(agent):
    write_agent("in_order", f"{BAD}\nclass Agent:\n def choose(self, p): return 'reveal', pick(p)")
    Path("lost.csv").write_text("1;0;0\r\n0;0;0\r\n0;0;0\r\n")
    Path("won.txt").write_text("[[0, 0, 0], [0, 0, 0], [0, 0, 1]]")
    flags = f"--agent {agent} --games 3 --jobs 1 --board"
    assert [rows(f"run {flags}", name)[0]["wins"] for name in ("lost.csv", "won.txt")] == [0, 3]
    ending = rows(f"trace --agent {agent} --board lost.csv --on-mine continue")[-1]
    assert (ending["board"]["layout"][0], ending["rules"]["on_mine"]) == ("*..", "continue")


@pytest.mark.parametrize("flags", ["--preset mini --fair", "--preset midi --grade hard"])
def test_a_board_that_deal_wrote_is_the_labs_game(flags):
    Path("b.json").write_text(minogram("deal", *flags.split(), "--seed", 1, "--json").out)
    given, dealt = (
        rows(f"trace --agent sapper --seed 1 {rules}") for rules in ("--board b.json", flags)
    )
    assert given[-2]["position"] == dealt[-2]["position"]


def test_a_boards_first_reveal_is_made_and_is_no_guess():
    Path("b.json").write_text(minogram("deal", "--preset", "expert", "--fair", "--json").out)
    (row,) = rows("run --agent global --board b.json --games 2")
    assert (row["wins"], row["guesses_a_game"]) == (2, 0)


@pytest.mark.parametrize(
    "command",
    [
        "sweep --agents basic,inference --densities 0.1,0.2 --size 16 --games 1000 --jobs 1",
        "run --agent basic --games 1000 --jobs 1",
        "trace --agent buckets --preset beginner",
    ],
)
def test_text_fits_a_window_of_80_columns(command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert 60 < max(map(len, lab(command).out.splitlines())) <= 80


def test_sweep_prints_each_row_under_its_mines():
    command = "sweep --agents basic,safest --densities 0.1,0.2 --size 8 --games 20 --jobs 1"
    row, lines = rows(command)[3], lab(command).out.splitlines()
    safest = lines[lines.index("-- 13 mines (20%)") + 2].split()
    assert safest[:2] == ["safest", f"{100 * row['win_rate']:.1f}"]
    assert safest[3] == f"{row['mean_score']:.2f}"
