"""What a game and a replay share: the counters, the board, a message and the keys."""

import asyncio
from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from minogram.play.clock import minutes
from minogram.rules import Cell, Game
from minogram.terminal.screen.base import language_of
from minogram.terminal.screen.board import BoardView
from minogram.terminal.screen.scene import Scene
from minogram.terminal.screen.widgets import KeyLabel, KeyLine, MessageBox
from minogram.terminal.wording import counters
from minogram.text import _

_BARS = 2  # the counters and the keys
_LEAST_MESSAGE, _MOST_MESSAGE = 3, 6
_GAP = "   "


class BoardScreen(Screen[int | None]):
    AUTO_FOCUS = "BoardView"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "more", priority=True)]

    def __init__(self, game: Game, cursor: Cell, keys: Sequence[KeyLabel] = ()) -> None:
        super().__init__()
        self.board = BoardView(Scene.of(game), cursor)
        self.message = MessageBox()
        self.keys = KeyLine(keys)
        self.one_at_a_time = asyncio.Lock()  # keys that ask the coach are answered in order
        self._bar = Static(id="bar")
        self._counted = ["", "", ""]

    def compose(self) -> ComposeResult:
        yield from (self._bar, self.board, self.message, self.keys)

    def on_resize(self) -> None:
        self.draw(self.board.scene)
        self._draw_bar()

    def on_board_view_moved(self) -> None:
        self._draw_bar()

    def action_more(self) -> None:
        self.message.turn_page()

    def draw(self, scene: Scene) -> None:
        """The message gets the lines that the board can spare."""
        width, height = self.app.size
        self.board.show(scene, Size(width, height - _BARS - _LEAST_MESSAGE))
        spare = height - _BARS - self.board.fit.height
        self.message.styles.height = min(max(spare, _LEAST_MESSAGE), _MOST_MESSAGE)

    def count(self, title: str, game: Game, seconds: float) -> None:
        say = language_of(self).say
        counted = [say(title), say(counters(game)), minutes(seconds)]
        if counted != self._counted:
            self._counted = counted
            self._draw_bar()

    def _draw_bar(self) -> None:
        """The cursor's clues show where there is room, and the title gives way to its place."""
        (row, col), width = self.board.cursor, self.app.size.width - 2
        say, clues = language_of(self).say, self.board.scene.position.clues
        counted = _GAP.join(filter(None, self._counted))
        place = say(_("row {row}, col {col}", row=row + 1, col=col + 1))
        if cell_len(counted) + cell_len(place) >= width:
            counted = _GAP.join(self._counted[1:])
        for clue in clues:
            more = f"{'→' if clue.line.axis == 'row' else '↓'}{clue.text}  {place}"
            if clue.line.holds((row, col)) and cell_len(counted) + cell_len(more) < width:
                place = more
        gap = " " * max(1, width - cell_len(counted) - cell_len(place))
        self._bar.update(Content.assemble((counted, "bold"), gap, place), layout=False)
