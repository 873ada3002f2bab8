"""The application: every route and handler, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.types import ASGIApp

from minogram import __version__
from minogram.event import settings
from minogram.server import api, coach, files, organiser, refusals
from minogram.server.body_limit import BodyLimit
from minogram.server.headers import SafeHeaders
from minogram.server.organiser.desk import SignInNeededError, send_to_sign_in
from minogram.server.site import Site, redirect, site_of
from minogram.store.errors import StoreError

_SWEEP_SECONDS = 5

_health = APIRouter(responses={503: refusals.REFUSALS[503]})
_console_front = APIRouter(include_in_schema=False)


@_health.get("/health")
async def health(request: Request) -> dict[str, str]:
    site = site_of(request)
    if not site.console_only:
        site.event.workers.require_solver()
    await site.event.database.aread(settings.load)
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
    game = [api.router, coach.router, files.game_page]
    front = [_console_front] if site.console_only else game
    for router in (*front, _health, files.router, organiser.router):
        app.include_router(router)
    return SafeHeaders(BodyLimit(app))


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    sweeper = asyncio.create_task(_sweep_kiosks(site))
    yield
    sweeper.cancel()
    site.event.workers.close()
    site.event.database.close()


async def _sweep_kiosks(site: Site) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        with suppress(StoreError):  # the next sweep will do
            await site.event.sessions.forget_idle()
