"""Games on a `TerminalHost`, as a front end would play them."""

from minogram.play.clock import system_clock
from minogram.rules import PRESETS, Move
from minogram.terminal.choices import NewGame, PlayOptions, Resume
from minogram.terminal.host import TerminalHost
from tests.play.playing import to_open


def new(preset, grade=None):
    return NewGame(PRESETS[preset], preset, grade)


def started(choice=None, clock=system_clock, **options):
    """Each host stands for a terminal of its own."""
    host = TerminalHost(PlayOptions(choice, **options), clock)
    if choice:
        host.start(choice)
    return host


def resumed(index=0, **options):
    return started(Resume(unfinished()[index].id), **options)


def unfinished():
    return started().records()


def reveal(host, *cells):
    for cell in cells:
        host.play(Move("reveal", cell))
    return host


def win(host, seconds=0):
    """On a fake clock, it takes `seconds` from the first reveal."""
    reveal(host, host.game.deal.start if host.game.deal else (4, 4))
    if seconds:
        host.clock.wait(seconds)
    while not host.game.over:
        reveal(host, to_open(host.game)[0])
    return host


def lose(host):
    reveal(host, host.game.deal.start if host.game.deal else (4, 4))
    return reveal(host, min(host.game.deal.mines))
