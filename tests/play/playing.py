"""Games in the play layer, on a clock that the test moves."""

from minogram.play import modes
from minogram.play.clock import Instant
from minogram.play.modes import DealRequest
from minogram.play.progress import Progress
from minogram.rules import Move

DAY = 86_400
NOON = 1_769_860_800.0  # on 2026-01-31


class FakeClock:
    def __init__(self, wall=NOON):
        self.now = Instant(wall, "one boot", 0.0)

    def __call__(self):
        return self.now

    def wait(self, seconds):
        self.now = Instant(self.now.wall + seconds, self.now.boot, self.now.elapsed + seconds)


def dealt(clock, progress=None, earlier=None, ranked=False, **asked):
    found = modes.deal(DealRequest(**asked), clock().day(), earlier=earlier)
    return modes.begin(found, clock(), clock().day(), progress or Progress(), ranked=ranked)


def reveal(timed, clock, *cells):
    for cell in cells:
        timed = timed.batch(timed.game.turn, [Move("reveal", cell)], clock).timed
    return timed


def won(timed, clock, seconds=10):
    """It takes `seconds` from its first reveal."""
    deal = timed.game.deal
    timed = reveal(timed, clock, deal.start if deal and deal.start else (0, 0))
    clock.wait(seconds)
    for cell in timed.game.rules.grid:
        if not timed.game.over and cell not in timed.game.deal.mines:
            timed = reveal(timed, clock, cell)
    return timed


def lost(timed, clock):
    timed = timed if timed.game.deal else reveal(timed, clock, (0, 0))
    while not timed.game.over:
        timed = reveal(timed, clock, min(timed.game.deal.mines))
    return timed
