"""The screen that steps through a replay, with the coach's review if it is wanted."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.timer import Timer

from minogram.formats import Replay
from minogram.rules import Position
from minogram.terminal.playback import Playback, verdict_text
from minogram.terminal.screen.base import in_background
from minogram.terminal.screen.board_screen import BoardScreen
from minogram.terminal.screen.dialogs import PageScreen
from minogram.terminal.screen.help_pages import HELP, PLAY_ON_HELP, REPLAY_HELP
from minogram.terminal.screen.scene import Highlights, Scene
from minogram.terminal.screen.widgets import HELP_KEY, KeyLabel
from minogram.terminal.wording import board_name
from minogram.text import joined, p_

_ALL = 10**9
_LONGEST_PAUSE = 2.0
_SHORTEST_PAUSE = 0.1
_MOODS = {"needless risk": "bad", "forced guess": "hint"}
_PLAY_ON_KEY = KeyLabel("t", p_("key", "Play on"), "screen.play_on")
_KEYS = [
    KeyLabel("←", p_("key", "Back"), "screen.wind(-1)"),
    KeyLabel("→", p_("key", "Next"), "screen.wind(1)"),
    _PLAY_ON_KEY,
    KeyLabel("p", p_("key", "Watch"), "screen.run"),
    KeyLabel("v", p_("key", "Review"), "screen.review"),
    HELP_KEY,
    KeyLabel("q", p_("key", "Close"), "screen.dismiss"),
]


class ReplayScreen(BoardScreen):
    """The game that has just ended has a `title`. It opens at its end, and can be played on from
    any move: the screen then closes with that move's number.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,h,b", "wind(-1)", priority=True),
        Binding("right,l,space,enter", "wind(1)", priority=True),
        Binding("home", f"wind({-_ALL})", priority=True),
        Binding("end", f"wind({_ALL})", priority=True),
        Binding("p", "run"),
        Binding("v", "review"),
        Binding("t", "play_on"),
        Binding("question_mark,f1", "help"),
        Binding("q,escape", "dismiss"),
    ]

    def __init__(self, replay: Replay, review: bool, title: str = "") -> None:
        self._playback, self._title = Playback(replay), title
        keys = [key for key in _KEYS if title or key != _PLAY_ON_KEY]
        super().__init__(self._playback.moment(0).game, (0, 0), keys)
        self.number = len(replay.moves) if title else 0
        self._reviewer = Playback(replay)  # wound in the coach's thread, so a second one
        self._reviews = review
        self._tally = ""
        self._timer: Timer | None = None

    def on_mount(self) -> None:
        self._show(self.number)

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

    def action_play_on(self) -> None:
        if self._title and self.is_active:
            self.dismiss(self.number)

    def action_help(self) -> None:
        page = [PLAY_ON_HELP, *REPLAY_HELP] if self._title else REPLAY_HELP
        self.app.push_screen(PageScreen(HELP, page))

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
        self.draw(replace(Scene.of(game), changed=outcome.renumbered, hit=outcome.hit))
        self.count(self._title or board_name(game.rules), game, seconds)
        self.message.show(text)
        if move:
            self.board.move_to(move.cell)
            if self._reviews:
                self._review(number, text)
        elif self._reviews:
            self._sum_up(number, text)

    @work
    async def _sum_up(self, number: int, text: str) -> None:
        async with self.one_at_a_time:
            if number != self.number:
                return
            self._tally = self._tally or await in_background(self._reviewer.tally)
        if number == self.number and self._reviews:
            self.message.show(joined(text, self._tally))

    @work
    async def _review(self, number: int, text: str) -> None:
        async with self.one_at_a_time:
            if number != self.number:
                return
            verdict = await in_background(partial(self._reviewer.verdict, number))
        if number == self.number and self._reviews:
            mood = _MOODS.get(verdict["verdict"], "")
            self.message.show(joined(text, verdict_text(verdict)), mood)
            if verdict["cause"]:  # drawn on what the player saw, before the move
                lit = Highlights.of(verdict["cause"])
                self.draw(Scene.seen(Position.parse(verdict["position"]), lit))
                self.board.bring_lit_into_view()
