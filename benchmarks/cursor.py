"""How long the full-screen game takes to answer a key, on the largest board and on the smallest.

Each time runs from writing the key to a pseudo-terminal until the new place has been drawn. The
cursor goes down and across the board and back, so on the large one most moves also scroll.
"""

import os
import statistics
import sys
import tempfile
import time

import pexpect  # type: ignore[import-untyped]

WINDOW = (40, 120)
MOVES = 192
KEYS = {"j": (1, 0), "l": (0, 1), "k": (-1, 0), "h": (0, -1)}


def milliseconds(rows: int, cols: int, folder: str) -> list[float]:
    arguments = ["-m", "minogram", "play", "--rows", str(rows), "--cols", str(cols), "--seed", "1"]
    environment = os.environ | {"TERM": "xterm-256color", "XDG_DATA_HOME": folder}
    game = pexpect.spawn(sys.executable, arguments, env=environment, dimensions=WINDOW, timeout=60)
    game.delaybeforesend = None
    game.expect_exact("row 1, col 1")
    game.send(" ")
    lap = "j" * (rows - 1) + "l" * (cols - 1) + "k" * (rows - 1) + "h" * (cols - 1)
    row, col, times = 1, 1, []
    for key in lap * -(-MOVES // len(lap)):
        row, col = row + KEYS[key][0], col + KEYS[key][1]
        time.sleep(0.03)  # a held key repeats about this fast
        began = time.perf_counter()
        game.send(key)
        game.expect(rf"row {row}, col {col}\D")
        times.append(1000 * (time.perf_counter() - began))
    game.send("q")
    game.expect(pexpect.EOF)
    return times


def main() -> None:
    medians = []
    with tempfile.TemporaryDirectory() as folder:
        for rows, cols in ((9, 9), (99, 50)):
            times = milliseconds(rows, cols, folder)
            medians.append(statistics.median(times))
            slow = statistics.quantiles(times, n=20)[-1]
            print(f"{rows} x {cols}: median {medians[-1]:.1f} ms, 95th percentile {slow:.1f} ms")
    print(f"The large board takes {medians[1] / medians[0]:.2f} times as long.")


if __name__ == "__main__":
    main()
