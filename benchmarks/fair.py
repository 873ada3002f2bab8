"""The fair dealer: hybrid deals, where their cross steps fall, and Expert against ms-toollib."""

import time
from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np

from benchmarks.peer import Peer
from minogram.fair import Band, FairDealer, UnfairError, dealer_for
from minogram.fair.bands import RANKED_BANDS, band_for
from minogram.rules import HIDDEN, PRESETS, Deal, Rules
from minogram.rules.stream import Stream
from minogram.solver import CROSS_STEPS, Budget

_DEALS = 1000
_START = (3, 3)


def _deal(rules: Rules, index: int, **choice: Any) -> tuple[Deal | None, float]:
    began = time.process_time()
    try:
        dealer = dealer_for(rules, 1, index, budget=Budget.for_request(), **choice)
        deal = dealer.deal(rules, None if rules.has_lines else _START)
    except UnfairError:
        deal = None
    return deal, time.process_time() - began


def _hybrid(name: str) -> None:
    """The baseline is a deal of the same two-clue steps and 3BV that need not cross."""
    rules, band = PRESETS[name], RANKED_BANDS[name]
    plain = band._replace(needed=Band().needed, least_needed=0)
    timed = [(_deal(rules, at, preset=name), _deal(rules, at, band=plain)) for at in range(_DEALS)]
    ours, baseline = (np.array([pair[side][1] for pair in timed]) * 1e3 for side in (0, 1))
    lines = Counter(len(deal.lines) if deal else "refused" for (deal, _), _ in timed)
    slow, unit = np.percentile(ours, 99), baseline.mean()
    print(f"{name}: {ours.mean():.1f} ms a deal, or {ours.mean() / unit:.1f} times the baseline's")
    print(f"  {unit:.1f}; {slow:.0f} ms or {slow / unit:.0f} times at the 99th percentile")
    print(f"  lines: {dict(sorted(lines.items(), key=str))}")


def _cross_steps(name: str) -> None:
    rules, firsts, lasts, kinds = PRESETS[name], [], [], Counter[str]()
    for index in range(_DEALS // 5):
        dealer = FairDealer(Stream(1, index), band_for(rules, name, None))
        steps = [step for step in dealer.deal_with_steps(rules, None)[1] if step[0] in CROSS_STEPS]
        unknown = [100 * position.cells.count(HIDDEN) / len(rules.grid) for _, position in steps]
        firsts.append(unknown[0])
        lasts.append(unknown[-1])
        kinds.update(technique for technique, _ in steps)
    early, each = np.mean(np.array(firsts) >= 25), kinds.total() / len(firsts)
    print(f"  {each:.1f} cross steps: {dict(kinds.most_common())}")
    print(f"  cells unknown: a median of {np.median(firsts):.0f}% at the first, and", end=" ")
    print(f"{np.median(lasts):.0f}% at the last; 25% or more at the first in {early:.0%} of deals")


def _expert() -> None:
    rules = replace(PRESETS["expert"], fair=True)
    ours = np.mean([_deal(rules, at)[1] for at in range(_DEALS)])
    with Peer() as peer:
        answers = [peer.call("laymine_solvable", 16, 30, 99, *_START) for _ in range(_DEALS // 2)]
    theirs = np.mean([answer[1] for answer in answers[1:] if answer])
    times = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms"
    print(f"expert: {times}, {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    _deal(PRESETS["mini"], 0)
    for preset in RANKED_BANDS:
        _hybrid(preset)
        _cross_steps(preset)
    _expert()
    for mines in (240, 400):
        dense, taken = _deal(Rules(30, 30, mines, fair=True), 0)
        print(f"30 × 30 with {mines} mines: {'dealt' if dense else 'refused'} in {taken:.2f} s")
