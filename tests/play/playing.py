"""Games in the play layer, on a clock that the test moves."""

from minogram.play import modes
from minogram.play.clock import Instant
from minogram.play.modes import DealRequest
from minogram.play.progress import Progress
from minogram.rules import HIDDEN, Move
from minogram.solver import solve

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
    request = DealRequest(**asked)
    found = modes.deal(request, clock().day(), earlier=earlier)
    return modes.begin(
        found, clock(), clock().day(), progress or Progress(), ranked=ranked, request=request
    )


def reveal(timed, clock, *cells):
    for cell in cells:
        timed = timed.batch(timed.game.turn, [Move("reveal", cell)], clock).timed
    return timed


def won(timed, clock, seconds=10):
    """It takes `seconds` from its first reveal."""
    deal = timed.game.deal
    timed = reveal(timed, clock, deal.start if deal and deal.start else (0, 0))
    clock.wait(seconds)
    while not timed.game.over:
        timed = timed.play([Move("reveal", cell) for cell in to_open(timed.game)], clock).timed
    return timed


def to_open(game):
    """The safe cells that a strict game would open now, or any other game ever."""
    if game.rules.strict:
        return sorted(solve(game.position).safe)
    return [cell for cell in game.position.where(HIDDEN) if cell not in game.deal.mines]


def lost(timed, clock):
    timed = timed if timed.game.deal else reveal(timed, clock, (0, 0))
    if timed.game.rules.strict:
        return reveal(timed, clock, timed.game.deal.start).resign(clock()).timed
    while not timed.game.over:
        timed = reveal(timed, clock, min(timed.game.deal.mines))
    return timed
