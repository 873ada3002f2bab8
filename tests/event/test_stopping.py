"""A command that is stopped leaves no copy of people's details behind."""

import os
import signal
import subprocess
import sys

import pytest

from minogram.store import scratch
from minogram.store.database import Database

STOPPED_AFTER = """
import os, pkgutil, sys
from minogram.cli import main
(owner, _, name), how = sys.argv.pop(1).rpartition("."), int(sys.argv.pop(1))
owner = pkgutil.resolve_name(owner)
real = getattr(owner, name)
setattr(owner, name, lambda *a, **k: (real(*a, **k), os.killpg(0, how)))
main()
"""


def stop_after(step, *arguments, how=signal.SIGKILL, **options):
    """It returns once all that the command started has closed its output."""
    command = [sys.executable, "-c", STOPPED_AFTER, step, str(int(how)), "scores", *arguments]
    done = subprocess.run(command, capture_output=True, start_new_session=True, **options)
    assert done.returncode == -how, done.stderr


@pytest.mark.parametrize("db_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("step", "command", "how"),
    [
        ("minogram.event.data.restoring.event_changes", "restore ../backup.db", signal.SIGHUP),
        ("minogram.store.transfer.replace_all", "backup out.db", signal.SIGKILL),
        ("minogram.event.data.spreadsheet._fill", "export out.xlsx", signal.SIGTERM),
    ],
)
def test_a_stopped_command_leaves_nothing(run, event, tmp_path, step, command, how):
    run("scores", "backup", tmp_path / "backup.db")
    (folder := tmp_path / "work").mkdir()
    stop_after(step, *command.split(), how=how, cwd=folder, env=os.environ | {"TMPDIR": folder})
    assert list(folder.iterdir()) == []


def test_what_a_power_cut_left_is_swept_and_a_folder_in_use_is_not(tmp_path):
    with scratch.folder(tmp_path) as used:
        (used / "part").touch()
        (tmp_path / ".minogram-left").mkdir()
        (tmp_path / ".minogram-left/out.db-wal").touch()
        scratch.sweep(tmp_path)
        assert list(tmp_path.iterdir()) == [used] and (used / "part").exists()


def test_a_copy_is_refused_while_a_server_has_the_database(run, event, db_url, tmp_path):
    with Database(db_url, serving=True):
        assert "A server is running" in run("scores", "copy", tmp_path / "to.db", status=2)
    assert not (tmp_path / "to.db").exists()
    run("scores", "copy", tmp_path / "to.db")
