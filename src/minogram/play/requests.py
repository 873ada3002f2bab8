"""The page's requests, answered alike by the server and the offline worker.

docs/http.md and docs/http-coach.md describe them. The routes of a session are each host's own.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from minogram.formats import is_replay, read_board, read_position, read_replay, write_replay
from minogram.play import help as helping
from minogram.play import history, history_file, modes, practice, sharing
from minogram.play.bodies import Count, Length, Range, UtcOffset, read_body
from minogram.play.errors import STATUS, FieldsError
from minogram.play.host import Host
from minogram.play.modes import DealRequest
from minogram.play.timed_game import MOST_IN_A_BATCH, ConflictError, TimedGame, Update
from minogram.rules import Game, Move, PositionError, cell_name
from minogram.rules.move import Made
from minogram.rules.rules import MAX_LIVES, MAX_TYPED_COLS, MAX_TYPED_ROWS
from minogram.text import _

LIMITS = {
    "rows": MAX_TYPED_ROWS,
    "cols": MAX_TYPED_COLS,
    "lives": MAX_LIVES,
    "batch": MOST_IN_A_BATCH,
}

_SMALL = 100  # cells

Data = Mapping[str, Any]
_Handler = TypeVar("_Handler", bound=Callable[..., Awaitable[Any]])


class Download(NamedTuple):
    """JSON that is a file to save."""

    name: str
    text: str


class Route(NamedTuple):
    """The handler takes the host, then the game's id and the body, where the route has them.

    A GET's body is its query.
    """

    method: str
    path: str
    handler: Callable[..., Awaitable[Data | Download]]
    body: type | None = None
    status: int = 200
    gives_view: bool = False

    async def answer(self, host: Host, game_id: str | None, data: object) -> tuple[int, Any]:
        """The status and the body. Raises any refusal but a conflict, which comes with a view."""
        given = [] if game_id is None else [game_id]
        try:
            if self.body:
                return self.status, await self.handler(host, *given, read_body(self.body, data))
            return self.status, await self.handler(host, *given)
        except ConflictError as error:
            view = await host.view(error.timed)
            return STATUS[error.code], error.to_data() | error.more | {"view": view}


ROUTES: list[Route] = []


def _route(line: str, status: int = 200, view: bool = False) -> Callable[[_Handler], _Handler]:
    def add(handler: _Handler) -> _Handler:
        method, path = line.split()
        body = handler.__annotations__.get("body")
        ROUTES.append(Route(method, f"/api/{path}", handler, body, status, view))
        return handler

    return add


@dataclass(frozen=True)
class MadeMove:
    kind: Made
    row: Count
    col: Count

    @property
    def move(self) -> Move:
        return Move(self.kind, (self.row, self.col))


@dataclass(frozen=True)
class MoveBody(MadeMove):
    turn: Annotated[int, Range(0, None)]  # however far ahead, it is only stale


@dataclass(frozen=True)
class BatchMove(MadeMove):
    joined: bool = False  # one gesture made it and the move before, as a tap on a clue does


@dataclass(frozen=True)
class AnswerBody(MadeMove):
    kind: Literal["reveal", "flag"]
    question: Annotated[str, Length(80, "[a-z0-9-]+:[0-9]{1,15}")]
    key: Annotated[str, Length(64, "^[ -~]+$")]


@dataclass(frozen=True)
class BatchBody:
    turn: Count
    moves: Annotated[list[BatchMove], Length(MOST_IN_A_BATCH)]
    left_at: float | None = None


@dataclass(frozen=True)
class ClockBody:
    left_at: float | None = None  # the clock as the player last saw it


@dataclass(frozen=True)
class HelpBody:
    unrank: bool = False  # consent to a ranked game becoming unranked
    agent: Annotated[str, Length(40)] | None = None


@dataclass(frozen=True)
class AnalysisBody:
    position: str = ""
    position_base64: str | None = None
    cell: tuple[int, int] | None = None


@dataclass(frozen=True)
class FileBody:
    file_base64: str


@dataclass(frozen=True)
class ReviewQuery:
    start: Count = 0


@dataclass(frozen=True)
class HistoryQuery:
    before: Annotated[str, Length(64)] | None = None
    utc_offset: UtcOffset = 0


@dataclass(frozen=True)
class CalendarQuery:
    month: Annotated[str, Length(7, "^[0-9]{4}-[0-9]{2}$")] | None = None
    utc_offset: UtcOffset = 0


@_route("POST games/{game_id}/moves", view=True)
async def move(host: Host, game_id: str, body: MoveBody) -> Data:
    update = await host.update(game_id, lambda t: t.batch(body.turn, [body.move], host.clock), True)
    return await host.view(update.timed)


@_route("POST games/{game_id}/batch", view=True)
async def batch(host: Host, game_id: str, body: BatchBody) -> Data:
    def play(timed: TimedGame) -> Update:
        moves = [made.move for made in body.moves]
        wound = timed.without_time_away(body.left_at, host.clock())
        joined = {at for at, made in enumerate(body.moves) if made.joined}
        update = wound.batch(body.turn, moves, host.clock, joined)
        return update if update.change else update.stored_as(timed.record)

    update = await host.update(game_id, play, True)
    return {**await host.view(update.timed), "taken": update.taken}


@_route("POST games", 201, view=True)
async def deal(host: Host, body: DealRequest) -> Data:
    return await host.view(await host.deal(body))


@_route("GET games/{game_id}", view=True)
async def look(host: Host, game_id: str) -> Data:
    return await host.view(await host.look(game_id))


@_route("POST games/{game_id}/resign", view=True)
async def resign(host: Host, game_id: str) -> Data:
    return await host.view((await host.update(game_id, lambda t: t.resign(host.clock()))).timed)


@_route("POST games/{game_id}/pause", view=True)
async def pause(host: Host, game_id: str, body: ClockBody) -> Data:
    return await _set_paused(host, game_id, True, body)


@_route("POST games/{game_id}/resume", view=True)
async def resume(host: Host, game_id: str, body: ClockBody) -> Data:
    return await _set_paused(host, game_id, False, body)


@_route("GET games/{game_id}/share")
async def share(host: Host, game_id: str) -> Data:
    game = (await _finished(host, game_id)).game
    return {"code": await host.work(lambda _: sharing.write_code(game), _size(game))}


@_route("GET games/{game_id}/replay")
async def replay(host: Host, game_id: str) -> Download:
    timed = await _finished(host, game_id)
    text = await host.work(lambda _: write_replay(timed.replay(host.clock())), _size(timed.game))
    return Download(f"minogram-{game_id[-8:]}.json", text)


@_route("GET history")
async def past_games(host: Host, body: HistoryQuery) -> Data:
    games = await host.listed(body.before, history.GAMES_A_PAGE + 1)
    progress, _hand = await host.progress()
    return history.summary(progress, games, host.clock().day(body.utc_offset))


@_route("GET history/file")
async def save_history(host: Host) -> Download:
    """All finished games, for the offline game to load. An event's players have none."""
    games = await host.finished_games()
    return Download("minogram-history.json", history_file.write(games))


@_route("GET calendar")
async def calendar(host: Host, body: CalendarQuery) -> Data:
    progress, hand = await host.progress()
    today = host.clock().day(body.utc_offset)
    try:
        first = date.fromisoformat(f"{body.month}-01") if body.month else today.replace(day=1)
    except ValueError:
        raise FieldsError({"month": _("A month is written like 2026-01.")}) from None
    return history.calendar(progress, hand.games, first, today)


@_route("GET learning")
async def learning(host: Host) -> Data:
    """How far the player is on the path, and how their latest answers in Practice went."""
    progress, _hand = await host.progress()
    return practice.learning_data(progress.learning)


@_route("GET practice")
async def question(host: Host) -> Data:
    """A position in which some cell is certain."""
    await host.allow_help()
    so_far = (await host.progress())[0].learning
    own = practice.game_to_mend(so_far, await host.listed(None, practice.GAMES_LOOKED_AT))
    game = (await host.look(own.id)).game if own else None
    job = partial(practice.next_question, so_far, own.id if own else "", game)
    name, position, _technique = await host.work(job, _SMALL)
    return {"question": name, "position": str(position), "own": bool(practice.game_in(name))}


@_route("POST practice")
async def answer_question(host: Host, body: AnswerBody) -> Data:
    """Mark an answer, and add it to the player's progress."""
    await host.allow_help()
    game_id = practice.game_in(body.question)
    game = (await _finished(host, game_id)).game if game_id else None
    asked = await host.work(partial(practice.named, body.question, game), _SMALL)
    marks = await host.work(partial(practice.marked, asked, body.move), _SMALL)
    await host.add(practice.record_of(asked, marks["right"], body.key, host.clock()))
    return marks


@_route("POST files")
async def kind_of_file(host: Host, body: FileBody) -> Data:
    """Whether a file is a replay, which can be reviewed as well as played, or only a board."""
    data = modes.from_base64(body.file_base64, "board")
    return {"kind": await host.work(lambda _: _kind_of(data))}


@_route("POST games/{game_id}/hint")
async def hint(host: Host, game_id: str, body: HelpBody) -> Data:
    game = await _helped(host, game_id, body)
    return await host.work(partial(helping.hint, game), _size(game))


@_route("POST games/{game_id}/odds")
async def odds(host: Host, game_id: str, body: HelpBody) -> Data:
    game = await _helped(host, game_id, body)
    return await host.work(partial(helping.odds, game), _size(game))


@_route("GET agents")
async def agents(host: Host) -> Data:
    return helping.agents()


@_route("POST games/{game_id}/agent")
async def agent_move(host: Host, game_id: str, body: HelpBody) -> Data:
    """The move that an agent would make. The caller plays it, or not."""
    name = helping.checked_agent(body.agent)  # before the game pays for help
    game = await _helped(host, game_id, body)
    return await host.work(partial(helping.agent_move, game, name), _size(game))


@_route("GET games/{game_id}/review")
async def review(host: Host, game_id: str, body: ReviewQuery) -> Data:
    """A verdict on each move of a finished game, a page at a time."""
    game = (await _finished(host, game_id)).game
    return await host.work(partial(helping.review_page, game, body.start), _size(game))


@_route("GET games/{game_id}/tally")
async def tally(host: Host, game_id: str) -> Data:
    """How many moves of a finished game were proven, forced or needless."""
    game = (await _finished(host, game_id)).game
    return await host.work(partial(helping.tally, game), _size(game))


@_route("POST analysis")
async def analysis(host: Host, body: AnalysisBody) -> Data:
    """A position's odds and one cell's proof, or the clues in conflict."""
    file = modes.from_base64(body.position_base64, "position_base64")
    position = read_position(file or body.position)
    if body.cell and body.cell not in position.grid:
        raise PositionError(_("The board has no {place}.", place=cell_name(body.cell)))
    await host.allow_analysis(position)
    return await host.work(partial(helping.analysis, position, body.cell), len(position.cells))


async def _set_paused(host: Host, game_id: str, paused: bool, body: ClockBody) -> Data:
    update = await host.update(game_id, lambda t: t.set_paused(paused, host.clock(), body.left_at))
    return await host.view(update.timed)


async def _finished(host: Host, game_id: str) -> TimedGame:
    timed = await host.look(game_id)
    timed.check_over()
    return timed


async def _helped(host: Host, game_id: str, body: HelpBody) -> Game:
    """A live game, now stored as helped."""
    await host.allow_help()
    update = await host.update(game_id, lambda timed: timed.take_help(host.clock(), body.unrank))
    return update.timed.game


def _size(game: Game) -> int:
    """A long game is as much work to go through as a large board."""
    return max(len(game.rules.grid), game.turn)


def _kind_of(data: bytes) -> str:
    kind = "replay" if is_replay(data) else "board"
    modes.read_file(data, read_replay if kind == "replay" else read_board)
    return kind
