"""The coach's routes: hints, odds, an agent's move, the review and the analyser.

The solver and the agents are imported inside the jobs, so that the server starts without Numba.
"""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Base64Bytes, BaseModel, Field, StrictBool, StrictInt

from minogram import coach
from minogram.event.limits import SOLVER_BUDGET
from minogram.formats import read_position
from minogram.rules import Cell, Game, Position, PositionError, cell_name
from minogram.server.refusals import REFUSALS
from minogram.server.visitor import Visitor

router = APIRouter(prefix="/api", tags=["coach"], responses=REFUSALS)

Data = dict[str, Any]

# A page of a review holds a position for each move, so a larger board gets fewer moves a page.
REVIEW_PAGE_MOVES = 50
REVIEW_PAGE_CELLS = 100_000


class Ask(BaseModel):
    unrank: StrictBool = Field(False, description="Consent to a ranked game becoming unranked.")


class AskAgent(Ask):
    agent: str | None = Field(None, max_length=40)


class Analysis(BaseModel):
    position: str = ""
    position_base64: Base64Bytes | None = None
    cell: tuple[StrictInt, StrictInt] | None = Field(None, description="A cell to prove.")


@router.post("/games/{game_id}/hint")
async def hint(game_id: str, body: Ask, visitor: Visitor) -> Data:
    coaching, token = visitor.event.coaching, visitor.token
    coaching.require_agents()
    game = await coaching.live_game(token, game_id, unrank=body.unrank)
    found = await coaching.work(token, coach.hint_for, game, budget=SOLVER_BUDGET)
    return {"turn": game.turn, **found.to_data()}


@router.post("/games/{game_id}/odds")
async def odds(game_id: str, body: Ask, visitor: Visitor) -> Data:
    coaching, token = visitor.event.coaching, visitor.token
    game = await coaching.live_game(token, game_id, unrank=body.unrank)
    return {"turn": game.turn, **await coaching.work(token, _odds, game.position)}


@router.get("/agents")
async def agents(visitor: Visitor) -> Data:
    visitor.event.coaching.require_agents()
    from minogram.agents import AGENTS, DEFAULT_AGENT

    return {"agents": list(AGENTS), "default": DEFAULT_AGENT}


@router.post("/games/{game_id}/agent")
async def agent_move(game_id: str, body: AskAgent, visitor: Visitor) -> Data:
    """The move that an agent would make. The caller plays it, or not."""
    coaching, token = visitor.event.coaching, visitor.token
    coaching.require_agents()
    from minogram.agents import DEFAULT_AGENT, make_agent

    name = body.agent or DEFAULT_AGENT
    make_agent(name)  # an unknown name is refused before the game pays for help
    game = await coaching.live_game(token, game_id, unrank=body.unrank)
    agent = make_agent(name, opening=game.rules.opening)
    kind, cell = await coaching.work(token, agent.choose, game.position)
    return {"turn": game.turn, "agent": name, "kind": kind, "cell": cell, "reason": agent.reason}


@router.get("/games/{game_id}/review")
async def review(game_id: str, visitor: Visitor, start: Annotated[int, Query(ge=0)] = 0) -> Data:
    """A verdict on each move of a finished game, a page at a time."""
    coaching, token = visitor.event.coaching, visitor.token
    game = await coaching.finished_game(token, game_id)
    return {"total": game.turn, "moves": await coaching.work(token, _review_page, game, start)}


@router.post("/analysis")
async def analysis(body: Analysis, visitor: Visitor) -> Data:
    """A position's odds and one cell's proof, or the clues in conflict."""
    coaching, token = visitor.event.coaching, visitor.token
    position = read_position(body.position_base64 or body.position)
    if body.cell and body.cell not in position.grid:
        raise PositionError(f"The position has no {cell_name(body.cell)}.")
    await coaching.check_analysis(token, position)
    return await coaching.work(token, _analysis, position, body.cell)


def _odds(position: Position) -> Data:
    from minogram.solver import solve

    return coach.odds_data(solve(position, budget=SOLVER_BUDGET))


def _review_page(game: Game, start: int) -> list[Data]:
    count = max(1, min(REVIEW_PAGE_MOVES, REVIEW_PAGE_CELLS // len(game.rules.grid)))
    verdicts = coach.review(
        game.rules, game.deals, game.moves, start=start, stop=start + count, budget=SOLVER_BUDGET
    )
    return [verdict.to_data() for verdict in verdicts]


def _analysis(position: Position, cell: Cell | None) -> Data:
    from minogram.solver import ContradictionError

    answer: Data = {"position": str(position), "odds": None, "proof": None, "conflict": None}
    try:
        answer["odds"] = _odds(position)
    except ContradictionError as error:
        cells, lines, total = error.clues.cells, error.clues.lines, error.clues.total
        conflict = coach.Step("why", str(error), cells=cells, lines=lines, total=total)
        return answer | {"conflict": conflict.to_data()}
    if cell and position.is_hidden(cell):
        proof = coach.explain(position, cell, budget=SOLVER_BUDGET)
        answer["proof"] = proof and proof.to_data()
    return answer
