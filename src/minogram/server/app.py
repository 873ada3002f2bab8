"""The application: every route and handler, put together."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.routing import APIRoute
from starlette.routing import Route
from starlette.types import ASGIApp

from minogram import __version__
from minogram.event.data import traces
from minogram.event.data.catching_up import catch_up
from minogram.rules import MinogramError
from minogram.server import api, files, joining, organiser, refusals
from minogram.server.body_limit import BodyLimit
from minogram.server.headers import SafeHeaders
from minogram.server.organiser.console import SignInNeededError, send_to_sign_in
from minogram.server.site import Site, redirect, site_of
from minogram.store import scratch
from minogram.store.database import Database, data_folder

_REST = 30  # times as long as the archives took, so that large ones get little of the CPU
_health = APIRouter(responses={503: {"description": "A move could not be stored"}})
_console_front = APIRouter(include_in_schema=False)


@_health.get("/health")
async def health(request: Request) -> dict[str, str]:
    await site_of(request).event.database.check()
    return {"status": "ok"}


@_console_front.get("/")
async def to_console(request: Request) -> Response:
    return redirect(request, "organiser/")


def create_app(site: Site) -> ASGIApp:
    app = FastAPI(
        title="Minogram",
        version=__version__,
        docs_url=None,  # these two pages load scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # its redirects are absolute
        telemetry={"tracing": False, "metrics": False, "logs": False},  # paths hold tokens
        lifespan=_lifespan,
    )
    app.state.site = site
    refusals.install(app)
    app.add_exception_handler(SignInNeededError, send_to_sign_in)
    front = [_console_front] if site.console_only else [api.router, joining.router]
    if not site.console_only:
        app.router.routes += _plainly(api.router)
    for router in (*front, _health, organiser.router):
        app.include_router(router)
    app.router.routes += files.ROUTES if site.console_only else [files.GAME_PAGE, *files.ROUTES]
    return SafeHeaders(BodyLimit(app))


def _plainly(router: APIRouter) -> list[Route]:
    """Routes that check their own requests, to be matched first. FastAPI then only describes them.

    Its dependency machinery, which they do not use, would be a tenth of the cost of a move.
    """
    own = (route for route in router.routes if isinstance(route, APIRoute))
    return [Route(route.path, route.endpoint, methods=route.methods) for route in own]


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    event = site.event
    chores = [
        asyncio.create_task(_every(5, event.sessions.forget_idle)),
        asyncio.create_task(_every(1, lambda: _catch_up(event.database))),
        asyncio.create_task(_every(60, lambda: asyncio.to_thread(_tidy, event.database))),
    ]
    yield
    for chore in chores:
        chore.cancel()
    event.workers.close()
    event.database.close()


async def _catch_up(database: Database) -> None:
    began = time.monotonic()
    await asyncio.to_thread(catch_up, database)
    await asyncio.sleep(min(60, _REST * (time.monotonic() - began)))


def _tidy(database: Database) -> None:
    scratch.sweep()
    scratch.sweep(database.path.parent if database.path else data_folder())
    traces.clear(database)


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        with suppress(MinogramError):  # the next time will do
            await chore()
        await asyncio.sleep(seconds)
