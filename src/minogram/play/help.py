"""Help, the review and the analyser, as pure jobs that give JSON values within a budget.

A front end first stores that a game was helped, and may then run the job in any thread.
"""

from functools import partial
from itertools import islice
from typing import Any

from minogram import coach
from minogram.agents import AGENTS, DEFAULT_AGENT, make_agent
from minogram.agents.sapper.learned import fitted_weights, opening_book
from minogram.coach.hints import marked_start, sure_start
from minogram.coach.names import naming
from minogram.coach.odds import chance_text
from minogram.rules import FLAG, Cell, Game, Line, Move, Position, cell_name
from minogram.solver import DEFAULT_BUDGET, Budget
from minogram.text import Message, _, joined

Data = dict[str, Any]

# A page of a review holds a position for each move, so a larger board gets fewer moves a page.
REVIEW_PAGE_MOVES = 50
_REVIEW_PAGE_CELLS = 100_000
_TALLY_CELLS = 3_000_000  # of the positions before the reveals and chords


def preload() -> None:
    """Read what the default agent has learned, so that its first move need not."""
    fitted_weights()
    opening_book()


def hint(game: Game, budget: Budget) -> Data:
    return {"turn": game.turn, **coach.hint_for(game, budget=budget).to_data()}


def steps_in_words(hint: Data) -> list[Data]:
    """A hint without its step of where to look. The first that is left names the technique."""
    first, *rest = (step for step in hint["steps"] if step["stage"] != "look")
    return [first | {"text": joined(naming(hint["technique"]), first["text"])}, *rest]


def odds(game: Game, budget: Budget) -> Data:
    return {"turn": game.turn, **coach.odds_for(game, budget=budget)}


def chance_at(odds: Data, cell: Cell) -> Message:
    """What `odds` gave for one hidden cell, in words."""
    if list(cell) in odds["safe"]:
        return _("{cell} is safe.", cell=cell_name(cell))
    if list(cell) in odds["mined"]:
        return _("{cell} is a mine.", cell=cell_name(cell))
    chance = chance_text(odds["probabilities"][cell[0]][cell[1]], odds["exact"])
    return _("The chance of a mine at {cell} is {chance}.", cell=cell_name(cell), chance=chance)


def finished_blocks(position: Position) -> dict[Line, tuple[bool, ...]]:
    """Which blocks of each line clue are certainly open. Showing them does not count as help."""
    return coach.ticked(position)


def agents() -> Data:
    return {"agents": list(AGENTS), "default": DEFAULT_AGENT}


def checked_agent(name: str | None) -> str:
    make_agent(name or DEFAULT_AGENT)
    return name or DEFAULT_AGENT


def agent_move(game: Game, name: str, budget: Budget) -> Data:
    """The move that an agent would make. The caller plays it, or not."""
    position, start = game.position, marked_start(game)
    if start and sure_start(position, game.rules.opening, start):  # an agent sees no mark
        move = Move("unflag" if position[start] == FLAG else "reveal", start)
        reason: str = _("The deal marks its start.")
    else:
        agent = make_agent(name, opening=game.rules.opening)
        move, reason = agent.choose(position, budget=budget), agent.reason
    kind, cell = move
    return {"turn": game.turn, "agent": name, "kind": kind, "cell": cell, "reason": reason}


def review_page(game: Game, start: int, budget: Budget) -> Data:
    count = max(1, min(REVIEW_PAGE_MOVES, _REVIEW_PAGE_CELLS // len(game.rules.grid)))
    verdicts = coach.review(
        game.rules, game.deals, game.moves, start=start, stop=start + count, budget=budget
    )
    return {"total": game.turn, "moves": [verdict.to_data() for verdict in verdicts]}


def verdict(game: Game, move: Move, budget: Budget) -> Data:
    """One move of a review, on the game as it stood before that move."""
    return coach.play_and_judge(game.copy(), move, budget).to_data()


def tally(game: Game, budget: Budget | None = None) -> Data:
    """The review in one line, and the `cause` of a loss.

    On a `budget`, it is not `complete` if the game is too long for one request.
    """
    review = partial(
        coach.review, game.rules, game.deals, game.moves, budget=budget or DEFAULT_BUDGET
    )
    is_lost = game.status == "lost" and not game.resigned
    cause = next(review(start=game.turn - 1)).cause if is_lost else None
    most = _TALLY_CELLS // max(len(game.rules.grid), 1000) if budget else None
    counted, judged = coach.Tally(), 0
    for each in islice(review(flags=False), most):
        counted.add(each)
        judged = each.turn + 1
    is_cut = any(move.kind in ("reveal", "chord") for move in game.moves[judged:])
    rest = _("That is up to move {turn}.", turn=judged) if is_cut else None
    told = {
        "complete": not rest,
        "text": counted.text.then(rest),
        "cause": cause and cause.to_data(),
    }
    hardest = {"hardest": counted.hardest, "hardest_text": None if rest else counted.hardest_text}
    return counted.counts | hardest | told


def analysis(position: Position, cell: Cell | None, budget: Budget) -> Data:
    """A position's odds and one cell's proof, or the clues in conflict."""
    return {"position": str(position), **coach.analyse(position, cell, budget=budget)}
