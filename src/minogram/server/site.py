"""How this server is reached, and what follows for its links and cookies.

Every link and redirect is relative, so a proxy can put the whole site under any path.
"""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from typing import Literal
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from minogram.event.host import Event

PLAYER_COOKIE = "minogram_player"
HOME_COOKIE = "minogram_home"
KIOSK_COOKIE = "minogram_kiosk"
ORGANISER_COOKIE = "minogram_organiser"
YEAR = 365 * 24 * 3600


@dataclass(frozen=True)
class Site:
    """`address` is where players find the game, if that is not on this computer alone."""

    event: Event
    address: str | None = None
    console_only: bool = False
    console_from: tuple[IPv4Network | IPv6Network, ...] = ()


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def root_of(request: Request) -> str:
    """The way from the requested page up to the site's root."""
    return "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"


def address_of(request: Request) -> str:
    return site_of(request).address or str(request.base_url)


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


def is_secure(request: Request) -> bool:
    return bool(request.scope["scheme"] == "https")


def redirect(request: Request, path: str) -> Response:
    return RedirectResponse(root_of(request) + path, status_code=303)


def set_cookie(
    request: Request, response: Response, name: str, value: str, seconds: int | None = None
) -> None:
    """Without `seconds`, it lasts until the browser closes. An empty value removes it."""
    same_site: Literal["strict", "lax"] = "strict" if name == ORGANISER_COOKIE else "lax"
    response.set_cookie(
        name,
        value,
        max_age=seconds if value else 0,
        path=_cookie_path(request),
        secure=is_secure(request),
        httponly=True,
        samesite=same_site,
    )


def _cookie_path(request: Request) -> str:
    """Under a sub-path, keep cookies from the host's other sites. A direct visit has no prefix."""
    public = urlsplit(site_of(request).address or "")
    return public.path if public.netloc == request.headers.get("host") else "/"
