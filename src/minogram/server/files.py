"""The page's files and its catalogues, compressed."""

import mimetypes
import re
from functools import lru_cache
from pathlib import Path

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from minogram.play.errors import no_such_address
from minogram.text import catalogues

_WEB = Path(__file__).parent.with_name("web")
_GZIP = [Middleware(GZipMiddleware, minimum_size=200)]
_COMMENT = re.compile(rb"/\*\*?\s.*?\*/", re.DOTALL)

# On Windows, `mimetypes` reads whatever the registry says, and a browser runs only true JavaScript.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class _WithoutComments(StaticFiles):
    """The page's types are written as comments, and would be a fifth of its first load."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = await super().get_response(path, scope)
        if not isinstance(file, FileResponse) or not path.endswith((".js", ".css")):
            return file
        headers = {name: file.headers[name] for name in ("content-type", "etag", "last-modified")}
        return Response(_bare(str(file.path), headers["etag"]), headers=headers)


@lru_cache(maxsize=256)
def _bare(path: str, _version: str) -> bytes:
    """Every line keeps its number, for the sake of a browser's error messages."""
    return _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), Path(path).read_bytes())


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
    Mount("/static", _WithoutComments(directory=_WEB), middleware=_GZIP),
]
