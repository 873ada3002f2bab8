import json
import re
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path
from unittest.mock import Mock

import pytest
from markdown_it import MarkdownIt

from minogram import Position, make_agent
from minogram.lab.experiment import Experiment
from minogram.lab.intervals import Estimate
from minogram.lab.report.example import find_example
from minogram.lab.report.findings import Series
from minogram.lab.report.sentences import score_comparison, win_comparison
from minogram.lab.results import Difference, Figures
from minogram.rules import Rules
from tests.lab.helpers import lab, write_agent

BY_DENSITY = ["all-agents", "basic-inference", "guesses", "mine-total"]
PLOTS = sorted([*BY_DENSITY, *(f"{n}-first-mine" for n in BY_DENSITY), "clue-lines", "example"])
TITLE = r"100% of $x_1^{2}$ & #3 ~ \\input{x} <a|b> *c* `d` [e] -- \"f\""
AUTHOR = "张伟, Zoë Dvořák, Иван, محمد علي"


def report_in(folder, module, class_head, flags, *words):
    """A report with an agent that digs in reading order."""
    with chdir(folder):
        body = "def choose(self, p): return 'reveal', next(p.where(10))"
        write_agent(module, f"{class_head}\n  {body}")
        done = lab(f"report --out out --games 6 --jobs 1 {flags}", *words)
    assert done.status == 0, done.err
    return folder / "out"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "out").mkdir()
    (folder / "out/report.md").write_text("My own words")
    return report_in(folder, "_in_order", "class Zoë:", "--size 8 --seed 3 --agent _in_order:Zoë")


def test_every_plot_is_a_png_and_a_pdf_and_is_in_the_write_up(report):
    shown = re.findall(r"\]\(plots/(.*)\.png\)", (report / "report.md").read_text())
    assert sorted(shown) == PLOTS
    for name in PLOTS:
        assert (report / "plots" / f"{name}.png").read_bytes().startswith(b"\x89PNG")
        assert (report / "plots" / f"{name}.pdf").read_bytes().startswith(b"%PDF")


def test_the_audit_has_a_section_with_its_counts_and_boards(report):
    section = (report / "report.md").read_text().partition("## The audit of `_in_order:Zoë`")[2]
    data = json.loads((report / "data" / "results.json").read_text())["results"]
    ending = [row for row in data if "missed" in row and row["rules"]["on_mine"] == "end"]
    times = sum(
        row["missed"]["satisfied-number"] for row in ending if row["rules"]["flood"] == "eight"
    )
    assert times and f"| Guessed, and missed satisfied-number | {times} |" in section
    assert "[.]" in (report / "report.tex").read_text().partition(r"\begin{verbatim}")[2]


def test_the_figures_in_the_text_are_those_of_the_data(report):
    data = json.loads((report / "data" / "results.json").read_text())
    markdown, latex = ((report / f"report.{kind}").read_text() for kind in ("md", "tex"))
    shares = [row["score_share"] for row in data["results"] if row["rules"]["mines"] == 16]
    assert len(shares) == 14
    assert markdown.index("first mine ends the game\n") < markdown.index("goes on after a mine\n")
    assert f"| 25% | 16 | {' | '.join(f'{share:.1%}' for share in shares[7:])} |" in markdown
    shares = shares[:7]
    assert f"| 25% | 16 | {' | '.join(f'{share:.1%}' for share in shares)} |" in markdown
    assert " & ".join(f"{100 * share:.1f}\\%" for share in shares) in latex
    pairs = [row for row in data["differences"] if row["agent"] == "inference"]
    clear = [row for row in pairs[:10] if row["score_share_low"] * row["score_share_high"] > 0]
    widest = max(clear or pairs[:10], key=lambda row: abs(row["score_share"]))
    gap = (100 * widest[f"score_share{end}"] for end in ("", "_low", "_high"))
    assert "{:+z.2f} points ({:+z.2f} to {:+z.2f})".format(*gap) in markdown
    assert f"over {6 * len(data['results']):,} games" in markdown


@pytest.fixture(scope="module")
def students_report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    head = "class 扫雷:\n  'Goes in *order*, 50% of the time.'"
    flags = "--size 6 --densities 0.1,0.2 --agents homework:扫雷,sapper"
    return report_in(folder, "homework", head, flags, "--title", TITLE, "--author", AUTHOR)


def test_a_students_report_leads_with_their_agent_and_keeps_their_words(students_report):
    tokens = MarkdownIt().parse((students_report / "report.md").read_text())
    texts = ["".join(part.content for part in t.children) for t in tokens if t.type == "inline"]
    assert texts[:2] == [TITLE, f"By {AUTHOR}"]
    assert texts[2].startswith("We measure homework:扫雷 beside sapper, over 48 games")
    whole = "\n".join(texts)
    assert "Goes in *order*, 50% of the time." in whole and "Sweep-Accumulated" in whole
    assert "basic" not in whole and "clue line" not in whole
    assert "{张伟}" in (students_report / "report.tex").read_text()


def test_ctrl_c_while_plotting_loses_no_game(monkeypatch):
    command = "report --out out --games 5 --size 5 --densities 0.1 --agents basic"
    with monkeypatch.context() as patch:
        patch.setattr("minogram.lab.report.figure_files", Mock(side_effect=KeyboardInterrupt))
        assert lab(command).status == 130
    assert "Resuming: 10 of 10 games" in lab(command).err
    assert Path("out/report.md").exists()


@pytest.mark.parametrize("which", ["report", "students_report"])
def test_the_latex_compiles(which, request):
    report = request.getfixturevalue(which)
    if not shutil.which("pdflatex"):
        pytest.skip("Needs pdflatex: apt install texlive-latex-recommended")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "report.tex"]
    done = subprocess.run(command, cwd=report, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert "Overfull \\hbox" not in done.stdout
    assert (report / "report.pdf").stat().st_size > 50_000


def test_the_example_is_saved_as_a_position(report):
    saved = Position.parse((report / "data" / "example.mine").read_text())
    assert saved == find_example(3).position


@pytest.mark.parametrize("seed", range(5))
def test_inference_sees_in_the_example_what_basic_cannot(seed):
    example = find_example(seed)
    assert not make_agent("basic").knowledge(example.position).safe
    assert example.proof.target in make_agent("inference").knowledge(example.position).safe


@pytest.mark.parametrize(
    ("gaps", "claim"),
    [
        ([(2, 1, 3), (1, -1, 3)], "`a` is clearly ahead of `b` at 1 of the 2"),
        ([(-2, -3, -1)], "`a` is clearly behind `b` at 1 of the 1"),
        ([(2, 1, 3), (-2, -3, -1)], "ahead of `b` at 1 and behind it at 1"),
        ([(1, -1, 3)], "cannot tell `a` from `b`"),
    ],
)
def test_the_text_claims_only_what_the_intervals_show(gaps, claim):
    experiment = Experiment(("b", "a"), Rules(5, 5, 3), 0)
    differences = [Difference(experiment, "a", "b", 9, *[Estimate(*gap)] * 3) for gap in gaps]
    assert claim in win_comparison(Series([], differences), "a", "b")


def test_the_gap_that_is_quoted_is_a_clear_one_where_there_is_one():
    figures, differences = [], []
    for mines, gap in ((5, Estimate(0.01, 0.005, 0.015)), (10, Estimate(0.2, -0.1, 0.5))):
        experiment = Experiment(("b", "a"), Rules(5, 5, mines), 0)
        figures += [Figures(experiment, name, 9, 0, *[gap] * 3, 0, 0, 1, 1) for name in "ba"]
        differences.append(Difference(experiment, "a", "b", 9, *[gap] * 3))
    told = score_comparison(Series(figures, differences), "a", "b")
    assert "The widest clear gap is at density 20%" in told


def test_an_edited_write_up_is_kept(report):
    assert (report / "earlier-1" / "report.md").read_text() == "My own words"
