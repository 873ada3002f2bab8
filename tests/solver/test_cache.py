import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import minogram
from minogram.solver.kernels.cache import fingerprint

PACKAGE = Path(minogram.__file__).parent


@pytest.mark.parametrize(
    "layer, changed",
    [
        ("solver", "solver/kernels/bits.py"),
        ("solver", "rules/position.py"),
        ("fair", "solver/kernels/few.py"),
        ("fair", "fair/kernels/trial.py"),
        ("agents", "solver/kernels/count.py"),
        ("agents", "agents/safest.py"),
        ("agents", "agents/sapper/ending.py"),
    ],
)
def test_change_in_any_file_under_a_kernel_leaves_its_cache_behind(tmp_path, layer, changed):
    copy = shutil.copytree(PACKAGE, tmp_path / "copy", ignore=shutil.ignore_patterns("*.pyc"))
    assert fingerprint(copy, layer) == fingerprint(PACKAGE, layer)
    with (copy / changed).open("a") as source:
        source.write("# changed\n")
    assert fingerprint(copy, layer) != fingerprint(PACKAGE, layer)


def test_rules_and_random_deals_load_no_numba():
    script = (
        "import sys, minogram, minogram.fair as fair; rules = minogram.preset('expert');"
        "fair.dealer_for(rules).deal(rules, (0, 0)); print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
