import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from minogram import Position, Rules, make_agent, prove, solve
from minogram.fair import UnfairError, dealer_for
from minogram.solver import Budget
from minogram.solver.techniques import route

FILES = Path(__file__).with_name("files")
SLOW_PROOF = Position.parse((FILES / "slow-proof.mine").read_text())
LATTICE = Position.parse((FILES / "lattice-40.mine").read_text())


def overdraft(budget, states):
    return -budget.work_left / Budget(states).work_left


def test_proven_cell_has_a_proof_though_the_budget_ends_before_it_is_pared():
    budget = Budget(400_000)
    proof = prove(SLOW_PROOF, (7, 33), budget=budget)
    assert (proof.mined, proof.pared) == (False, False)
    assert 0 < overdraft(budget, 400_000) < 0.5


def test_steps_to_a_safe_cell_stop_near_the_end_of_the_budget():
    budget = Budget(400_000)
    odds = solve(SLOW_PROOF, budget=budget)
    route(SLOW_PROOF, odds, [(7, 33)], budget)
    assert overdraft(budget, 400_000) < 0.5


def test_calls_draw_on_one_budget_and_then_give_marked_estimates():
    budget = Budget(50_000)
    position = Position.parse("5x1x2\nH1H1H")
    assert solve(position, budget=budget).exact
    assert not any(solve(LATTICE, budget=budget).exact for _ in range(3))
    assert budget.spent
    assert LATTICE.is_hidden(make_agent("sapper").next_reveal(LATTICE, budget=budget))


def test_fair_deal_with_every_line_clued_is_refused_on_one_budget():
    rules, budget = Rules(99, 50, 2475, lines=(149, 149), fair=True), Budget(400_000)
    with pytest.raises(UnfairError, match="2,475 mines"):
        dealer_for(rules, 1, budget=budget).deal(rules, None)
    assert 0 < overdraft(budget, 400_000) < 0.5


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
def test_largest_budget_under_a_memory_cap_still_answers():
    script = (
        "import resource, sys, minogram\n"
        "resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))\n"
        "print(len(minogram.solve(minogram.Position.parse(sys.stdin.read()), budget=10**8).safe))"
    )
    safe = subprocess.check_output([sys.executable, "-c", script], input=str(LATTICE), text=True)
    assert int(safe) == 76


def test_numpy_integer_is_a_budget_and_a_cell():
    position = Position.parse("3x1x1\n1HH")
    assert prove(position, np.array([0, 1]), budget=np.int32(1000)).mined
    assert solve(position, budget=np.int64(1000)).chance((np.int8(0), np.uint8(2))) == 0
