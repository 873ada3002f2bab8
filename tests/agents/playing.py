from minogram.agents import Agent
from minogram.fair import dealer_for
from minogram.rules import FLAG, Game


def play(name, rules, seed, index=0, watch=None):
    """A whole game through the Python rules: the game, and the cells that were guessed."""
    game = Game(rules, dealer_for(rules, seed, index))
    agent, guesses = Agent(name, seed, rules.opening, "default", index), []
    while not game.over:
        position = game.position
        move = agent.choose(position)
        if watch:
            watch(game, agent, move)
        if agent.reason.startswith("No cell is proven safe"):
            guesses.append(move.cell)
        assert game.play(move).changed
    return game, guesses


def identified(game):
    """The mines flagged, and those still hidden once every safe cell is open."""
    position, mines = game.position, game.deal.mines
    cleared = all(cell in mines for cell in position.grid if position.is_hidden(cell))
    return sum(position[mine] == FLAG or (cleared and position.is_hidden(mine)) for mine in mines)
