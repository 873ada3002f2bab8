"""Whether the terminal slows down as a game grows long, or as games grow many.

Times are the processor's. The first is of a piped game of flags, less that of a game with no move.
The second is of opening the saved games, reading the bests, and playing one more game.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from minogram.rules import PRESETS, Move
from minogram.terminal.choices import NewGame, PlayOptions
from minogram.terminal.host import TerminalHost

SIZES = (1_000, 10_000)
REPEATS = 3


def piped_seconds(moves: int) -> float:
    command = [sys.executable, "-m", "minogram", "play", "--preset", "beginner"]
    began = sum(os.times()[2:4])  # the children's
    subprocess.run(command, input=b"f 1 1\n" * moves, stdout=subprocess.DEVNULL, check=True)
    return sum(os.times()[2:4]) - began


def play_one(host: TerminalHost) -> None:
    host.start(NewGame(PRESETS["beginner"], "beginner"))
    host.play(Move("reveal", (4, 4)))
    if not host.game.over:
        host.resign()


def visit_seconds() -> float:
    began = time.process_time()
    host = TerminalHost(PlayOptions())
    host.progress()
    play_one(host)
    return time.process_time() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = f"{folder}/moves"
        none, few, many = (min(map(piped_seconds, [moves] * REPEATS)) for moves in (0, *SIZES))
        print(f"{SIZES[0]:,} moves: {few - none:.2f} s. {SIZES[1]:,} moves: {many - none:.2f} s.")
        print(f"Ten times the moves take {(many - none) / (few - none):.1f} times as long.")
        os.environ["XDG_DATA_HOME"] = f"{folder}/games"
        host, medians = TerminalHost(PlayOptions()), []
        for games in SIZES:
            for _ in range(games - host.progress().totals.played):
                play_one(host)
            medians.append(statistics.median(visit_seconds() for _ in range(10 * REPEATS)))
            print(f"After {games:,} games: {1000 * medians[-1]:.1f} ms.")
        print(f"Ten times the games take {medians[1] / medians[0]:.2f} times as long.")


if __name__ == "__main__":
    main()
