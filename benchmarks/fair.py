"""The fair dealer: hybrid deals in units, and Expert deals against ms-toollib's."""

import time
from collections import Counter
from dataclasses import replace

import numpy as np

from benchmarks.peer import Peer, unit_seconds
from minogram.fair import UnfairError, dealer_for
from minogram.rules import PRESETS, Deal, Rules

_DEALS = 1000
_START = (3, 3)


def _deal(rules: Rules, index: int) -> tuple[Deal | None, float]:
    began = time.process_time()
    try:
        deal = dealer_for(rules, 1, index).deal(rules, None if rules.has_lines else _START)
    except UnfairError:
        deal = None
    return deal, time.process_time() - began


def _hybrid() -> None:
    deals, seconds = zip(*(_deal(PRESETS["minogram"], at) for at in range(_DEALS)), strict=True)
    units = np.array(seconds) / unit_seconds()
    lines = sorted(Counter(len(deal.lines) for deal in deals).items())
    print(f"minogram: {np.mean(seconds) * 1e3:.1f} ms a deal; {units.mean():.1f} units on average")
    print(f"  and {np.percentile(units, 99):.0f} at the 99th percentile; lines {dict(lines)}")


def _expert() -> None:
    rules = replace(PRESETS["expert"], fair=True)
    ours = np.mean([_deal(rules, at)[1] for at in range(_DEALS)])
    with Peer() as peer:
        answers = [peer.call("laymine_solvable", 16, 30, 99, *_START) for _ in range(_DEALS // 2)]
    theirs = np.mean([answer[1] for answer in answers[1:] if answer])
    times = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms"
    print(f"expert: {times}, {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    _hybrid()
    _expert()
    for mines in (240, 400):
        dense, taken = _deal(Rules(30, 30, mines, fair=True), 0)
        print(f"30 × 30 with {mines} mines: {'dealt' if dense else 'refused'} in {taken:.2f} s")
