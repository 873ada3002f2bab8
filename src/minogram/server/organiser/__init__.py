"""The organiser's console. Everything under /organiser/ needs sign-in; its doors lie outside."""

from fastapi import APIRouter, Depends, Request, Response

from minogram.event.errors import RefusedError
from minogram.server.organiser import accounts, data, doors, players, scores, screens, settings
from minogram.server.organiser.desk import sit_at_desk
from minogram.server.site import redirect

_console = APIRouter(
    prefix="/organiser", dependencies=[Depends(sit_at_desk)], include_in_schema=False
)
for _part in (scores, players, settings, screens, data, accounts):
    _console.include_router(_part.router)


@_console.get("")
def add_slash(request: Request) -> Response:
    return redirect(request, "organiser/")


@_console.api_route("/{_rest:path}", methods=["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])
def anything_else() -> Response:
    raise RefusedError("not_found", "The console has no such page.")


ROUTERS = (doors.router, screens.links, _console)
