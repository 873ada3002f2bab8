"""The line that says what a form did. A cookie carries it to the next page, and no further."""

from fastapi import Request, Response

from minogram.server.site import redirect, set_cookie

_COOKIE = "minogram_done"
_SECONDS = 30
# The cookie names one of these, so nothing from outside can put words of its own on a page.
_BANNERS = {
    "saved": "Your changes are saved.",
    "opened": "The event is open.",
    "closed": "The event is closed, and its live games are resigned.",
    "question-removed": "The question is off the form. Its answers are kept.",
    "hidden": "This player is now hidden from the ranking.",
    "shown": "This player is back in the ranking.",
    "granted": "This player has one more attempt.",
    "withdrawn": "The withdrawal is recorded.",
    "lifted": "The withdrawal is lifted.",
    "erased": "The person and all their games are erased.",
    "erased-all": "This event’s players and games are erased.",
    "erased-events": "The players and games of all events are erased.",
    "unlisted": "The file is off the list.",
    "kiosks-ended": "Kiosk mode has ended on every tablet.",
    "archived": "The event is put away, and the next one is open. Its file is named below.",
    "renewed": "The new link is ready. If it replaces one, that one has stopped working.",
    "revoked": "The link has stopped working.",
    "added": "The organiser is added.",
    "removed": "The organiser is removed.",
    "password": "Your password is changed, and your other sessions are signed out.",
    "expired": "Your session had ended, so nothing was saved. Sign in, and do it again.",
}


def redirect_saying(request: Request, path: str, banner: str) -> Response:
    response = redirect(request, path)
    set_cookie(request, response, _COOKIE, banner, _SECONDS)
    return response


def waiting(request: Request) -> str:
    return _BANNERS.get(request.cookies.get(_COOKIE, ""), "")


def shown_on(request: Request, page: Response) -> Response:
    if _COOKIE in request.cookies:
        set_cookie(request, page, _COOKIE, "")
    return page
