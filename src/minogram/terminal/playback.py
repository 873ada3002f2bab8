"""A replay, wound to any of its moves."""

from typing import NamedTuple

from minogram.coach import Verdict, judge
from minogram.formats import Replay
from minogram.rules import Game, Move, Outcome, cell_name
from minogram.terminal.telling import clock, play_and_tell, result


class Moment(NamedTuple):
    """The game after a move, or before the first one. Winding on changes `game` in place."""

    game: Game
    move: Move | None
    outcome: Outcome
    seconds: float
    text: str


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
            return Moment(game, None, Outcome(), replay.seconds, result(game, replay.seconds))
        if not number:
            return Moment(self._after(0), None, Outcome(), 0.0, "Before the first move.")
        game = self._after(number - 1)
        move, seconds = replay.moves[number - 1], replay.times[number - 1]
        outcome, told = play_and_tell(game, move)
        cut_short = " in an unfinished game" * (number == self.last and not game.over)
        parts = [f"Move {number} of {moves}{cut_short}, at {clock(seconds)}:"]
        parts += [f"{move.kind} {cell_name(move.cell)}.", told]
        if game.over:
            parts.append(result(game, replay.seconds))
        return Moment(game, move, outcome, seconds, " ".join(filter(None, parts)))

    def verdict(self, number: int) -> Verdict:
        """The coach's verdict on move `number`."""
        return judge(self._after(number - 1), self.replay.moves[number - 1])

    def _after(self, moves: int) -> Game:
        if self._game.turn > moves:
            self._game = Game.restore(self.replay.rules, self.replay.deals, [])
        for move in self.replay.moves[self._game.turn : moves]:
            self._game.play(move)
        return self._game


def verdict_text(verdict: Verdict) -> str:
    return " ".join([verdict.text, *(step.text for step in verdict.steps)])
