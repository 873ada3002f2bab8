"""Boards: a layout from a file or pasted text, whichever format it is in."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from minogram.formats import link, mbf, rows, tatham
from minogram.formats.decoding import as_text, check_not_picture, check_size, is_json, read_json
from minogram.formats.errors import FormatError, no_key, several, unknown
from minogram.formats.files import STANDARD_INPUT, can_load, is_filled, load
from minogram.formats.replay import MAX_REPLAY_BYTES, Replay, is_replay, read_replay
from minogram.rules import (
    Deal,
    Dealer,
    FixedDealer,
    Game,
    Move,
    Position,
    PositionError,
    Rules,
    typed_lines,
)
from minogram.rules.faces import EXPOSED, FLAG, HIDDEN
from minogram.rules.rules import Flood
from minogram.text import _, joined

_DRAWN_RULE = re.compile(r"-+\+-+\+-+")  # under the column numbers of a printed board
_OTHER_KINDS = re.compile(r"rawvf_version|savefile:", re.IGNORECASE)  # their lines look like rows


class Board(NamedTuple):
    """A deal, and the rules to play it by. Its mines are fixed, so the opening spares nothing."""

    rules: Rules
    deal: Deal

    @classmethod
    def of(cls, deal: Deal, flood: Flood | None = None, **settings: Any) -> "Board":
        """`settings` are `lives` and `on_mine`."""
        grid, lines = deal.grid, len(deal.lines)
        flood = flood or ("four" if lines else "eight")
        shape = grid.rows, grid.cols, len(deal.mines)
        return cls(Rules(*shape, flood, (lines, lines), "any", **settings), deal)

    @classmethod
    def of_replay(cls, replay: Replay) -> "Board":
        """Its first layout, with the rules that it was played by."""
        if not replay.deals:
            raise FormatError(_("This replay ends before its first reveal, so it has no layout."))
        rules = replay.rules
        return cls.of(replay.deals[0], rules.flood, lives=rules.lives, on_mine=rules.on_mine)

    @property
    def first_reveal(self) -> Move | None:
        """The move that a game on this board starts with. Clue lines show their own start."""
        return Move("reveal", self.deal.start) if self.deal.start and not self.deal.lines else None

    def game(self, lives: int | None = None, dealer: Dealer | None = None) -> Game:
        """A game on this board, with its first reveal made if it has one. `dealer` reshuffles."""
        rules = self.rules if lives is None else replace(self.rules, lives=lives)
        game = Game(rules, FixedDealer([self.deal], dealer))
        if self.first_reveal:
            game.play(self.first_reveal)
        return game


def read_board(data: bytes | str) -> Board:
    """The board in a file of any format that we read. A replay gives its first layout."""
    if is_replay(data):
        return Board.of_replay(read_replay(data))
    check_size(data)
    text = as_text(data)
    if isinstance(data, bytes) and mbf.is_mbf(data):
        try:
            return Board.of(mbf.read_mbf(data))
        except FormatError:
            if text is None:
                raise
    check_not_picture(data)
    if text is None:
        raise unknown()
    try:
        return _read_data(text) if is_json(text) else Board.of(_read_text(text))
    except PositionError as error:
        raise FormatError(_as_position(text, error.message)) from None


def load_board(source: str) -> Board:
    """The board in the file called `source`, or else the one that `source` spells out."""
    spelt = any(
        test(source) for test in (tatham.is_id, mbf.is_hex, link.is_link, typed_lines.is_list)
    )
    if source == STANDARD_INPUT or os.path.exists(source) or not (spelt or is_json(source)):  # noqa: PTH110 (no error)
        return load(source, read_board, MAX_REPLAY_BYTES)
    return read_board(source)


def check_board_path(path: Path) -> None:
    """Refuse a place where a board would replace anything but a board."""
    if is_filled(path) and (can_load(path, read_replay) or not can_load(path, read_board)):
        raise FormatError(f"Cannot write {path}: it exists, and is not just a board.")


def board_data(board: Board) -> dict[str, Any]:
    """A board as JSON values, which `read_board` reads back. Clue lines show their own start."""
    rules, deal = board
    data = deal.to_data() | {"position": str(deal.position()), "flood": rules.flood}
    if rules.on_mine != "end":
        data |= {"lives": rules.lives, "on_mine": rules.on_mine}
    return data | {"start": None} if deal.lines else data


def _read_data(text: str) -> Board:
    data = read_json(text)
    assert isinstance(data, Mapping)  # valid JSON that starts with a brace
    if "layout" not in data:
        raise no_key("layout", '["..*", "..."]')
    settings = {name: data[name] for name in ("lives", "on_mine") if name in data}
    return Board.of(Deal.from_data(data), data.get("flood"), **settings)


def _read_text(text: str) -> Deal:
    lines = typed_lines.lines_of(text)
    if not lines:
        raise unknown(_("The board is empty."))
    if _OTHER_KINDS.match(lines[0].text):
        raise unknown()
    if any(_DRAWN_RULE.fullmatch(line.text) for line in lines):
        raise FormatError(
            _("This is a drawing for people. Use --json for a board that reads back.")
        )
    body = typed_lines.without_titles(lines, _is_spelt)
    if not body:
        raise unknown(_("Line {line}: this is not a board.", line=lines[0].number))
    if link.is_link(body[0].text):
        deal = link.read_link(body[0].text)
        if typed_lines.without_titles(body[1:], _is_spelt):
            raise several()
        return deal
    if tatham.is_id(body[0].raw):
        return tatham.read_id("".join(line.raw for line in body))
    if mbf.are_hex(body):
        return mbf.read_hex(body)
    return rows.read_rows(body)


def _is_spelt(text: str) -> bool:
    """Whether a line spells out a board, with letters that are no title's."""
    return link.is_link(text) or tatham.is_id(text) or mbf.is_hex(text)


def _as_position(text: str, fault: str) -> str:
    """Why rows are no board, if they read as a position. A board with one slip may do so too."""
    try:
        position = Position.parse(text)
    except PositionError:
        return fault
    hidden = sum(map(position.cells.count, (HIDDEN, FLAG)))
    if not hidden or (EXPOSED in position.cells and "H" not in text):
        return fault
    cause = _("This is a position, which does not tell where the mines are.")
    is_plain = hidden > 1 or position.mines is not None or any(position.where(*range(2, 9)))
    return (
        cause
        if is_plain
        else joined(fault, _("If this is a position, it does not tell where the mines are."))
    )
