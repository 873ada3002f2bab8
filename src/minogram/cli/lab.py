"""`minogram lab`: experiments with agents. The lab loads NumPy, so each command imports it late."""

import json
import math
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minogram.cli import _lab_flags as flags
from minogram.cli._app import new_app
from minogram.cli._lab_console import confirm, listening
from minogram.cli._lab_flags import RuleFlags, with_groups
from minogram.cli._rules import option
from minogram.cli._stderr import announce
from minogram.text.english import count

if TYPE_CHECKING:
    from minogram.lab.results import Results

app = new_app("Run experiments with agents.")

_USUAL_DENSITIES = "0.05:0.3:0.05"
_OUT_HELP = "The folder for the results. The same command resumes from it."


@app.command()
@with_groups
def run(
    rules: RuleFlags,
    agent: flags.Agent = "sapper",
    games: flags.Games = 1000,
    seed: flags.Seed = 0,
    effort: flags.Effort = "default",
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help=_OUT_HELP)] = None,
    resume: flags.Resume = None,
    move_limit: flags.MoveLimit = flags.MOVE_SECONDS,
    as_json: flags.AsJson = False,
) -> None:
    """Measure one agent: win rate, score, guesses and speed. Your own is audited too."""
    from minogram.cli._lab_output import run_text
    from minogram.lab.study import Hardware, Study

    experiments = rules.experiments([agent], seed, effort, move_limit=move_limit)
    study = Study(experiments, games, each_game=out is not None)
    began = time.perf_counter()
    with listening(out, resume) as listener:
        (figures,) = study.run(Hardware(jobs, scheduler), listener, out).figures
    seconds = time.perf_counter() - began
    data = figures.to_data() | {"seconds": seconds}
    print(json.dumps(data) if as_json else run_text(figures, seconds))


@app.command()
@with_groups
def sweep(
    rules: RuleFlags,
    agents: Annotated[
        list[str] | None,
        typer.Option(
            "--agents",
            metavar="A,B",
            help="The agents to compare.",
            show_default="all that are built in",
        ),
    ] = None,
    densities: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="Such as 0.1,0.2 or FIRST:LAST:STEP.",
            show_default=f"the mines of the rules if given, else {_USUAL_DENSITIES}",
        ),
    ] = None,
    games: flags.Games = 1000,
    seed: flags.Seed = 0,
    effort: flags.Effort = "default",
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help=_OUT_HELP, show_default="sweeps/ID")
    ] = None,
    resume: flags.Resume = None,
    move_limit: flags.MoveLimit = flags.MOVE_SECONDS,
    as_json: flags.AsJson = False,
) -> None:
    """Compare agents over mine densities, on the same deals, and plot them."""
    from minogram.agents import AGENTS
    from minogram.cli._lab_output import sweep_lines, sweep_text
    from minogram.lab.extra import has, hint
    from minogram.lab.study import Hardware, Study

    shares = flags.read_densities(densities or ([] if rules.fixes_mines else [_USUAL_DENSITIES]))
    names = flags.split(agents or AGENTS)
    study = Study(rules.experiments(names, seed, effort, shares, move_limit), games)
    out = out or Path("sweeps", study.key(of_code=False))

    def plot(results: "Results") -> dict[str, bytes]:
        if not has("matplotlib"):
            announce(hint("matplotlib", "The sweep's plot"))
            return {}
        from minogram.lab.report import sweep_files

        return sweep_files(results, announce)

    with listening(out, resume) as listener:
        results = study.run(Hardware(jobs, scheduler), listener, out, plot)
    print("\n".join(map(json.dumps, sweep_lines(results))) if as_json else sweep_text(results))


@app.command()
@with_groups
def trace(
    rules: RuleFlags,
    agent: flags.Agent = "sapper",
    seed: flags.Seed = 0,
    game: Annotated[
        int, typer.Option(min=0, max=10**18, metavar="K", help="Which game of the seed, from 0.")
    ] = 0,
    effort: flags.Effort = "default",
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter after each move.")] = False,
    until: Annotated[
        str | None, option(metavar="fault|N", help="Stop at the first fault, or after move N.")
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Play one game, showing the board, the knowledge base and the reason for each move."""
    from minogram.cli._lab_trace import show_trace

    (experiment,) = rules.experiments([agent], seed, effort)
    show_trace(experiment, game, until=until, wait=step, as_json=as_json)


@app.command()
@with_groups
def grade(
    folder: Annotated[Path, typer.Argument(help="A submission is in each file or subfolder.")],
    rules: RuleFlags,
    games: flags.Games = 200,
    seed: flags.Seed = 0,
    game_limit: Annotated[
        float | None,
        typer.Option(
            min=0,
            metavar="SECONDS",
            help="CPU time or sleep in one game. 0 is no limit.",
            show_default="10 for each 64 cells",
        ),
    ] = None,
    memory_limit: Annotated[
        int, typer.Option(min=0, metavar="MB", help="For one submission. 0 is no limit.")
    ] = 1000,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help=_OUT_HELP, show_default="grades/FOLDER")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Run their code unasked.")] = False,
    as_json: flags.AsJson = False,
) -> None:
    """Play and audit a class's submissions. It runs their code with your rights: no sandbox."""
    from minogram.lab.feedback import table_text, write_grades
    from minogram.lab.grading import grade_all
    from minogram.lab.limits import Limits
    from minogram.lab.study import Hardware, check_games
    from minogram.lab.submissions import find_submissions

    check_games(games)
    out = out or Path("grades", folder.resolve().name)
    found, entries = find_submissions(folder, out, announce), []
    courses = Counter(submission.course for submission in found if submission.course)
    for submission in found:
        course = submission.course or max(courses, key=courses.__getitem__, default=None)
        (played,) = rules.played_by((submission.agent,), course, seed, Limits())
        seconds = max(10, len(played.rules.grid) * 10 // 64) if game_limit is None else game_limit
        limits = Limits(seconds or math.inf, "game", memory_limit or math.inf)
        entries.append((submission, replace(played, limits=limits)))
    announce(
        f"This runs the code of {count(len(found), 'submission')} with your rights, and is no "
        "sandbox: it can read, change and send your files."
    )
    if not yes:
        confirm("Run it?", "Nothing was run. Add --yes to run it unasked.")
    with listening(out, None) as listener:
        present = partial(write_grades, folder=out, announce=announce)
        rows = grade_all(entries, games, Hardware(jobs, scheduler), listener, out, present)
    print("\n".join(json.dumps(row.to_data()) for row in rows) if as_json else table_text(rows))


@app.command()
def report(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the report in.")],
    games: Annotated[int, typer.Option(metavar="N", help="Games for each point plotted.")] = 1000,
    size: Annotated[
        int, typer.Option(min=5, max=255, metavar="D", help="The density plots' board is D × D.")
    ] = 16,
    agents: Annotated[
        list[str] | None,
        option("--agents", metavar="A,B", help="The agents to compare, in place of all built in."),
    ] = None,
    added: Annotated[
        list[str] | None,
        option("--agent", metavar="FILE.py|package.module:Class", help="Add your own agent."),
    ] = None,
    densities: flags.Densities = None,
    clue_lines: Annotated[
        bool | None,
        typer.Option(
            "--clue-lines/--no-clue-lines",
            help="Also play with clue lines.",
            show_default="unless --agents is given",
        ),
    ] = None,
    title: Annotated[str, option(metavar="TEXT", help="The write-up's title.")] = "",
    author: Annotated[str, option(metavar="TEXT", help="The write-up's author.")] = "",
    seed: flags.Seed = 0,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    resume: flags.Resume = None,
    move_limit: flags.MoveLimit = flags.MOVE_SECONDS,
) -> None:
    """Write the data, the plots and a write-up in Markdown and LaTeX."""
    from minogram.lab.extra import require

    require("matplotlib", "lab report")
    from minogram.lab.report import ReportPlan, write_report
    from minogram.lab.study import Hardware

    names, shares = (flags.split(agents), flags.split(added)), flags.read_densities(densities)
    lines = not agents if clue_lines is None else clue_lines
    plan = ReportPlan(
        games, size, seed, *names, shares, lines, title, author, move_limit or math.inf
    )
    with listening(out / "data", resume) as listener:
        write_report(plan, Hardware(jobs, scheduler), listener, out)
    print(f"The write-up is {out / 'report.md'}. For a PDF, run pdflatex report.tex in {out}.")
