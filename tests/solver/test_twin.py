import os
import subprocess
import sys

from tests.solver.twin import compare


def test_odds_equal_brute_force_on_small_positions_of_every_kind():
    assert 200 < compare(range(4000)) < 800  # some of them fit no layout


def test_odds_equal_brute_force_with_the_compiler_off():
    script = "from tests.solver.twin import compare; print(compare(range(4000, 6000)))"
    done = subprocess.run(
        [sys.executable, "-W", "error", "-c", script],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert 100 < int(done.stdout) < 400
