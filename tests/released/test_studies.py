"""The release's studies of `safest`: one that finished, and one that was stopped."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from minogram.agents import AGENTS
from minogram.lab.experiment import Experiment
from minogram.lab.revisions import REVISIONS
from minogram.lab.study import Study
from minogram.rules import PRESETS
from tests.lab.helpers import lab, untimed

STUDIES = Path(__file__).parent / "studies"
RUN = "run --agent safest --preset beginner --games 2000 --seed 7 --json --out"
FINISHED = (STUDIES / "finished" / "results.json").read_text()


@pytest.fixture
def studies(tmp_path):
    return shutil.copytree(STUDIES, tmp_path / "studies")


def test_a_stopped_study_resumes_to_the_results_of_the_finished_one(studies, monkeypatch):
    monkeypatch.setitem(REVISIONS, "sapper", REVISIONS["sapper"] + 1)
    done = lab(RUN, studies / "stopped")
    assert "Resuming: 84 of 2,000 games" in done.err
    resumed = json.loads(done.out) | {"version": "1.0.0"}
    assert untimed([resumed]) == untimed(json.loads(FINISHED)["results"])


def test_a_stopped_study_of_an_agent_that_has_changed_is_kept_and_announced(studies, monkeypatch):
    monkeypatch.setitem(REVISIONS, "safest", REVISIONS["safest"] + 1)
    (record,) = (studies / "stopped").iterdir()
    told = lab(RUN, studies / "stopped").err
    assert f"{record} is a stopped study" in told and "Resuming" not in told
    assert record.exists()


@pytest.mark.parametrize(
    ("preset", "grade", "has_changed"),
    [("minogram", None, True), ("mini", "easy", True), ("expert", "hard", False)],
)
def test_a_stopped_study_resumes_only_on_the_deals_that_it_began_with(preset, grade, has_changed):
    now = Experiment(("safest",), replace(PRESETS[preset], fair=True), 1, "default", preset, grade)
    then = replace(now, dealer_revision=now.dealer_revision - 1)
    assert (Study((now,), 10).key() != Study((then,), 10).key()) == has_changed


def test_a_finished_study_is_kept(studies):
    lab(RUN, studies / "finished")
    assert (studies / "finished" / "earlier-1" / "results.json").read_text() == FINISHED


def test_every_built_in_agent_has_a_revision():
    assert tuple(REVISIONS) == AGENTS
