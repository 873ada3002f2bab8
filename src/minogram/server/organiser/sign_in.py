"""The two ways into the console: signing in, and the one-time set-up link."""

from fastapi import Depends, Request, Response

from minogram.event.organisers import accounts, passwords
from minogram.event.tokens import new_token
from minogram.play.errors import STATUS, FieldsError, RefusedError
from minogram.server.organiser import banners
from minogram.server.organiser.forms import Text, check_form, form_token, new_router
from minogram.server.pages import render
from minogram.server.refusals import retry_after
from minogram.server.site import (
    ORGANISER_COOKIE,
    client_of,
    redirect,
    set_cookie,
    site_of,
)

router = new_router()

_FORM_COOKIE = "minogram_form"


async def _check_sign_in_form(request: Request) -> None:
    await check_form(request, request.cookies.get(_FORM_COOKIE, ""))


@router.get("/sign-in")
def sign_in_page(request: Request) -> Response:
    return _sign_in_page(request)


@router.post("/sign-in", dependencies=[Depends(_check_sign_in_form)])
def sign_in(request: Request, name: Text = "", password: Text = "") -> Response:
    database, old = site_of(request).event.database, request.cookies.get(ORGANISER_COOKIE, "")
    try:
        token = accounts.sign_in(database, name, password, client_of(request), old)
    except RefusedError as error:
        page = _sign_in_page(request, STATUS[error.code], str(error), name)
        page.headers.update(retry_after(error))
        return page
    return enter(request, redirect(request, "organiser/"), token)


# The secret in the path is what keeps another site from sending this form.
@router.get("/set-up/{token}")
def set_up_page(request: Request, token: str) -> Response:
    accounts.check_set_up(site_of(request).event.database, token)
    return _page(request, "set_up.html", 200)


@router.post("/set-up/{token}")
def set_up(request: Request, token: str, name: Text = "", password: Text = "") -> Response:
    try:
        session = accounts.set_up(site_of(request).event.database, token, name, password)
    except FieldsError as error:
        return _page(request, "set_up.html", 422, faults=error.fields, form={"name": name})
    return enter(request, redirect(request, "organiser/"), session)


def enter(request: Request, response: Response, token: str) -> Response:
    set_cookie(request, response, ORGANISER_COOKIE, token, accounts.SESSION_SECONDS)
    return response


def _sign_in_page(
    request: Request, status: int = 200, refusal: str = "", name: str = ""
) -> Response:
    cookie = request.cookies.get(_FORM_COOKIE) or new_token()
    page = _page(
        request,
        "sign_in.html",
        status,
        csrf=form_token(cookie),
        refusal=refusal or banners.waiting(request),
        form={"name": name},
        no_organiser=not accounts.names(site_of(request).event.database),
    )
    if not request.cookies.get(_FORM_COOKIE):
        set_cookie(request, page, _FORM_COOKIE, cookie)
    return banners.shown_on(request, page)


def _page(request: Request, template: str, status: int, **values: object) -> Response:
    shortest, _ = passwords.LENGTHS
    return render(request, template, status, shortest=shortest, **values)
