"""Choose between plain prompts and the full screen. Textual is imported only for the second."""

import errno
import io
import os
import sys
from typing import NoReturn

from minogram.formats import Replay
from minogram.terminal import plain_replay, wording
from minogram.terminal.choices import PlayOptions
from minogram.terminal.hang_up import discard_output, on_hang_up
from minogram.terminal.host import TerminalHost
from minogram.terminal.plain import PlainGame
from minogram.terminal.prompts import Prompts
from minogram.text import ENGLISH, Language, _


def play(options: PlayOptions, plainly: bool, language: Language) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a stray byte is a bad answer, and no worse
    host, prompts = TerminalHost(options), Prompts(language, has_person())
    front_end = _plain if plainly or not _has_screen() else _full_screen
    with on_hang_up(None):  # nothing may come between the end of play and the replay's writing
        try:
            farewell = front_end(host, prompts)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            farewell = ""
        finally:
            told = host.leave()
            if prompts.has_person and not has_person():
                discard_output()
        prompts.say(told, farewell)


def show_bests(language: Language) -> None:
    host, prompts = TerminalHost(PlayOptions()), Prompts(language, has_person())
    prompts.say(host.news())
    prompts.show(wording.bests(host.progress(), host.clock().local_day))


def show_replay(replay: Replay, plainly: bool, review: bool) -> None:
    if plainly or not _has_screen():
        plain_replay.show(replay, review, Prompts(ENGLISH, has_person()))
        return
    from minogram.terminal.screen import ReplayApp

    app = ReplayApp(replay, review)
    app.run()
    sys.exit(app.return_code)


def has_person() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _plain(host: TerminalHost, prompts: Prompts) -> str:
    try:
        with on_hang_up(_interrupt):
            if PlainGame(host, prompts).run():
                return ""
    except KeyboardInterrupt:
        print()
    return _("Goodbye.")


def _full_screen(host: TerminalHost, prompts: Prompts) -> str:
    from minogram.terminal.screen import GameApp

    if host.options.choice:
        with on_hang_up(_interrupt):
            host.start(host.options.choice)
    app = GameApp(host, prompts.language)
    with on_hang_up(app.hang_up):
        app.run()
    if app.return_code:
        sys.exit(app.return_code)
    return ""


def _interrupt() -> NoReturn:
    raise KeyboardInterrupt


def _has_screen() -> bool:
    return has_person() and os.environ.get("TERM") != "dumb"
