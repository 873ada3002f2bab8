"""Choose between plain prompts and the full screen. Textual is imported only for the second."""

import io
import os
import sys

from minogram.formats import Replay
from minogram.terminal import plain, plain_replay
from minogram.terminal.sitting import Options, Sitting
from minogram.terminal.telling import announce


def play(options: Options, plainly: bool) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a stray byte is a bad answer, and no worse
    if plainly or not _has_screen():
        plain.play(options)
        return
    from minogram.terminal.screen import GameApp

    choice = options.choice
    first = Sitting.start(choice, options.seed, announce) if choice else None
    app = GameApp(options, first)
    try:
        app.run()
    finally:
        if told := app.leave():
            print(told)
    sys.exit(app.return_code)


def show_replay(replay: Replay, plainly: bool, review: bool) -> None:
    if plainly or not _has_screen():
        plain_replay.show(replay, review, pause=_has_person())
        return
    from minogram.terminal.screen import ReplayApp

    app = ReplayApp(replay, review)
    app.run()
    sys.exit(app.return_code)


def _has_person() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _has_screen() -> bool:
    return _has_person() and os.environ.get("TERM") != "dumb"
