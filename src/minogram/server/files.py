"""The page's files and its catalogues, compressed."""

import mimetypes
from pathlib import Path

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from minogram.play.errors import no_such_address
from minogram.text import catalogues

_WEB = Path(__file__).parent.with_name("web")
_GZIP = [Middleware(GZipMiddleware, minimum_size=200)]

# On Windows, `mimetypes` reads whatever the registry says, and a browser runs only true JavaScript.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def _catalogue(request: Request) -> Response:
    code = request.path_params["code"]
    if code not in catalogues.page_files():
        raise no_such_address()
    return Response(catalogues.page_file(code), media_type="application/json")


GAME_PAGE = Route("/", StaticFiles(directory=_WEB, html=True), methods=["GET"], middleware=_GZIP)
ROUTES = [
    Route("/text/{code}.json", _catalogue, middleware=_GZIP),
    Mount(
        "/static/organiser",
        StaticFiles(directory=Path(__file__).with_name("static") / "organiser"),
        middleware=_GZIP,
    ),
    Mount("/static", StaticFiles(directory=_WEB), middleware=_GZIP),
]
