"""The organiser's console. Everything under /organiser/ needs sign-in; its doors lie outside."""

from fastapi import APIRouter, Depends, Request, Response

from minogram.event.errors import RefusedError
from minogram.server.organiser import accounts, data, doors, players, scores, screens, settings
from minogram.server.organiser.desk import sit_at_desk
from minogram.server.site import redirect

_rest = APIRouter()


@_rest.get("")
def add_slash(request: Request) -> Response:
    return redirect(request, "organiser/")


@_rest.api_route("/{_rest:path}", methods=["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])
def anything_else() -> Response:
    raise RefusedError("not_found", "The console has no such page.")


PARTS = (*(part.router for part in (scores, players, settings, screens, data, accounts)), _rest)

router = APIRouter(include_in_schema=False)
router.include_router(doors.router)
router.include_router(screens.links)
for _part in PARTS:
    router.include_router(_part, prefix="/organiser", dependencies=[Depends(sit_at_desk)])
