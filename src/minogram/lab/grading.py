"""Play a class's submissions, each in a process of its own. A failure ends only its own row."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from minogram.formats import save
from minogram.lab.agent_game import AgentGame
from minogram.lab.audit import Audit
from minogram.lab.errors import FaultError, LabError, TooSlowError
from minogram.lab.experiment import Experiment
from minogram.lab.folder import holding, make_folder
from minogram.lab.limits import Place, pulse
from minogram.lab.processes import WorkerProcess
from minogram.lab.progress import digest
from minogram.lab.revisions import AUDIT, DEALER
from minogram.lab.study import Hardware, Listener
from minogram.lab.submissions import Submission

_MOST_WAITS = 256
_LONGEST_CAUSE = 400


@dataclass(frozen=True)
class Grade:
    """`cause` tells of its first failure. A game in which it raises is lost, and play goes on."""

    status: str = "ok"
    cause: str = ""
    games: int = 0
    wins: int = 0
    crashes: int = 0
    audit: Audit = field(default_factory=Audit)

    def __add__(self, later: "Grade") -> "Grade":
        first = self if self.cause else later
        sums = self.games + later.games, self.wins + later.wins, self.crashes + later.crashes
        return Grade(first.status, first.cause, *sums, self.audit + later.audit)


class Row(NamedTuple):
    submission: Submission
    experiment: Experiment
    grade: Grade

    @property
    def cause(self) -> str:
        return self.grade.cause.partition("\n")[0][:_LONGEST_CAUSE]

    def to_data(self) -> dict[str, Any]:
        grade = self.grade
        data = {"submission": self.submission.name, "status": grade.status, "games": grade.games}
        figures = {"wins": grade.wins, "win_rate": grade.wins / max(1, grade.games)}
        failures = {"crashes": grade.crashes, "cause": self.cause}
        return data | figures | grade.audit.figures() | failures | self.experiment.to_data()


def grade_all(
    entries: Sequence[tuple[Submission, Experiment]],
    games: int,
    hardware: Hardware,
    listener: Listener,
    folder: Path,
    present: Callable[[list[Row]], None],
) -> list[Row]:
    """Go on from any progress in the folder, which stays until `present` has had the rows."""
    with holding(make_folder(folder), listener.announce):
        grades = _resume(entries, games, hardware, listener, file := folder / "grading.json")
        rows = [Row(*entry, grade) for entry, grade in zip(entries, grades, strict=True)]
        present(rows)
        file.unlink(missing_ok=True)
    return rows


def _resume(
    entries: Sequence[tuple[Submission, Experiment]],
    games: int,
    hardware: Hardware,
    listener: Listener,
    file: Path,
) -> list[Grade]:
    """A finished grade is kept for as long as its submission's files and the plan stand."""
    keys = [
        digest([own.name, own.agent.fingerprint, each.to_data(), each.limits, games, AUDIT, DEALER])
        for own, each in entries
    ]
    saved = _read(file)
    tasks = {
        key: partial(_grade, experiment, games)
        for key, (_submission, experiment) in zip(keys, entries, strict=True)
        if key not in saved
    }
    if done := len(saved.keys() & set(keys)):
        listener.announce(f"Resuming: {done:,} of {len(keys):,} submissions are done.")
    _write(file, saved)  # a folder that cannot be written is refused before any play
    listener.progress(games * (len(keys) - len(tasks)), games * len(keys))
    waiters = ThreadPoolExecutor(_MOST_WAITS)
    with hardware.pool(listener.announce, len(keys), ()) as pool:
        waits = {waiters.submit(pool.submit(task)): key for key, task in tasks.items()}
        waiters.shutdown(wait=False)
        for done, wait in enumerate(as_completed(waits), len(keys) - len(tasks) + 1):
            saved[waits[wait]] = wait.result()
            _write(file, saved)
            listener.progress(games * done, games * len(keys))
    return [saved[key] for key in keys]


def _grade(experiment: Experiment, games: int, process: WorkerProcess) -> Grade:
    grade, is_loaded = Grade(), False
    try:
        for game in process.stream(partial(_play, experiment, games), experiment.limits):
            grade, is_loaded = grade + game, True
    except TooSlowError as error:
        return replace(grade, status="too slow", cause=str(error))
    except LabError as error:
        if process.is_stopped:  # by Ctrl-C, which is no fault of the submission's
            raise
        return replace(grade, status="crashed" if is_loaded else "not loaded", cause=str(error))
    return grade


def _play(experiment: Experiment, games: int) -> Iterator[Grade]:
    """In the submission's process. An empty grade says that it has loaded."""
    (agent,) = experiment.user_agents
    sys.dont_write_bytecode = True
    pulse(Place(f"As it was loaded, {agent}"))
    agent.load()
    os.chdir(Path(agent.folder, agent.name).parent)
    yield Grade()
    for index in range(games):
        game = None
        try:
            game = AgentGame(experiment, agent, index)
            yield Grade(games=1, wins=game.finish().won, audit=game.audit)
        except FaultError as fault:
            yield Grade("crashed", str(fault), 1, 0, 1, game.audit if game else Audit())


def _read(file: Path) -> dict[str, Grade]:
    try:
        stored = json.loads(file.read_bytes())["grades"] if file.exists() else {}
        return {k: Grade(**v | {"audit": Audit.from_data(v["audit"])}) for k, v in stored.items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise LabError(f"{file} is damaged. Delete it to start again.") from None


def _write(file: Path, grades: dict[str, Grade]) -> None:
    data: dict[str, Any] = {k: vars(v) | {"audit": v.audit.to_data()} for k, v in grades.items()}
    save(file, json.dumps({"format": "minogram-lab-grading", "version": 1, "grades": data}))
