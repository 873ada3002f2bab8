import json
import os
import signal
from pathlib import Path

import psutil
import pytest

from minogram.lab.errors import LabError
from minogram.lab.experiment import Experiment, find_agents
from minogram.lab.folder import holding, make_folder
from minogram.lab.study import Hardware, Listener, Study
from minogram.rules import Rules
from tests.lab.helpers import PATIENCE, lab, rows, start, untimed, wait_for, write_agent

SWEEP = "sweep --size 8 --agents basic,safest --mines 10 --games 400 --out o"
# It plays as far as a file called `gate` lets it, so that a test can stop it part of the way.
GATED = """
    import os, pathlib, time

    class Agent:
        games = 0

        def __init__(self):
            Agent.games += 1
            if os.path.exists("gate"):
                time.sleep(0.1)
                if Agent.games > 40:
                    pathlib.Path("stuck").touch()
                    while True:
                        pass

        def choose(self, position):
            return "reveal", next(position.where(10))
"""


def interrupt(experiment):
    def progress(done, total):
        if done > 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Study((experiment,), 400).run(Hardware(1), Listener(progress=progress), Path("o"))
    (record,) = Path("o").iterdir()
    return record


def interrupted_sweep():
    return interrupt(Experiment(("basic", "safest"), Rules(8, 8, 10, opening="any"), 0))


def games_saved():
    records = Path("o").glob("progress-*.json")
    return sum(tally[0] for path in records for tally in json.loads(path.read_text())["tallies"])


def test_an_interrupted_sweep_resumes_to_the_same_results():
    record, done = interrupted_sweep(), 2 * games_saved()
    resumed = lab(SWEEP, "--json", "--jobs", 2)
    assert f"Resuming: {done} of 800 games" in resumed.err
    assert not record.exists()
    assert untimed(map(json.loads, resumed.out.splitlines())) == untimed(rows(SWEEP))


def test_another_sweep_neither_uses_nor_loses_the_progress():
    record = interrupted_sweep()
    before = record.read_text()
    told = lab(SWEEP, "--seed", 1).err
    assert "Resuming" not in told and f"{record} is a stopped study" in told
    assert record.read_text() == before


def test_an_edited_agent_starts_afresh():
    write_agent("edited", GATED)
    interrupt(Experiment(find_agents(["edited:Agent"]), Rules(8, 8, 10, opening="any"), 0))
    command = "run --size 8 --agent edited:Agent --mines 10 --games 400 --out o --jobs 1"
    write_agent("edited", GATED + "    # changed")
    assert "Resuming" not in lab(command).err
    write_agent("edited", GATED)
    assert "Resuming" in lab(command).err


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda text: text.replace("[[", "[[1", 1)]
)
def test_damaged_progress_is_refused_and_kept(damage):
    record = interrupted_sweep()
    record.write_text(damaged := damage(record.read_text()))
    done = lab(SWEEP)
    assert done.status == 2
    assert f"{record}: This record of progress is damaged" in done.err
    assert record.read_text() == damaged


@pytest.mark.parametrize(("jobs", "blow"), [(1, signal.SIGINT), (2, signal.SIGKILL)])
def test_a_stopped_command_leaves_no_worker_and_resumes(jobs, blow):
    write_agent("gated", GATED)
    Path("gate").touch()
    command = "sweep --size 4 --agents gated:Agent --mines 2 --games 200 --out o"
    sweep = start(f"{command} --jobs {jobs}")
    try:
        wait_for(lambda: Path("stuck").exists() and games_saved())
        workers = psutil.Process(sweep.pid).children()
        os.kill(sweep.pid, blow)
        _, err = sweep.communicate(timeout=PATIENCE)  # the pipes close when every worker has gone
    finally:
        if sweep.poll() is None:
            os.killpg(sweep.pid, signal.SIGKILL)
    if blow == signal.SIGINT:
        assert (sweep.returncode, err) == (130, "Stopped. The same command resumes it.\n")
    else:
        assert len(workers) >= jobs
    Path("gate").unlink()
    resumed = lab(command, "--json", "--jobs", 1)
    assert "Resuming" in resumed.err
    assert untimed([json.loads(resumed.out)]) == untimed(rows(command, "--jobs", 1))


def test_finished_results_are_set_aside_and_never_written_over():
    lab(SWEEP)
    before = {path.name: path.read_bytes() for path in Path("o").iterdir()}
    for shelf in (Path("o/earlier-1"), Path("o/earlier-2")):
        assert f"kept in {shelf}" in lab("run --agent basic --size 5 --games 5 --out o").err
    assert {path.name: path.read_bytes() for path in Path("o/earlier-1").iterdir()} == before
    assert not Path("o/differences.csv").exists()


def test_a_second_command_in_a_folder_waits_for_the_first():
    with holding(make_folder(Path("o")), print):
        second = start("run --agent basic --size 5 --games 5 --out o --jobs 1")
        assert second.stderr.readline().startswith("Waiting for another lab command")
        assert [path.name for path in Path("o").iterdir()] == [".lock"]
    second.communicate(timeout=PATIENCE)
    assert len(Path("o/games.csv").read_text().splitlines()) == 6


def test_rows_that_vanish_during_a_run_are_not_made_up():
    def remove_rows(done, total):
        for path in Path("o").glob("*.rows"):
            path.unlink()

    study = Study((Experiment(("basic",), Rules(5, 5, 3), 0),), 50, each_game=True)
    with pytest.raises(LabError, match="was removed during the run"):
        study.run(Hardware(1), Listener(progress=remove_rows), Path("o"))
    assert not Path("o/games.csv").exists()
