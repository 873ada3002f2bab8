import os
import signal
import socket
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

from minogram.lab import cluster as lab_cluster
from minogram.lab.errors import LabError
from minogram.lab.experiment import Experiment
from minogram.lab.study import Hardware, Listener, Study
from minogram.rules import PRESETS
from tests.lab.helpers import (
    BAD,
    GOOD,
    LAYERED,
    PATIENCE,
    SMALL,
    lab,
    rows,
    start,
    untimed,
    wait_for,
    write_agent,
)
from tests.lab.homework import CS50, hand_in

HUNG = """
    import os, pathlib

    class Agent:
        def choose(self, position):
            pathlib.Path({folder!r}, f"pid{{os.getpid()}}").touch()
            while True:
                pass
"""


def local_cluster(workers, folder):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(folder),
    )


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with local_cluster(2, tmp_path_factory.mktemp("dask")) as running:
        yield running


def test_a_cluster_plays_own_agents_as_last_edited_and_reports_their_faults(cluster):
    source = "class Agent:\n  def choose(self, position):\n    return "
    command = "sweep --size 5 --mines 3 --games 40 --agents basic,remote:Agent"
    write_agent("remote", source + "'reveal', next(position.where(10))")
    on_cluster = rows(command, "--scheduler", cluster.scheduler_address)
    assert untimed(on_cluster) == untimed(rows(command, "--jobs", 1))
    write_agent("remote", source + "None")
    done = lab(command, "--scheduler", cluster.scheduler_address)
    assert done.status == 2
    assert "In game 0 of seed 0, remote:Agent returned None" in done.err


def test_a_cluster_grades_as_the_local_cores_do(cluster):
    hand_in("class/ann.py", CS50)
    hand_in("class/bo.py", "import os; os._exit(0)")
    command = "grade class --games 5 --yes"
    found = rows(command, "--scheduler", cluster.scheduler_address)
    assert [row["status"] for row in found] == ["ok", "not loaded"]
    assert found == rows(command)


def test_a_cluster_never_plays_a_helper_module_as_it_was(cluster):
    write_agent("layered", LAYERED)
    command = f"run --agent layered:Agent {SMALL} --scheduler {cluster.scheduler_address}"
    wins = []
    for choice in (GOOD, BAD):
        write_agent("helper", choice)
        wins.append(rows(command)[0]["wins"])
    assert wins[0] > wins[1] == rows(f"run --agent layered:Agent {SMALL} --jobs 2")[0]["wins"]


def test_a_hung_agent_does_not_outlive_its_stopped_run(cluster):
    write_agent("hung", HUNG.format(folder=str(Path.cwd())))
    on_cluster = f"{SMALL} --scheduler {cluster.scheduler_address}"
    hung = start(f"run --agent hung:Agent {on_cluster}")
    try:
        pids = wait_for(lambda: len(found := list(Path().glob("pid*"))) == 2 and found)
    finally:
        hung.send_signal(signal.SIGINT)
        hung.communicate(timeout=PATIENCE)
    assert hung.returncode == 130
    assert rows(f"run --agent safest {on_cluster}")[0]["games"] == 60
    wait_for(lambda: not any(psutil.pid_exists(int(path.name[3:])) for path in pids))


def test_a_run_with_no_worker_says_that_it_waits(tmp_path):
    with local_cluster(0, tmp_path) as empty:
        waiting = start(f"run --agent basic --scheduler {empty.scheduler_address}")
        try:
            assert waiting.stderr.readline().startswith("Waiting for a worker")
        finally:
            waiting.send_signal(signal.SIGINT)
            waiting.communicate(timeout=PATIENCE)


def test_a_worker_with_another_version_is_refused(cluster):
    study = Study((Experiment(("basic",), PRESETS["beginner"], 0, version="0.1"),), 5)
    with pytest.raises(LabError, match=r"but this is 0\.1"):
        study.run(Hardware(scheduler=cluster.scheduler_address), Listener())


@pytest.mark.thorough
def test_killing_a_worker_in_mid_run_changes_no_result(cluster, monkeypatch):
    monkeypatch.setattr(lab_cluster, "CHUNK_SECONDS", 0.02)
    study, killed = Study((Experiment(("basic", "safest"), PRESETS["expert"], 4),), 3000), []
    with Client(cluster, set_as_default=False) as client:
        pids = client.run(os.getpid)

        def kill_a_busy_worker(done, total):
            busy = [] if killed or not 400 < done < total / 2 else client.processing().items()
            if address := next((address for address, tasks in busy if tasks), None):
                os.kill(pids[address], signal.SIGKILL)
                killed.append(address)

        hardware = Hardware(scheduler=cluster.scheduler_address)
        survived = study.run(hardware, Listener(progress=kill_a_busy_worker))
        assert killed[0] not in client.nthreads()
    local = study.run(Hardware(1), Listener())
    found, wanted = (
        [row.to_data() for row in r.figures + r.differences] for r in (survived, local)
    )
    assert untimed(found) == untimed(wanted)


@pytest.mark.parametrize("address", ["", "127.0.0.1", "ftp://127.0.0.1:1", "tcp://127.0.0.1:x"])
def test_a_malformed_address_is_refused_at_once(address):
    done = lab("run --agent basic --scheduler", address)
    assert done.status == 2
    assert "such as tcp://HOST:8786" in done.err


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(lab_cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        done = lab("run --agent basic --scheduler", address)
    assert done.status == 2
    assert f"Cannot reach a Dask scheduler at {address}" in done.err
