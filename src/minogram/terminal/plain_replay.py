"""A replay as plain text, in English: move by move for a person, and all at once for a pipe."""

from contextlib import suppress

from minogram.formats import Replay
from minogram.terminal.playback import Playback, verdict_text
from minogram.terminal.printed import game_text
from minogram.terminal.prompts import Prompts, QuitError
from minogram.terminal.typed import AnswerError, read_number, tidied
from minogram.terminal.wording import counters

_PROMPT = "Enter for the next move, b for back, a move's number, or quit"
_STEPS = {"": 1, "n": 1, "next": 1, "b": -1, "back": -1}


def show(replay: Replay, review: bool, prompts: Prompts) -> None:
    playback, reviewer = Playback(replay), Playback(replay)
    number = 0
    with suppress(QuitError):
        while True:
            moment = playback.moment(number)
            verdict = verdict_text(reviewer.verdict(number)) if review and moment.move else ""
            prompts.say(moment.text, verdict, counters(moment.game))
            print(f"{game_text(moment.game, prompts.width)}\n")
            if number == playback.last:
                if review:
                    prompts.say(reviewer.tally())
                return
            number = _next(number, len(replay.moves), prompts)


def _next(number: int, last: int, prompts: Prompts) -> int:
    def read(text: str) -> int:
        if (step := _STEPS.get(tidied(text))) is not None:
            return max(0, number + step)
        wanted = read_number(text)
        if not 0 <= wanted <= last:
            raise AnswerError(f"There is no move {wanted}. Choose from 0 to {last}.")
        return wanted

    return prompts.ask_until(_PROMPT, read) if prompts.has_person else number + 1
