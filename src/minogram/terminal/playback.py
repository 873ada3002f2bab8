"""A replay, wound to any of its moves."""

from typing import NamedTuple

from minogram.formats import Replay
from minogram.play import help as helping
from minogram.play.clock import minutes
from minogram.play.commentary import commentary, won_or_lost
from minogram.rules import Game, Move, Outcome, cell_name
from minogram.solver import Budget
from minogram.text import Fixed, Message, _, joined, p_

_MOVES = {
    "reveal": p_("a move made", "reveal {cell}"),
    "chord": p_("a move made", "chord {cell}"),
    "flag": p_("a move made", "flag {cell}"),
    "slip": p_("a move made", "a slip at {cell}"),
    "unflag": p_("a move made", "unflag {cell}"),
}


class Moment(NamedTuple):
    """The game after a move, or before the first one. Winding on changes `game` in place."""

    game: Game
    move: Move | None
    outcome: Outcome
    seconds: float
    text: Message


class Playback:
    """Moment 0 is the start and moment n follows move n. Giving up is a last moment of its own."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.last = len(replay.moves) + replay.resigned
        self._game = Game.restore(replay.rules, replay.deals, [])

    def moment(self, number: int) -> Moment:
        replay, moves = self.replay, len(self.replay.moves)
        if number > moves:
            game = replay.game()
            return Moment(game, None, Outcome(), replay.seconds, won_or_lost(game, replay.seconds))
        if not number:
            return Moment(self._after(0), None, Outcome(), 0.0, _("Before the first move."))
        game = self._after(number - 1)
        move, seconds = replay.moves[number - 1], replay.times[number - 1]
        outcome = game.play(move)
        heading = _("Move {number} of {moves}, at {time}: {move}.")
        if number == self.last and not game.over:
            heading = _("Move {number} of {moves} in an unfinished game, at {time}: {move}.")
        made = _MOVES[move.kind].fill(cell=cell_name(move.cell))
        text = heading.fill(number=number, moves=moves, time=Fixed(minutes(seconds)), move=made)
        told = commentary(game)["note"] if outcome.hit else None
        ending = won_or_lost(game, replay.seconds) if game.over else None
        return Moment(game, move, outcome, seconds, text.then(told, ending))

    def verdict(self, number: int) -> helping.Data:
        """The coach's verdict on move `number`."""
        move = self.replay.moves[number - 1]
        return helping.verdict(self._after(number - 1), move, Budget.for_request())

    def tally(self) -> Message:
        """The whole review in one line."""
        text: Message = helping.tally(self.replay.game())["text"]
        return text

    def _after(self, moves: int) -> Game:
        if self._game.turn > moves:
            self._game = Game.restore(self.replay.rules, self.replay.deals, [])
        for move in self.replay.moves[self._game.turn : moves]:
            self._game.play(move)
        return self._game


def verdict_text(verdict: helping.Data) -> Message:
    cause = verdict["cause"] and verdict["cause"]["text"]
    return joined(cause, verdict["text"], *(step["text"] for step in verdict["steps"]))
