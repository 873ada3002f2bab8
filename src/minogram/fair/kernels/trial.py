"""Play a layout as a careful person would, always taking the easiest step that there is.

A play that is asked for no technique names none, and takes steps of one size in any order. Seeded
deals rest on that order, because a count that runs out of states finds no step.
"""

from typing import NamedTuple

from minogram.fair.kernels.length import FloodMarks
from minogram.jit import inline, kernel
from minogram.jit.bits import lowest_bit
from minogram.solver.kernels.board import SAFE, UNKNOWN, SolverBoard, SpotInts, settle, show
from minogram.solver.kernels.count import count_all
from minogram.solver.kernels.layout import Layout, Setup, begin, face
from minogram.solver.kernels.lines import CAN_BE_SAFE, cost_of_trace, line_spot, trace
from minogram.solver.kernels.meter import charge, is_spent
from minogram.solver.kernels.single import follow_numbers, follow_single_clues
from minogram.solver.kernels.small_proofs import find_small_proof
from minogram.solver.kernels.techniques import (
    CHAIN,
    EXACT_FIT,
    MINE_COUNT,
    QUESTION_AND_NUMBER,
    QUESTION_STEERS_LINE,
    SUBSET,
    Findings,
    find_by_pair,
    find_steps,
)
from minogram.solver.kernels.verdicts import settle_verdicts
from minogram.solver.kernels.workspace import EXACT, Arena, Network

NEAR_THE_END = 8  # the mine total, or any number of clues, may be used once this few are unknown
NO_TECHNIQUE = MINE_COUNT + 1


class Trial:
    hardest: int  # the technique; a chain has at most three clues until near the end
    needed: int  # the easiest technique that the band asks for, or NO_TECHNIQUE
    explores: int  # whether a needed step may be of any technique of two clues that is allowed
    picks: SpotInts  # by needed step: which of its options to take
    options: SpotInts
    flood_ways: int
    start: int
    pair_steps: int
    cross_steps: int
    hard_steps: int  # of three clues, or the mine total
    chains: int  # of three clues
    needed_steps: int
    unknown_at_need: int  # when the techniques that are easier than `needed` first got stuck
    named_steps: int
    techniques: SpotInts  # of each named step
    settled_before: SpotInts
    work: int  # in spots visited; the solver counts its own states
    most_work: int
    opened: int  # how far down the board's settled cells have been opened
    targets: SpotInts  # cells that all the clues together settle
    target_count: int
    found: Findings
    flood: FloodMarks


class TrialMemory(NamedTuple):
    layout: Layout
    board: SolverBoard
    net: Network
    trial: Trial


@kernel
def play(memory: TrialMemory, arena: Arena, setup: Setup, first: int) -> int:
    """How many safe cells are left hidden when no step is left."""
    layout, board, trial = memory.layout, memory.board, memory.trial
    begin(layout, board, setup)
    trial.pair_steps = trial.cross_steps = trial.hard_steps = trial.chains = trial.opened = 0
    trial.needed_steps = trial.named_steps = trial.unknown_at_need = 0
    trial.flood_ways = setup.flood_ways if trial.needed < SUBSET else 0
    trial.work += 4 * board.spots
    trial.start = _start_from_lines(memory) if layout.line_count else first
    if trial.start:
        settle(board, trial.start, 0)
        _take_easy_steps(memory)
        while board.unknown > board.mines_left and not is_over(memory):
            if not (_take_named_step(memory) or _take_harder_steps(memory, arena)):
                break
    trial.unknown_at_need = trial.unknown_at_need or board.unknown
    charge(memory.net.meter, 20 * board.spots + 50 * board.settled_count)
    return board.unknown - board.mines_left


@inline
def is_over(memory: TrialMemory) -> bool:
    given_up = memory.trial.work + 4 * memory.net.used.epoch > memory.trial.most_work
    return given_up or is_spent(memory.net.meter)


@inline
def _start_from_lines(memory: TrialMemory) -> int:
    """A spot that one line's clue proves safe, an empty one if possible, or 0."""
    layout, board, start = memory.layout, memory.board, 0
    for line in range(board.lines):
        if memory.trial.hardest > EXACT_FIT or is_exact_fit(board, line):
            trace(board, line)
            charge(memory.net.meter, cost_of_trace(board, line))
            for at in range(board.line_length[line]):
                spot = line_spot(board, line, at)
                if board.values[at] == CAN_BE_SAFE:
                    if layout.number[spot] == 0:
                        return spot
                    start = start or spot
    return start


@inline
def is_exact_fit(board: SolverBoard, line: int) -> bool:
    return board.pattern_length[line] in (1, board.line_length[line] + 2)


@kernel
def _take_easy_steps(memory: TrialMemory) -> None:
    """Open what is safe, and take the steps of one clue unless the band tells those apart."""
    board, trial = memory.board, memory.trial
    _open_settled(memory)
    while trial.needed >= SUBSET:
        follow_numbers(board)
        if trial.opened == board.settled_count:
            trial.work += 8 * board.lines * board.stride
            follow_single_clues(board, memory.net.meter)
            if trial.opened == board.settled_count:
                return
        _open_settled(memory)


@inline
def _open_settled(memory: TrialMemory) -> None:
    layout, board, trial = memory.layout, memory.board, memory.trial
    while trial.opened < board.settled_count:
        spot = board.settled[trial.opened]
        trial.opened += 1
        if board.known[spot] == SAFE:
            show(board, spot, face(layout, board, spot))
            ways = board.around[spot] & trial.flood_ways * (layout.number[spot] == 0)
            while ways:
                settle(board, spot + board.steps[lowest_bit(ways)], 0)
                ways &= ways - 1


@kernel
def _take_named_step(memory: TrialMemory) -> bool:
    """Take the first step of the easiest technique, or all its steps if they have one clue."""
    board, net, trial, found = memory.board, memory.net, memory.trial, memory.trial.found
    if trial.needed == NO_TECHNIQUE:
        return False
    found.count, found.enough = 0, not trial.explores
    is_wide = trial.explores and is_cross(trial.needed)
    trial.work += board.spots
    for technique in range(SUBSET * (trial.needed >= SUBSET), min(trial.hardest + 1, CHAIN)):
        if not found.count or (is_wide and _is_needed(trial, found.techniques[0])):
            find_steps(board, net, found, technique)
    if not found.count:
        return False
    is_pair, at = found.techniques[0] >= SUBSET, 0
    if _is_needed(trial, found.techniques[0]):
        trial.options[trial.needed_steps] = found.count if is_pair else 1
        at = trial.picks[trial.needed_steps]
    _name_step(memory, found.techniques[at])
    if is_pair:
        trial.pair_steps, found.count = trial.pair_steps + 1, 0
        find_by_pair(board, net, found, found.first_clues[at], found.second_clues[at])
    for at in range(found.count):
        settle(board, found.spots[at], found.mined[at])
    _take_easy_steps(memory)
    return True


@inline
def _name_step(memory: TrialMemory, technique: int) -> None:
    board, trial = memory.board, memory.trial
    trial.techniques[trial.named_steps] = technique
    trial.settled_before[trial.named_steps] = board.settled_count
    trial.named_steps += 1
    trial.cross_steps += is_cross(technique)
    if _is_needed(trial, technique) or technique == CHAIN >= trial.needed:
        trial.unknown_at_need = trial.unknown_at_need or board.unknown
    trial.needed_steps += _is_needed(trial, technique)


@inline
def _is_needed(trial: Trial, technique: int) -> bool:
    return technique == trial.needed or QUESTION_AND_NUMBER <= trial.needed < technique < CHAIN


@inline
def is_cross(technique: int) -> bool:
    return QUESTION_AND_NUMBER <= technique <= QUESTION_STEERS_LINE


@kernel
def _take_harder_steps(memory: TrialMemory, arena: Arena) -> bool:
    board, net, trial = memory.board, memory.net, memory.trial
    least, most = 2 + (trial.needed != NO_TECHNIQUE), 2 + (trial.hardest >= CHAIN)
    if trial.hardest < SUBSET or least > most:
        return False
    _find_targets(memory, arena)
    before = board.unknown
    for size in range(least, most + 1):
        for at in range(trial.target_count):
            spot = trial.targets[at]
            if board.known[spot] == UNKNOWN and find_small_proof(board, net, arena, spot, size):
                trial.chains += size > 2
                _take_step(memory, CHAIN if size > 2 else SUBSET)
                if size > 2:
                    break
        if board.unknown < before:
            return True
    if trial.hardest == MINE_COUNT and before <= NEAR_THE_END:
        use_total = trial.target_count == 0
        if count_all(board, net, arena, use_total) == EXACT and _proves_any(net):
            _take_step(memory, MINE_COUNT if use_total else CHAIN)
    return board.unknown < before


@inline
def _proves_any(net: Network) -> bool:
    proves = False
    for box in range(net.boxes.count):
        proves |= net.boxes.size[box] > 0 and net.answer.verdict[box] != UNKNOWN
    return proves


@inline
def _find_targets(memory: TrialMemory, arena: Arena) -> None:
    """Only a cell that all the clues settle is worth a search for a few that do."""
    net, trial = memory.net, memory.trial
    trial.target_count = 0
    trial.work += memory.board.spots // 4
    if count_all(memory.board, net, arena, 0) == EXACT:
        for box in range(1, net.boxes.count):
            trial.targets[trial.target_count] = net.boxes.first_cell[box]
            trial.target_count += net.answer.verdict[box] != UNKNOWN


@inline
def _take_step(memory: TrialMemory, technique: int) -> None:
    """Settle what the latest count proved."""
    trial = memory.trial
    if trial.needed != NO_TECHNIQUE:
        trial.options[trial.needed_steps] = 1
        _name_step(memory, technique)
    settle_verdicts(memory.board, memory.net)
    trial.hard_steps += technique >= CHAIN
    trial.pair_steps += technique < CHAIN
    _take_easy_steps(memory)
