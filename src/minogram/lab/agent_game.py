"""One agent in one game, played through the rules a move at a time, scored and audited."""

import operator
import reprlib
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from minogram.agents import Agent
from minogram.game import mines_identified, on_board
from minogram.lab.audit import LEFT_EARLY, Audit, Auditor, Fault
from minogram.lab.courses import Claim, CourseAgent
from minogram.lab.errors import BreachError, FaultError
from minogram.lab.experiment import AgentName, Experiment
from minogram.lab.limits import Place, pulse
from minogram.lab.user_agents import UserAgent, describe
from minogram.rules import EXPOSED, FLAG, Cell, Game, Move, MoveError, Outcome, Position
from minogram.rules.names import why_ignored
from minogram.rules.stream import AGENT, Stream
from minogram.solver import TECHNIQUES
from minogram.text.english import count

_Answer = TypeVar("_Answer")
_IDLE_MOVES_A_CELL = 4  # ample to flag and unflag every cell


class GameResult(NamedTuple):
    won: int
    score: int  # the mines safely identified
    guesses: int
    wrong_flags: int


class PlayedMove(NamedTuple):
    position: Position  # before the move
    move: Move | None  # None where a course's agent stops
    guessed: bool
    outcome: Outcome
    faults: list[Fault]


class AgentGame:
    """Game `index` of an experiment. A built-in agent plays it just as it does in compiled code."""

    def __init__(self, experiment: Experiment, agent: AgentName, index: int) -> None:
        rules, seed, effort = experiment.rules, experiment.seed, experiment.effort
        self.game = Game(rules, experiment.dealer(index))
        if experiment.board and experiment.board.first_reveal:
            self.game.play(experiment.board.first_reveal)
        self._index, self._command = index, experiment.trace_command(agent, index)
        again = f"To watch it, run {self._command}"
        if isinstance(agent, UserAgent) and agent.maker:  # the command cannot name this class
            again = f"To try it again, play minogram.Game.new(rules, seed={seed}, index={index})."
        self._place = Place(f"In game {index} of seed {seed}, {agent}", again)
        self.course = agent.course if isinstance(agent, UserAgent) else None
        self.audit, self._is_audited = Audit(), isinstance(agent, UserAgent)
        self._forget()
        self._guesses = self._stepped_on = self._idle = 0
        self.agent: Any
        if isinstance(agent, UserAgent):
            own_seed = Stream(seed, index, AGENT).below(2**32)
            self.agent = self._ask(lambda: agent.make(rules, own_seed, effort))
        else:
            self.agent = Agent(agent, seed, rules.opening, effort, index)

    def finish(self) -> GameResult:
        while not self.game.over:
            self.step()
        pulse(None)
        return self.result()

    def step(self) -> PlayedMove:
        position, number = self.game.position, self.game.turn + 1
        protected = self.game.deal is None  # only a protected first reveal comes before the deal
        answer, move, outcome = self._ask(lambda: self.agent.choose(position)), None, Outcome()
        if answer is None and isinstance(self.agent, CourseAgent):
            self.game.resign()
        else:
            outcome = self._play(move := self._read(answer))
        guessed = move is not None and not protected and self._is_guess(position, move)
        found = self._faults(position, move, guessed) if self._is_audited else []
        again = f"{self._command} --until {number}"
        faults = [Fault(k, self._index, number, str(position), cell, again) for k, cell in found]
        for fault in faults:
            self.audit.counts[fault.kind] += 1
            self.audit.firsts.setdefault(fault.kind, fault)
        self._guesses += guessed
        self._stepped_on += len(outcome.hit)
        if outcome.reshuffled:
            self._forget()
        return PlayedMove(position, move, guessed, outcome, faults)

    def result(self) -> GameResult:
        game, mines = self.game, self.game.deals[-1].mines
        wrong_flags = sum(cell not in mines for cell in game.position.where(FLAG))
        score = mines_identified(game, self._stepped_on)
        return GameResult(game.status == "won", score, self._guesses, wrong_flags)

    def _forget(self) -> None:
        self._proven: set[Cell] = set()
        self._auditor = Auditor(self.course.expected if self.course else TECHNIQUES)

    def _is_guess(self, position: Position, move: Move) -> bool:
        """By a built-in agent's own knowledge; for any other agent, by the solver's."""
        if self._is_audited:
            return self._auditor.is_guess(position, move)
        if move.kind == "reveal" and move.cell not in self._proven:
            self._proven = self.agent.knowledge(position).safe
        return move.kind == "reveal" and move.cell not in self._proven

    def _faults(
        self, position: Position, move: Move | None, guessed: bool
    ) -> list[tuple[str, Cell]]:
        claims: list[Claim] = [(move.cell, True)] if move and move.kind == "flag" else []
        if isinstance(self.agent, CourseAgent):
            claims, self.agent.claims = [*self.agent.claims, *claims], []
        found = list(self._auditor.unproven(position, claims))
        if not move:
            return found if any(position.where(EXPOSED)) else [*found, (LEFT_EARLY, (0, 0))]
        return [*found, *self._auditor.missed(position, move)] if guessed else found

    def _ask(self, question: Callable[[], _Answer]) -> _Answer:
        pulse(self._place if self._is_audited else None)
        try:
            return question()
        except BreachError as breach:
            raise self._fault(str(breach)) from None
        except (Exception, SystemExit) as error:
            raise self._fault(f"raised {describe(error)}") from None

    def _read(self, answer: Any) -> Move:
        try:
            kind, (row, col) = (answer.kind, answer.cell) if hasattr(answer, "kind") else answer
            return Move(str(kind), (operator.index(row), operator.index(col)))  # type: ignore[arg-type]
        except (AttributeError, TypeError, ValueError):
            wanted = 'a move such as Move("reveal", (row, col))'
            raise self._fault(f"returned {reprlib.repr(answer)}, which is not {wanted}") from None

    def _play(self, move: Move) -> Outcome:
        try:
            outcome = self.game.play(on_board(move, self.game))
        except MoveError as error:
            raise self._fault(f"made the illegal move {tuple(move)}. {error}") from None
        if outcome.ignored:
            why = why_ignored(outcome.ignored, move.cell)
            raise self._fault(f"made the illegal move {tuple(move)}. {why}")
        self._idle = 0 if outcome.opened or outcome.hit else self._idle + 1
        if self._idle > _IDLE_MOVES_A_CELL * len(self.game.rules.grid):
            raise self._fault(f"moved flags {self._idle} times in a row, and revealed nothing")
        return outcome

    def _fault(self, what: str) -> FaultError:
        return FaultError(
            f"{self._place.title} {what.removesuffix('.')}.\n"
            f"The position, after {count(self.game.turn, 'move')}:"
            f"\n{self.game.position}{self._place.again}"
        )
