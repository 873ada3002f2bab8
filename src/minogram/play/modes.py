"""The modes: from what a player asks for, to a game that is ready to store."""

import base64
import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any, NamedTuple, TypeVar

from minogram.formats import Board, Replay, read_board, read_replay
from minogram.play import daily, lessons, sharing
from minogram.play.bodies import Count, Length, Range, UtcOffset
from minogram.play.clock import Instant
from minogram.play.errors import FieldsError, RefusedError
from minogram.play.progress import NO_MARK, Progress
from minogram.play.record import Mode, Record, finished, new_id, three_bv
from minogram.play.timed_game import BudgetedDealer, TimedGame
from minogram.rules import Game, Grade, MinogramError, Rules, preset
from minogram.rules.rules import check_typed_size
from minogram.solver import Technique
from minogram.text import _

DEFAULT_PRESET = "minogram"

Presets = Callable[[str], Rules]
_Read = TypeVar("_Read")


@dataclass(frozen=True)
class DealRequest:
    """What a player asks to be dealt.

    `key` marks a request that may be sent twice. `replaces` is the game that the asker takes to be
    the latest, so that an old tab cannot give up a newer one's game unawares.
    """

    preset: Annotated[str, Length(40)] | None = None
    fair: bool | None = None
    seed: Annotated[int, Range(-(2**63))] | None = None
    grade: Grade | None = None
    rules: dict[str, Any] | None = None
    strict: bool | None = None
    lesson: Technique | None = None
    step: Annotated[int, Range(0, lessons.STEPS - 1)] | None = None
    daily: bool = False
    day: Annotated[str, Length(10)] | None = None
    share: str | None = None
    board: str | None = None
    board_base64: str | None = None
    replay_base64: str | None = None
    name: Annotated[str, Length(100, r"[^\x00-\x1f\ud800-\udfff]*")] | None = None
    again: Annotated[str, Length(64)] | None = None
    turn: Count | None = None
    key: Annotated[str, Length(64, "^[ -~]+$")] | None = None
    replaces: Annotated[str, Length(64)] | None = None
    utc_offset: UtcOffset = 0

    @property
    def mode(self) -> Mode:
        asked: list[tuple[Mode, object]] = [
            ("seed" if self.seed is not None else "preset", self.preset),
            ("custom", self.rules),
            ("daily", self.daily or None),
            ("lesson", self.lesson),
            ("shared", self.share),
            ("imported", self.board),
            ("imported", self.board_base64),
            ("replay", self.replay_base64),
            ("again", self.again),
        ]
        mode, *others = [mode for mode, value in asked if value is not None] or [asked[0][0]]
        if others:
            raise RefusedError("invalid", _("Ask for one kind of game at a time."))
        dealt_afresh = mode in ("preset", "seed", "custom")
        for name, fits in (
            ("seed", dealt_afresh),
            ("fair", dealt_afresh),
            ("grade", dealt_afresh and self.fair is not False),
            ("strict", mode not in ("imported", "replay", "again")),
            ("step", mode == "lesson"),
            ("day", mode == "daily"),
            ("turn", mode == "again"),
            ("name", mode == "replay"),
        ):
            if not fits and getattr(self, name) is not None:
                raise FieldsError({name: _("This kind of game takes no {name}.", name=name)})
        is_strict = self.strict or (self.rules or {}).get("strict") is True
        if is_strict and mode not in ("daily", "lesson"):
            return "strict"
        return "graded" if self.grade else mode

    @property
    def is_quick(self) -> bool:
        """Whether its work is known to be short, whatever it holds."""
        is_preset = self.mode == "strict" and not (self.rules or self.share or self.grade)
        return is_preset or self.mode in ("preset", "seed", "daily", "lesson")

    def earlier_id(self, player_id: str = "") -> str | None:
        """The game that it tries again. A replay has the same id each time that it is imported."""
        if self.replay_base64 is None:
            return self.again
        return hashlib.sha256(ascii([player_id, self.replay_base64]).encode()).hexdigest()[:24]

    def board_day(self, today: date) -> str | None:
        """The day whose board it asks for."""
        if not self.daily:
            return None
        try:
            day = today if self.day is None else date.fromisoformat(self.day)
        except ValueError:
            raise FieldsError({"day": _("A day is written like 2026-01-31.")}) from None
        if day > today:
            raise FieldsError({"day": _("That day's board is not out yet.")})
        return day.isoformat()


class Dealt(NamedTuple):
    """A game that has no record yet. `times` and `seconds` are of the moves that it brings."""

    game: Game
    mode: Mode
    dealer: BudgetedDealer = BudgetedDealer()
    times: tuple[float, ...] = ()
    seconds: float = 0.0
    three_bv: int | None = None
    day: str | None = None


def is_practice(request: DealRequest, presets: Presets) -> bool:
    """Whether it is anything but a preset as the event ranks it."""
    if request.mode != "preset":
        return request.mode != "lesson"  # the lessons are every event's tutorial
    return request.fair not in (None, presets(request.preset or DEFAULT_PRESET).fair)


def deal(
    request: DealRequest,
    today: date,
    presets: Presets = preset,
    earlier: TimedGame | None = None,
) -> Dealt:
    """`earlier` is the game that `again` names. Unless it `is_quick`, this can take seconds."""
    if earlier and request.again:
        return second_try(earlier, request.turn or 0)
    if day := request.board_day(today):
        return on_board(daily.board_of(date.fromisoformat(day)), "daily")._replace(day=day)
    if request.lesson:
        game = lessons.start_of(request.lesson, request.step or 0)
        return Dealt(game, "lesson", times=(0.0,) * game.turn, three_bv=three_bv(game))
    match request.mode:
        case "shared" | "strict" if request.share is not None:
            board = sharing.read_code(request.share)
            if request.strict:
                board = Board(_strict(board.rules, board.deal.fair), board.deal)
            return on_board(board, request.mode)
        case "imported" if request.board is not None:
            return on_board(read_file(request.board, read_board))
        case "imported":
            return on_board(read_file(from_base64(request.board_base64, "board"), read_board))
        case "replay":
            replay = read_file(from_base64(request.replay_base64, "board"), read_replay)
            return to_review(replay)
    if request.rules is not None:
        name, rules = None, _typed_rules(request.rules)
    else:
        name = DEFAULT_PRESET if request.preset is None else request.preset
        rules = presets(name)
    if request.fair is not None:
        rules = replace(rules, fair=request.fair)
    if request.strict:
        rules = replace(rules, strict=True)
    return afresh(rules, BudgetedDealer(request.seed, 0, name, request.grade))


def afresh(rules: Rules, dealer: BudgetedDealer) -> Dealt:
    """A new deal of the preset that the dealer names, or of custom rules."""
    mode: Mode = "custom" if not dealer.preset else "preset" if dealer.seed is None else "seed"
    if dealer.grade:
        rules, mode = replace(rules, fair=True), "graded"
    is_untried = mode in ("custom", "graded")
    if rules.strict:
        rules, mode = _strict(rules, rules.fair), "strict"
    game = Game(rules, dealer)
    if rules.fair and not game.deals and is_untried:
        # Its deal waits for the first reveal. A trial refuses rules that are too dense at once.
        dealer.deal(rules, (rules.rows // 2, rules.cols // 2))
    return Dealt(game, mode, dealer, three_bv=three_bv(game))


def _strict(rules: Rules, is_fair: bool) -> Rules:
    if not is_fair:
        raise FieldsError({"strict": _("Only a fair deal can be played strictly.")})
    return replace(rules, strict=True)


def on_board(board: Board, mode: Mode = "imported", seed: int | None = None) -> Dealt:
    dealer = BudgetedDealer(seed)
    game = board.game(dealer=dealer)
    return Dealt(game, mode, dealer, (0.0,) * game.turn, three_bv=three_bv(game))


def from_replay(replay: Replay, mode: Mode) -> Dealt:
    """The game as its replay left it."""
    game = replay.game(BudgetedDealer())
    return Dealt(game, mode, BudgetedDealer(), replay.times, replay.seconds, three_bv(game))


def to_review(replay: Replay) -> Dealt:
    """Only a finished game has a review, so a replay that stops short counts as given up."""
    dealt = from_replay(replay, "replay")
    if not dealt.game.over:
        dealt.game.resign()
    return dealt._replace(three_bv=three_bv(dealt.game))


def second_try(earlier: TimedGame, turn: int) -> Dealt:
    """A finished game's deal, with its first `turn` moves made."""
    earlier.check_over()
    most = earlier.game.turn - (not earlier.game.resigned)
    if turn > most:
        fault = _("This game can go on from turn 0 to turn {most}.", most=most)
        raise FieldsError({"turn": fault})
    rules, moves = earlier.game.rules, earlier.game.moves[:turn]
    if rules.opening != "any" and all(move.kind != "reveal" for move in moves):
        rules = replace(rules, opening="any", fair=False)  # the mines cannot make way any more
    deals = earlier.game.deals
    if len(deals) > 1:  # a later reshuffle would not fit the cells that are opened this time
        deals = Game.restore(rules, deals, moves).deals
    dealer = BudgetedDealer(preset=earlier.record.preset)
    game, times = Game.restore(rules, deals, moves, dealer), earlier.times[:turn]
    seconds = max(times, default=0.0)
    return Dealt(game, "again", dealer, times, seconds, three_bv(game), earlier.record.day)


def branched(record: Record, now: Instant) -> Record:
    """A copy of a game that has gone on in another way elsewhere. It counts as a second try."""
    return record._replace(id=new_id(now.wall), mode="again", first_of_day=False)


def begin(
    dealt: Dealt,
    now: Instant,
    today: date,
    progress: Progress,
    *,
    latest_at: float = 0.0,
    player_id: str = "",
    ranked: bool = False,
    request: DealRequest | None = None,
) -> TimedGame:
    """Start the game's record and clock."""
    game, dealer, request = dealt.game, dealt.dealer, request or DealRequest()
    own_id = request.earlier_id(player_id) if dealt.mode == "replay" else None
    is_todays = dealt.mode == "daily" and dealt.day == today.isoformat()
    record = Record(
        id=own_id or new_id(now.wall),
        player_id=player_id,
        mode=dealt.mode,
        preset=dealer.preset,
        rules=json.dumps(game.rules.to_data()),
        fair=game.rules.fair or any(each.fair for each in game.deals),
        seed=dealer.seed,
        request_key=request.key,
        clues="\n".join(map(str, game.deals[0].clues if game.deals else ())),
        dealt_at=now.wall,
        revision=0,
        ranked=ranked,
        turn=game.turn,
        safe_moves=game.safe_moves,
        resigned=game.resigned,
        seconds=dealt.seconds,
        three_bv=dealt.three_bv,
        grade=dealer.grade,
        name=request.name,
        technique=request.lesson,
        step=(request.step or 0) if request.lesson else None,
        slips=game.slips,
        day=dealt.day,
        began_on=today.isoformat(),
        first_of_day=is_todays and progress.daily.mark_on(today) == NO_MARK,
        latest_at=latest_at,
    ).revised(now, game.clock_runs and not request.lesson)
    if game.over:  # a replay, or an imported board that its first reveal clears
        record = finished(record, game.status == "won", now)
    return TimedGame(record, game, dealt.times)


def read_file(data: bytes | str, read: Callable[[bytes | str], _Read]) -> _Read:
    try:
        return read(data)
    except MinogramError as error:
        raise FieldsError({"board": error.message}) from error


def from_base64(text: str | None, field: str) -> bytes:
    try:
        return base64.b64decode(text or "")
    except ValueError:
        raise FieldsError({field: _("The file is not in base64.")}) from None


def _typed_rules(data: Mapping[str, object]) -> Rules:
    check_typed_size(data)
    rules = Rules.from_data(data)
    rules.check_typed()
    return rules
