"""The modes: from what a player asks for, to a game that is ready to store."""

import base64
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from minogram.event import sharing
from minogram.event.errors import FieldsError, RefusedError
from minogram.event.settings import Settings
from minogram.event.sitting import Sitting, finished, three_bv
from minogram.fair import dealer_for
from minogram.formats import Board, read_board
from minogram.rules import Game, MinogramError, Rules, preset
from minogram.rules.rules import check_typed_size
from minogram.store.games import Change, Record, TimedMove, new_revision
from minogram.store.schema import new_id

Mode = Literal["preset", "seed", "custom", "daily", "shared", "imported"]
DEFAULT_PRESET = "minogram"
_DAY_AS_SEED = "%Y%m%d"


@dataclass(frozen=True)
class Order:
    """What a player asks to be dealt. `key` marks a request that may be sent twice."""

    preset: str | None = None
    fair: bool | None = None
    seed: int | None = None
    rules: Mapping[str, object] | None = None
    daily: bool = False
    share: str | None = None
    board: str | None = None
    board_base64: str | None = None
    key: str | None = None

    @property
    def mode(self) -> Mode:
        asked: list[tuple[Mode, object]] = [
            ("seed" if self.seed is not None else "preset", self.preset),
            ("custom", self.rules),
            ("daily", self.daily or None),
            ("shared", self.share),
            ("imported", self.board),
            ("imported", self.board_base64),
        ]
        modes = [mode for mode, value in asked if value is not None] or [asked[0][0]]
        if len(modes) > 1:
            raise RefusedError("invalid", "Give only one of preset, rules, daily, share and board.")
        if modes[0] not in ("preset", "seed", "custom") and (self.seed, self.fair) != (None, None):
            raise RefusedError("invalid", "Only a preset or custom rules take seed or fair.")
        return modes[0]


class Dealt(NamedTuple):
    game: Game
    preset: str | None
    seed: int | None
    three_bv: int | None


def check_allowed(order: Order, settings: Settings) -> None:
    """Without practice, only what the event ranks is dealt."""
    if settings.practice:
        return
    usual = settings.rules(order.preset or DEFAULT_PRESET)
    if order.mode != "preset" or order.fair not in (None, usual.fair):
        raise RefusedError("practice_off", "Practice games are turned off at this event.")


def deal(order: Order, settings: Settings) -> Dealt:
    """This may take seconds, so it belongs in a worker thread."""
    game, name, seed = _deal(order, settings)
    return Dealt(game, name, seed, three_bv(game))


def seat(dealt: Dealt, order: Order, player_id: str, ranked: bool, after: float) -> Change:
    """The game's first record, dated later than `after` whatever this server's clock says."""
    game, now = dealt.game, time.time()
    record = Record(
        id=new_id(),
        player_id=player_id,
        mode=order.mode,
        preset=dealt.preset,
        rules=json.dumps(game.rules.to_data()),
        fair=game.rules.fair or any(each.fair for each in game.deals),
        seed=dealt.seed,
        request_key=order.key,
        clues="\n".join(str(game.position).splitlines()[1 + game.rules.rows :]),
        dealt_at=max(now, after + 0.001),
        revision=new_revision(),
        ranked=ranked,
        turn=game.turn,
        safe_moves=game.safe_moves,
        running_since=now if game.clock_runs else None,
        three_bv=dealt.three_bv,
    )
    if game.over:  # an imported board that its first reveal clears
        record = finished(record, game.status == "won", now)
    moves = [TimedMove(turn, move, 0.0) for turn, move in enumerate(game.moves)]
    return Change(0, record, moves, list(enumerate(game.deals)))


def day_of(sitting: Sitting) -> str | None:
    if sitting.record.mode != "daily":
        return None
    return datetime.strptime(str(sitting.record.seed), _DAY_AS_SEED).date().isoformat()


def _deal(order: Order, settings: Settings) -> tuple[Game, str | None, int | None]:
    match order.mode:
        case "daily":
            seed = int(datetime.now(UTC).strftime(_DAY_AS_SEED))
            return _game(preset(DEFAULT_PRESET), order, seed), DEFAULT_PRESET, seed
        case "shared":
            board = sharing.read_code(order.share or "")
            return board.game(board.rules.lives), None, None
        case "imported":
            return _imported(order).game(), None, None
        case "custom":
            return _custom_game(order), None, order.seed
        case _:
            name = DEFAULT_PRESET if order.preset is None else order.preset
            return _game(settings.rules(name), order, order.seed), name, order.seed


def _game(rules: Rules, order: Order, seed: int | None) -> Game:
    if order.fair is not None:
        rules = replace(rules, fair=order.fair)
    return Game(rules, dealer_for(rules, seed))


def _custom_game(order: Order) -> Game:
    game = _game(_typed_rules(order.rules or {}), order, order.seed)
    rules = game.rules
    if rules.fair and not game.deals:
        # Its deal waits for the first reveal. A trial refuses rules that are too dense at once.
        dealer_for(rules, order.seed).deal(rules, (rules.rows // 2, rules.cols // 2))
    return game


def _typed_rules(data: Mapping[str, object]) -> Rules:
    check_typed_size(data)
    rules = Rules.from_data(data)
    rules.check_typed()
    return rules


def _imported(order: Order) -> Board:
    try:
        file = order.board_base64
        return read_board(order.board or "" if file is None else base64.b64decode(file))
    except MinogramError as error:
        raise FieldsError({"board": str(error)}) from error
    except ValueError:
        raise FieldsError({"board": "The board file is not in base64."}) from None
