"""What the crowd sees: the poster, the big screen and kiosks, and the links to the last two."""

from typing import Any
from urllib.parse import urlsplit

from fastapi import Request, Response
from segno.helpers import make_wifi_data

from minogram.event import settings
from minogram.event.branding import accent_of, is_colour
from minogram.event.organisers import accounts
from minogram.event.rankings import scores
from minogram.event.settings import Link, Settings
from minogram.event.tokens import same
from minogram.play.errors import RefusedError, no_such_address
from minogram.server import network
from minogram.server.organiser.console import Console
from minogram.server.organiser.forms import Text, new_router
from minogram.server.organiser.scores import Deals, as_fair
from minogram.server.pages import render
from minogram.server.site import (
    KIOSK_COOKIE,
    ORGANISER_COOKIE,
    PLAYER_COOKIE,
    YEAR,
    address_of,
    redirect,
    set_cookie,
    site_of,
)
from minogram.store import logo
from minogram.text import _
from minogram.text.catalogues import codes, language

router = new_router()
links = new_router()


@router.get("/screens")
def screens(console: Console) -> Response:
    return console.page("screens.html", **_where(console.request))


@router.get("/poster")
def poster(console: Console) -> Response:
    return _poster(console, 200, wifi=None)


@router.post("/poster")
def poster_with_wifi(
    console: Console, network_name: Text = "", wifi_password: Text = ""
) -> Response:
    """The password goes into this answer's QR code, and nowhere else."""
    faults = {}
    if not 0 < len(network_name.encode(errors="replace")) <= 32:
        faults["network_name"] = "Enter the network's name, of 32 bytes at most."
    if wifi_password and not 8 <= len(wifi_password) <= 64:
        faults["wifi_password"] = "A Wi-Fi password has from 8 to 64 characters."
    code = make_wifi_data(network_name, wifi_password or None, "WPA" if wifi_password else "nopass")
    form = {"network_name": network_name}
    return _poster(
        console, 422 if faults else 200, wifi=None if faults else code, form=form, faults=faults
    )


@router.post("/links/{link}/renew")
def renew(console: Console, link: Link) -> Response:
    settings.renew_link(console.database, console.name, link)
    return console.done("screens", "renewed")


@router.post("/links/{link}/revoke")
def revoke(console: Console, link: Link) -> Response:
    settings.revoke_link(console.database, console.name, link)
    return console.done("screens", "revoked")


@router.post("/end-kiosks")
def end_kiosks(console: Console) -> Response:
    settings.end_kiosk_mode(console.database, console.name)
    return console.done("screens", "kiosks-ended")


@links.get("/screen/{token}")
def big_screen(
    request: Request, token: str, preset: str | None = None, deals: Deals = None
) -> Response:
    event = _opened_by(request, "screen", token)
    ranking = event.ranking(preset, as_fair(deals))
    rows = site_of(request).event.database.read(scores.public_top, ranking)
    shown = {"rows": rows, "ranking": ranking, "open": event.open}
    return render(request, "screen.html", 200, **shown, **_look(event), **_where(request))


@links.get("/accent/{colour}.css")
def accent_style(colour: str) -> Response:
    """The content security policy allows no style in a page itself."""
    if not is_colour(f"#{colour}"):
        raise no_such_address()
    shades = accent_of(f"#{colour}")._asdict().items()
    rules = "".join(f"--own-{name.replace('_', '-')}:{shade};" for name, shade in shades)
    return Response(f":root{{{rules}}}", media_type="text/css")


@links.get("/logo/{name}.webp")
def show_logo(request: Request, name: str) -> Response:
    """Its name is a hash of it, so a browser may keep it."""
    data = site_of(request).event.database.read(logo.load, name) if name.isalnum() else None
    if data is None:
        raise no_such_address()
    kept = {"cache-control": f"max-age={YEAR}, immutable"}
    return Response(data, headers=kept, media_type="image/webp")


@links.get("/kiosk/{token}")
def become_kiosk(request: Request, token: str) -> Response:
    """A shared device must keep nobody signed in, organiser or player."""
    event = _opened_by(request, "kiosk", token)
    if session := request.cookies.get(ORGANISER_COOKIE):
        accounts.sign_out(site_of(request).event.database, session)
    response = redirect(request, "")
    set_cookie(request, response, KIOSK_COOKIE, event.kiosk_cookie, YEAR)
    for cookie in (ORGANISER_COOKIE, PLAYER_COOKIE):
        set_cookie(request, response, cookie, "")
    return response


def _opened_by(request: Request, link: Link, token: str) -> Settings:
    event = site_of(request).event.database.read(settings.load)
    if not same(token, event.token(link)):
        raise RefusedError("not_found", _("This link is wrong, or the organiser has revoked it."))
    return event


def _poster(console: Console, status: int, **values: object) -> Response:
    shown = _look(console.settings) | _where(console.request)
    return console.page("poster.html", status, **shown, **values)


def _look(event: Settings) -> dict[str, Any]:
    """The event's own words, logo and colour, in the language that the organiser chose."""
    chosen = language(event.screen_language if event.screen_language in codes() else "en")
    words = {"title": event.title_in(chosen), "notice": event.notice_in(chosen)}
    return words | {"language": chosen, "logo": event.logo, "accent": event.accent}


def _where(request: Request) -> dict[str, Any]:
    address = address_of(request)
    reachable = not network.is_loopback(urlsplit(address).hostname or "")
    return {"address": address, "reachable": reachable}
