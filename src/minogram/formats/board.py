"""Boards: a layout from a file or pasted text, whichever format it is in."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from minogram.formats import mbf, tatham
from minogram.formats.decoding import FormatError, check_size, decode, is_json, is_text, read_json
from minogram.formats.files import STANDARD_INPUT, can_load, is_filled, load
from minogram.formats.replay import read_replay, replay_from_data
from minogram.rules import Deal, Dealer, FixedDealer, Game, Move, Rules
from minogram.rules.rules import Flood

_POSITION_HEADER = re.compile(r"[0-9]+ *[x×] *[0-9]+ *[x×] *[0-9]+", re.IGNORECASE)
_DRAWN_RULE = re.compile(r"-+\+-+\+-+")  # under the column numbers of a printed board
_KNOWN = "MBF (bytes or hex), a game ID of Simon Tatham's Mines, rows of * and ., or JSON"


class Board(NamedTuple):
    """A deal, and the rules to play it by. Its mines are fixed, so the opening spares nothing."""

    rules: Rules
    deal: Deal

    @classmethod
    def of(cls, deal: Deal, flood: Flood | None = None) -> "Board":
        rows, cols, lines = deal.grid.rows, deal.grid.cols, len(deal.lines)
        flood = flood or ("four" if lines else "eight")
        return cls(Rules(rows, cols, len(deal.mines), flood, (lines, lines), "any"), deal)

    def game(self, lives: int = 1, dealer: Dealer | None = None) -> Game:
        """A game on this board, with its first reveal made if it has one. `dealer` reshuffles."""
        game = Game(replace(self.rules, lives=lives), FixedDealer([self.deal], dealer))
        if self.deal.start and not self.deal.lines:
            game.play(Move("reveal", self.deal.start))
        return game


def read_board(data: bytes | str) -> Board:
    check_size(data)
    if isinstance(data, bytes):
        try:
            return Board.of(mbf.read_mbf(data))
        except FormatError:
            if not is_text(data):
                raise
    text = decode(data)
    return _read_data(text) if is_json(text) else Board.of(_read_text(text))


def load_board(source: str) -> Board:
    """The board in the file called `source`, or else the one that `source` spells out."""
    spelt = tatham.is_id(source) or mbf.is_hex(source) or is_json(source)
    if source == STANDARD_INPUT or os.path.exists(source) or not spelt:  # noqa: PTH110 (no error)
        return load(source, read_board)
    return read_board(source)


def check_board_path(path: Path) -> None:
    """Refuse a place where a board would replace anything but a board."""
    if is_filled(path) and (can_load(path, read_replay) or not can_load(path, read_board)):
        raise FormatError(f"Cannot write {path}: it exists, and is not just a board.")


def board_data(board: Board) -> dict[str, Any]:
    """A board as JSON values, which `read_board` reads back. Clue lines show their own start."""
    deal = board.deal
    data = deal.to_data() | {"position": str(deal.position()), "flood": board.rules.flood}
    return data | {"start": None} if deal.lines else data


def _read_data(text: str) -> Board:
    data = read_json(text)
    assert isinstance(data, Mapping)  # valid JSON that starts with a brace
    if "format" not in data:
        return Board.of(Deal.from_data(data), data.get("flood"))
    replay = replay_from_data(data)
    if not replay.deals:
        raise FormatError("This replay ends before its first reveal, so it has no layout.")
    return Board.of(replay.deals[0], replay.rules.flood)


def _read_text(text: str) -> Deal:
    numbered = enumerate(text.splitlines(), start=1)
    lines = [(number, line.strip()) for number, line in numbered if line.strip()]
    if not lines:
        raise FormatError(f"The board is empty. It can be {_KNOWN}.")
    if any(_POSITION_HEADER.fullmatch(line) for _, line in lines):
        raise FormatError("This is a position, which does not tell where the mines are.")
    if any(_DRAWN_RULE.fullmatch(line) for _, line in lines):
        raise FormatError("This is a drawing for people. Use --json for a board that reads back.")
    for at, (_, line) in enumerate(lines):  # a title may come first
        if tatham.is_id(line):
            return tatham.read_id("".join(line for _, line in lines[at:]))
        if mbf.is_hex(line):
            return mbf.read_hex(lines[at:])
        if _is_row(line):
            return _read_rows(lines[at:])
    raise FormatError(f"Line {lines[0][0]}: this is not a board. It can be {_KNOWN}.")


def _is_row(line: str) -> bool:
    """A row with a slip in it is still a row: taken for a title, it would be lost unnoticed."""
    signs = "".join(line.split())
    return 2 * (signs.count("*") + signs.count(".")) >= len(signs)


def _read_rows(lines: list[tuple[int, str]]) -> Deal:
    rows = ["".join(line.split()) for _, line in lines]
    for (number, _), row in zip(lines, rows, strict=True):
        if stray := row.lstrip("*."):
            raise FormatError(f"Line {number}: {stray[0]!r} is not a cell; use * or a dot.")
        if len(row) != len(rows[0]):
            cause = f"the row has {len(row)} cells, but the first has {len(rows[0])}"
            raise FormatError(f"Line {number}: {cause}.")
    return Deal.from_layout(rows)
