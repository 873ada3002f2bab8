"""The lab's report: data, plots, and a write-up in Markdown and LaTeX. It needs Matplotlib."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from matplotlib import rc_context

from minogram.formats import save
from minogram.lab.folder import make_folder, set_aside
from minogram.lab.report.drawing import position_figure, words_figure
from minogram.lab.report.example import find_example
from minogram.lab.report.findings import Findings, Series
from minogram.lab.report.fonts import families_for, undrawable
from minogram.lab.report.latex import LatexDocument
from minogram.lab.report.plan import ReportPlan
from minogram.lab.report.plots import figure_files, plots, sweep_plot
from minogram.lab.report.write_up import write_up
from minogram.lab.results import Results
from minogram.lab.study import Hardware, Listener
from minogram.lab.words import Announce

__all__ = ["ReportPlan", "sweep_files", "write_report"]


def write_report(plan: ReportPlan, hardware: Hardware, listener: Listener, folder: Path) -> None:
    """Play the plan's study, and write everything under `folder`."""
    study = plan.study()
    make_folder(folder / "plots")
    study.run(
        hardware, listener, folder / "data", partial(_present, plan, folder, listener.announce)
    )


def sweep_files(results: Results, announce: Announce) -> dict[str, bytes]:
    series = Series.having(results)
    with _fonts_for("".join(series.agents), announce):
        return figure_files(sweep_plot(series), "plot")


def _present(
    plan: ReportPlan, folder: Path, announce: Announce, results: Results
) -> dict[str, str]:
    """Write the plots and the write-up, and give the files that go with the data."""
    findings = Findings.of(results)
    example = find_example(plan.seed)
    text = write_up(plan, findings, example)
    latex, has_example = LatexDocument(*text), "basic-inference" in findings.comparisons
    files: dict[str, bytes | str] = {"report.md": text.markdown(), "report.tex": latex.text}
    with _fonts_for("".join(text), announce):
        for name, figure in [
            *plots(findings),
            *[("example", position_figure(example))] * has_example,
        ]:
            files |= figure_files(figure, f"plots/{name}")
        for words, name in latex.drawn.items():
            files[name] = figure_files(words_figure(words), "words")["words.pdf"]
    set_aside(folder, [*files, "report.pdf"], announce)
    for name, content in files.items():
        save(folder / name, content)
    return {"example.mine": str(example.position)} if has_example else {}


@contextmanager
def _fonts_for(text: str, announce: Announce) -> Iterator[None]:
    if missing := undrawable(text):
        announce(f"No font on this machine has {missing[:20]}, so the pictures show boxes instead.")
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)  # of a font with no bold
    # Publishers refuse Matplotlib's default, Type 3 fonts.
    with (
        rc_context({"font.family": families_for(text), "pdf.fonttype": 42}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield
