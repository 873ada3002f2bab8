"""Replays: a game's rules, its layouts and its timed moves, as versioned JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from minogram.formats.decoding import (
    MEGABYTE,
    FormatError,
    check_size,
    decode,
    is_json,
    is_text,
    read_json,
)
from minogram.formats.files import can_load, check_writable, is_filled, load
from minogram.rules import Deal, Dealer, FixedDealer, Game, Move, MoveError, Rules

FORMAT = "minogram-replay"
VERSION = 1
MAX_REPLAY_BYTES = 16 * MEGABYTE  # a reshuffle stores a whole layout, and there may be 998
_MAX_SECONDS = 1e10


@dataclass(frozen=True)
class Replay:
    """A game, finished or not. `times` holds the clock at each move, and `seconds` at the end."""

    rules: Rules
    deals: tuple[Deal, ...]
    moves: tuple[Move, ...]
    times: tuple[float, ...]
    resigned: bool = False
    seconds: float = 0.0

    @classmethod
    def of(cls, game: Game, times: Sequence[float], seconds: float) -> "Replay":
        deals, moves = tuple(game.deals), tuple(game.moves)
        return cls(game.rules, deals, moves, tuple(times), game.resigned, seconds)

    def game(self, dealer: Dealer | None = None) -> Game:
        """The game as it was left. `dealer` makes the deals that it needs if play goes on."""
        game = Game.restore(self.rules, self.deals, self.moves, dealer)
        if self.resigned:
            game.resign()
        return game


def write_replay(replay: Replay) -> str:
    moves = [
        {"kind": move.kind, "cell": list(move.cell), "seconds": round(seconds, 3)}
        for move, seconds in zip(replay.moves, replay.times, strict=True)
    ]
    data = {
        "format": FORMAT,
        "version": VERSION,
        "rules": replay.rules.to_data(),
        "layouts": [deal.to_data() for deal in replay.deals],
        "moves": moves,
        "resigned": replay.resigned,
        "seconds": round(replay.seconds, 3),
    }
    return json.dumps(data) + "\n"


def read_replay(data: bytes | str) -> Replay:
    check_size(data, MAX_REPLAY_BYTES)
    text = decode(data, MAX_REPLAY_BYTES) if is_text(data, MAX_REPLAY_BYTES) else ""
    if not is_json(text):
        raise FormatError("This is not a replay, which is the JSON that play --save writes.")
    return replay_from_data(read_json(text))


def load_replay(source: str | Path) -> Replay:
    return load(source, read_replay, MAX_REPLAY_BYTES)


def check_replay_path(path: Path) -> None:
    """Refuse a place where a replay cannot be written, or would replace anything but a replay."""
    check_writable(path)
    if is_filled(path) and not can_load(path, read_replay, MAX_REPLAY_BYTES):
        raise FormatError(f"Cannot write {path}: it exists, and is not a replay.")


def replay_from_data(data: object) -> Replay:
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise FormatError(f'This is not a replay: it has no "format" of "{FORMAT}".')
    if not isinstance(version := data.get("version"), int | float):
        raise FormatError(f'A replay\'s "version" must be a number, not {version!r}.')
    if version != VERSION:
        found = f"This replay is of version {version}"
        raise FormatError(f"{found}, and this Minogram reads only version {VERSION}.")
    rules = Rules.from_data(data.get("rules"))
    deals = tuple(map(Deal.from_data, _list(data, "layouts")))
    timed = [_read_move(*item) for item in enumerate(_list(data, "moves"), start=1)]
    moves, times = tuple(move for move, _ in timed), tuple(seconds for _, seconds in timed)
    resigned = data.get("resigned", False)
    if not isinstance(resigned, bool):
        raise FormatError('A replay\'s "resigned" must be true or false.')
    seconds = _read_seconds(data.get("seconds", max(times, default=0)), "The replay")
    replay = Replay(rules, deals, moves, times, resigned, seconds)
    _check_by_playing(replay)
    return replay


def _list(data: Mapping[str, object], name: str) -> list[object]:
    items = data.get(name)
    if not isinstance(items, list):
        raise FormatError(f'A replay must have a list of "{name}".')
    return items


def _read_move(number: int, data: object) -> tuple[Move, float]:
    match data:
        case {"kind": kind, "cell": [int(row), int(col)], "seconds": seconds}:
            return Move(kind, (int(row), int(col))), _read_seconds(seconds, f"Move {number}")
    raise FormatError(f'Move {number} must have a "kind", a "cell" of [row, col] and "seconds".')


def _read_seconds(value: object, owner: str) -> float:
    if not isinstance(value, int | float) or not 0 <= value < _MAX_SECONDS:
        raise FormatError(f"{owner} must have a number of seconds from 0, not {value!r}.")
    return float(value)


class _NoMoreLayouts:
    """Stands behind a replay's layouts, so that a missing one is refused and not made up."""

    def deal(self, *_: object, **__: object) -> NoReturn:
        raise FormatError("The replay lacks a layout that its moves need.")

    reshuffle = deal


def _check_by_playing(replay: Replay) -> None:
    game = Game(replay.rules, FixedDealer(replay.deals, _NoMoreLayouts()))
    for number, move in enumerate(replay.moves, start=1):
        try:
            changed = game.play(move).changed
        except MoveError as error:
            raise FormatError(f"Move {number} cannot be played. {error}") from None
        if not changed:
            raise FormatError(f"Move {number} changes nothing, so it is not of this game.")
    if replay.resigned and game.over:
        raise FormatError("The replay is marked as resigned, but its moves end the game.")
    if replay.resigned:
        game.resign()
    if len(game.deals) < len(replay.deals):
        raise FormatError("The replay has more layouts than its moves use.")
