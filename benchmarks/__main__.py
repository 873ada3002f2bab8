"""Run the benchmarks of docs/benchmarks.md one after another, and keep what each prints."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

_COMMANDS = (
    *("install", "solver", "fair", "slowest_move", "lab", "environment"),
    *("load 5", "scale", "stall 6", "erasing", "history"),
    *("latency", "offline", "cursor", "saved_games"),
)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("out", type=Path, help="a folder; what it already holds is not run again")
    parser.add_argument("--envpool", metavar="PYTHON", help="a Python that has envpool")
    asked = parser.parse_args()
    asked.out.mkdir(parents=True, exist_ok=True)
    for name, *arguments in map(str.split, _COMMANDS):
        if not (path := asked.out / f"{name}.txt").exists():
            arguments += [asked.envpool] if name == "environment" and asked.envpool else []
            began, command = time.monotonic(), [sys.executable, "-m", f"benchmarks.{name}"]
            done = subprocess.run([*command, *arguments], stdout=subprocess.PIPE, text=True)
            outcome = "failed" if done.returncode else "done"
            print(f"{done.stdout}-- {name}: {outcome} in {time.monotonic() - began:.0f} s\n")
            if not done.returncode:
                path.write_text(done.stdout)


if __name__ == "__main__":
    main()
