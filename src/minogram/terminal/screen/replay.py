"""The screen that steps through a replay, with the coach's review if it is wanted."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.timer import Timer

from minogram.formats import Replay
from minogram.terminal.playback import Playback, verdict_text
from minogram.terminal.screen.dialogs import REPLAY_HELP, HelpScreen
from minogram.terminal.screen.scene import Scene
from minogram.terminal.screen.table import Table

_ALL = 10**9
_LONGEST_PAUSE = 2.0
_SHORTEST_PAUSE = 0.1
_MOODS = {"needless risk": "bad", "forced guess": "hint"}


class ReplayScreen(Table):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,h,b", "wind(-1)", "Back", priority=True),
        Binding("right,l,space,enter", "wind(1)", "Next", priority=True),
        Binding("home", f"wind({-_ALL})", "First", priority=True),
        Binding("end", f"wind({_ALL})", "Last", priority=True),
        Binding("p", "run", "Play"),
        Binding("v", "review", "Review"),
        Binding("question_mark,f1", "help", "Help"),
        Binding("q,escape", "dismiss", "Close"),
    ]

    def __init__(self, replay: Replay, review: bool, at_end: bool = False) -> None:
        self._playback = Playback(replay)
        super().__init__(self._playback.moment(0).game, (0, 0))
        self.number = len(replay.moves) if at_end else 0
        self._reviewer = Playback(replay)  # wound in the coach's thread, so a second one
        self._reviews = review
        self._timer: Timer | None = None

    def on_mount(self) -> None:
        self._show(self.number)
        self.on_board_view_moved()

    def action_wind(self, moves: int) -> None:
        self._stop()
        self._show(min(max(self.number + moves, 0), self._playback.last))

    def action_run(self) -> None:
        if self._timer:
            self._stop()
        else:
            self._run_from(0 if self.number == self._playback.last else self.number + 1)

    def action_review(self) -> None:
        self._reviews = not self._reviews
        self._show(self.number)

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(REPLAY_HELP))

    def _run_from(self, number: int) -> None:
        """Play at the game's own pace, less its long pauses."""
        self._stop()
        self._show(number)
        if number < self._playback.last:
            replay = self._playback.replay
            times = (0.0, *replay.times, replay.seconds)
            pause = min(max(times[number + 1] - times[number], _SHORTEST_PAUSE), _LONGEST_PAUSE)
            self._timer = self.set_timer(pause, partial(self._run_from, number + 1))

    def _stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def _show(self, number: int) -> None:
        self.number = number
        game, move, outcome, seconds, text = self._playback.moment(number)
        self.board.show(replace(Scene.of(game), changed=outcome.renumbered, hit=outcome.hit))
        self.count(game, seconds)
        self.say(text)
        if move:
            self.board.move_to(move.cell)
            if self._reviews:
                self._review(number, text)

    @work
    async def _review(self, number: int, text: str) -> None:
        async with self.one_at_a_time:
            if number != self.number:
                return
            verdict = await self.think(partial(self._reviewer.verdict, number))
        if number == self.number and self._reviews:
            self.say(f"{text} {verdict_text(verdict)}", _MOODS.get(verdict.verdict, ""))
            if verdict.steps:  # drawn on what the player saw, before the move
                self.board.light(Scene.seen(verdict.position, verdict.steps[-1]))
