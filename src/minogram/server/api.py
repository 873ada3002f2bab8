"""The player API. docs/http.md describes it."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from minogram.event import sharing
from minogram.event.details import Details
from minogram.event.modes import Order
from minogram.event.sessions import Standing
from minogram.formats import write_replay
from minogram.rules import Kind, Move
from minogram.server.refusals import REFUSALS
from minogram.server.site import PLAYER_COOKIE, YEAR, set_cookie, site_of
from minogram.server.views import View, answer, session_of, show
from minogram.server.visitor import Visitor, caller_of, visit_of

router = APIRouter(responses=REFUSALS)

_Count = Annotated[int, Field(ge=0)]


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class MoveBody(_Body):
    turn: _Count
    kind: Kind
    row: _Count
    col: _Count


class DetailsBody(_Body):
    first_name: str
    last_name: str
    email: str


class DealBody(_Body):
    preset: Annotated[str, Field(max_length=40, examples=["minogram", "beginner"])] | None = None
    fair: bool | None = None
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)] | None = None
    rules: dict[str, Any] | None = None
    daily: bool = False
    share: str | None = None
    board: str | None = None
    board_base64: str | None = None
    key: Annotated[str, Field(pattern="^[ -~]{1,64}$")] | None = None


_MOVE_DESCRIPTION = {
    "parameters": [
        {"name": "game_id", "in": "path", "required": True, "schema": {"type": "string"}}
    ],
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": MoveBody.model_json_schema()}},
    },
}


# This route is most of the traffic, so for speed it comes first and reads its own arguments.
@router.post("/api/games/{game_id}/moves", response_model=View, openapi_extra=_MOVE_DESCRIPTION)
async def move(request: Request) -> Response:
    (event, token), game_id = visit_of(request), request.path_params["game_id"]
    body = MoveBody.model_validate_json(await request.body())
    played = Move(body.kind, (body.row, body.col))
    return await show(await event.play.move(token, game_id, body.turn, played))


@router.get("/api/session")
async def session(request: Request) -> Response:
    standing = await site_of(request).event.sessions.arrive(caller_of(request))
    return _session_answer(request, standing, 200)


@router.post("/api/players", status_code=201)
async def join(body: DetailsBody, request: Request) -> Response:
    details = Details.checked(body.first_name, body.last_name, body.email)
    standing = await site_of(request).event.sessions.join(caller_of(request), details)
    return _session_answer(request, standing, 201)


@router.delete("/api/session", status_code=204)
async def forget(request: Request, visitor: Visitor) -> Response:
    await visitor.event.sessions.forget(visitor.token)
    response = Response(status_code=204)
    set_cookie(request, response, PLAYER_COOKIE, "")
    return response


@router.post("/api/session/touch", status_code=204)
async def touch(visitor: Visitor) -> None:
    await visitor.event.sessions.touch(visitor.token)


@router.post("/api/games", status_code=201, response_model=View)
async def deal(request: Request, visitor: Visitor, body: DealBody | None = None) -> Response:
    event, token = visitor
    standing = await event.sessions.ensure_casual(caller_of(request))
    order = Order(**dict(body or DealBody()))
    sitting = await event.dealing.deal(standing.token if standing else token, order)
    response = await show(sitting, 201)
    if standing:
        _keep_session(request, response, standing)
    return response


@router.get("/api/games/{game_id}", response_model=View)
async def look(game_id: str, visitor: Visitor) -> Response:
    return await show(await visitor.event.play.look(visitor.token, game_id))


@router.post("/api/games/{game_id}/resign", response_model=View)
async def resign(game_id: str, visitor: Visitor) -> Response:
    return await show(await visitor.event.play.resign(visitor.token, game_id))


@router.post("/api/games/{game_id}/pause", response_model=View)
async def pause(game_id: str, visitor: Visitor) -> Response:
    return await show(await visitor.event.play.set_paused(visitor.token, game_id, True))


@router.post("/api/games/{game_id}/resume", response_model=View)
async def resume(game_id: str, visitor: Visitor) -> Response:
    return await show(await visitor.event.play.set_paused(visitor.token, game_id, False))


@router.get("/api/games/{game_id}/share")
async def share(game_id: str, visitor: Visitor) -> dict[str, str]:
    sitting = await visitor.event.play.finished(visitor.token, game_id)
    return {"code": await asyncio.to_thread(sharing.write_code, sitting.game)}


@router.get("/api/games/{game_id}/replay")
async def replay(game_id: str, visitor: Visitor) -> Response:
    played = await visitor.event.play.replay(visitor.token, game_id)
    text = await asyncio.to_thread(write_replay, played)
    headers = {"content-disposition": f'attachment; filename="minogram-{game_id[-8:]}.json"'}
    return Response(text, headers=headers, media_type="application/json")


@router.get("/api/history")
async def history(visitor: Visitor) -> Response:
    return answer(await visitor.event.history(visitor.token))


def _session_answer(request: Request, standing: Standing, status: int) -> Response:
    response = answer(session_of(site_of(request).event, standing), status)
    _keep_session(request, response, standing)
    return response


def _keep_session(request: Request, response: Response, standing: Standing) -> None:
    if standing.token or PLAYER_COOKIE in request.cookies:
        seconds = None if standing.kiosk else YEAR
        set_cookie(request, response, PLAYER_COOKIE, standing.token, seconds)
