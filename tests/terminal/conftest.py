import io

import pytest

from minogram.terminal import plain
from minogram.terminal.sitting import Options


@pytest.fixture
def prompts(monkeypatch, capsys):
    """Play at the plain prompts, with one answer an argument, and give all that was printed."""

    def run(*answers, **options):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in answers)))
        plain.play(Options(**options))
        return capsys.readouterr().out

    return run
