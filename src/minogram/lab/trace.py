"""One game, a move at a time, with what the agent knew and why it moved."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from minogram.agents import Agent
from minogram.coach import Verdict, judge, shortest_proof
from minogram.lab.agent_game import AgentGame, PlayedMove
from minogram.lab.basic_steps import BasicSteps
from minogram.lab.knowledge import KnowledgeBase, knowledge_of


class TracedMove(NamedTuple):
    number: int  # from 1
    turn: PlayedMove
    knowledge: KnowledgeBase
    reason: str
    verdict: Verdict | None  # on a move of a user's agent

    def to_data(self) -> dict[str, Any]:
        position, move, guessed, outcome, faults = self.turn
        return {
            "move": self.number,
            "position": str(position),
            "knowledge": self.knowledge.to_data(),
            "kind": move.kind if move else "leave",
            "cell": move and move.cell,
            "reason": self.reason,
            "guess": guessed,
            "opened": len(outcome.opened),
            "mine": bool(outcome.hit),
            "verdict": self.verdict and self.verdict.verdict,
            "technique": self.verdict and self.verdict.technique,
            "faults": [{"kind": fault.kind, "cell": fault.cell} for fault in faults],
        }


def trace(game: AgentGame) -> Iterator[TracedMove]:
    while not game.game.over:
        turn = game.step()
        knowledge = knowledge_of(game.agent, turn.position)
        verdict, number = None, game.game.turn + (not turn.move)
        if turn.move and not isinstance(game.agent, Agent):
            verdict = judge(turn.position, turn.move, opening=game.game.rules.opening)
        yield TracedMove(number, turn, knowledge, _reason(game.agent, turn, knowledge), verdict)


def _reason(agent: object, turn: PlayedMove, knowledge: KnowledgeBase) -> str:
    """The agent's own words, and for a proven cell the clues that prove it."""
    said = str(getattr(agent, "reason", None) or "The agent gives no reason.")
    cell = turn.move and turn.move.cell
    if not isinstance(agent, Agent) or not cell or cell not in (*knowledge.safe, *knowledge.mined):
        return said
    if single := BasicSteps(turn.position).reasons.get(cell):
        return f"{said} {single}"
    proof = shortest_proof(turn.position, cell)
    return f"{said} {proof.text}" if proof else said
