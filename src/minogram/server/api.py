"""The page's requests, from the table in `play.requests`, as HTTP routes."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request, Response

from minogram.event.host import SessionHost
from minogram.play import requests
from minogram.play.bodies import from_json, from_query
from minogram.play.requests import ROUTES, Download, Route
from minogram.server import openapi
from minogram.server.joining import keep_session
from minogram.server.visitor import answer, caller_of, visit_of

router = APIRouter(responses=openapi.REFUSALS)


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        (event, token), standing = visit_of(request), None
        if route.handler is requests.deal and event.sessions.casual:
            standing = await event.sessions.arrive(caller_of(request))
        host = SessionHost(event, standing.token if standing else token)
        game_id = request.path_params.get("game_id")
        status, body = await route.answer(host, game_id, await _data(request, route))
        response = _file(body) if isinstance(body, Download) else answer(request, body, status)
        if standing:
            keep_session(request, response, standing)
        return response

    return endpoint


async def _data(request: Request, route: Route) -> object:
    if route.method == "GET":
        return from_query(dict(request.query_params))
    return from_json(await request.body()) if route.body else None


def _file(download: Download) -> Response:
    headers = {"content-disposition": f'attachment; filename="{download.name}"'}
    return Response(download.text, headers=headers, media_type="application/json")


for _route in ROUTES:
    router.add_api_route(
        _route.path,
        _endpoint(_route),
        methods=[_route.method],
        status_code=_route.status,
        name=_route.handler.__name__,
        description=_route.handler.__doc__,
        openapi_extra=openapi.operation(_route),
    )
