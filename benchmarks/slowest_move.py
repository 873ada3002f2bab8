"""SAPPER's slowest move at its default effort, as a Python caller sees it."""

import time
from dataclasses import replace

from minogram.agents import make_agent
from minogram.fair import dealer_for
from minogram.rules import PRESETS, Game, Rules

_GAMES = {
    "Expert": (PRESETS["expert"], 300),
    "random hybrid": (replace(PRESETS["minogram"], fair=False), 200),
    "50 × 50, 700 mines, playing on": (Rules(50, 50, 700, on_mine="continue"), 2),
    "30 × 30, 200 mines, 12 lines": (Rules(30, 30, 200, lines=(12, 12), on_mine="continue"), 3),
}


def _slowest(rules: Rules, index: int) -> float:
    game, agent = Game(rules, dealer_for(rules, 1, index)), make_agent("sapper", 1, rules.opening)
    slowest = 0.0
    while not game.over:
        position, began = game.position, time.process_time()
        move = agent.choose(position)
        slowest = max(slowest, time.process_time() - began)
        game.play(move)
    return slowest


if __name__ == "__main__":
    for name, (chosen, games) in _GAMES.items():
        print(f"{name}: {max(_slowest(chosen, at) for at in range(games)):.3f} s", flush=True)
