"""What a deal must ask of its player, and how far a layout is from that."""

from typing import NamedTuple

from minogram.fair.kernels.length import fewest_reveals
from minogram.fair.kernels.trial import NO_TECHNIQUE, Trial, TrialMemory, is_exact_fit
from minogram.jit import inline, kernel
from minogram.solver.kernels.layout import Setup, begin
from minogram.solver.kernels.techniques import CHAIN, MINE_COUNT

UNBOUNDED = 1 << 30


class Band(NamedTuple):
    """A deal takes no step past the technique `hardest`, and in whatever order it is played, at
    least `least_needed` steps of the technique `needed`. If that is a cross step, the harder cross
    steps count too, and a chain counts for them all."""

    hardest: int = MINE_COUNT
    needed: int = NO_TECHNIQUE
    least_needed: int = 0
    most_cross_steps: int = UNBOUNDED
    least_pair_steps: int = 0
    most_pair_steps: int = UNBOUNDED
    least_hard_steps: int = 0
    least_reveals: int = 0  # its 3BV
    most_reveals: int = UNBOUNDED
    most_blocks: int = UNBOUNDED  # in a line's clue
    most_mineless_lines: int = UNBOUNDED
    most_exact_fits: int = UNBOUNDED


@kernel
def has_shape(trying: TrialMemory, setup: Setup, band: Band) -> bool:
    """Whether the layout meets all that can be told without a play."""
    layout, board = trying.layout, trying.board
    if min(band.most_blocks, band.most_mineless_lines, band.most_exact_fits) < UNBOUNDED:
        trying.trial.work += board.spots
        begin(layout, board, setup)
        mineless = exact_fits = most_blocks = 0
        for line in range(board.lines):
            blocks = 0
            for place in range(1, board.pattern_length[line]):
                blocks += board.pattern[line, place]
            exact_fits += is_exact_fit(board, line)
            mineless += blocks == 1 and is_exact_fit(board, line)
            most_blocks = max(most_blocks, blocks)
        if mineless > band.most_mineless_lines or exact_fits > band.most_exact_fits:
            return False
        if most_blocks > band.most_blocks:
            return False
    if band.least_reveals == 0 and band.most_reveals == UNBOUNDED:
        return True
    trying.trial.work += board.spots
    reveals = fewest_reveals(layout, board, trying.trial.flood, setup.flood_ways)
    return band.least_reveals <= reveals <= band.most_reveals


@inline
def steps_short(trial: Trial, band: Band) -> int:
    has_chain = trial.chains and band.needed < CHAIN
    return 0 if has_chain else max(0, band.least_needed - trial.needed_steps)


@inline
def steps_over(trial: Trial, band: Band) -> int:
    pairs = max(0, trial.pair_steps - band.most_pair_steps)
    return pairs + max(0, trial.cross_steps - band.most_cross_steps)


@inline
def has_steps(trial: Trial, band: Band) -> bool:
    if trial.pair_steps < band.least_pair_steps or trial.hard_steps < band.least_hard_steps:
        return False
    return steps_short(trial, band) == 0 and steps_over(trial, band) == 0
