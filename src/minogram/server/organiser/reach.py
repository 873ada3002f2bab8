"""Where the console answers: only where no password or session crosses a network in the clear."""

import socket
from contextlib import suppress
from ipaddress import ip_address

from fastapi import Request

from minogram.play.errors import RefusedError
from minogram.server.network import is_loopback
from minogram.server.site import client_of, is_secure, site_of


async def require_privacy(request: Request) -> None:
    client = client_of(request).removeprefix("::ffff:")
    if is_secure(request) or _is_admitted(request, client) or _is_on_this_machine(request):
        return
    port = request.scope["server"][1]
    raise RefusedError(
        "forbidden",
        "Over plain http, anyone on this network could read your password. So the console answers"
        f" only on the server's own computer, at http://127.0.0.1:{port}/organiser/, or over https."
        f" If the server runs in a container and {client} is its gateway, start it with"
        f" --console-from {client}.",
    )


def _is_admitted(request: Request, client: str) -> bool:
    with suppress(ValueError):
        return any(ip_address(client) in each for each in site_of(request).console_from)
    return False


def _is_on_this_machine(request: Request) -> bool:
    """A proxy on this machine connects from it too, but passes on another's address or name."""
    own, name = request.scope["server"][0].removeprefix("::ffff:"), socket.gethostname().lower()
    forwarded = ",".join(request.headers.getlist("x-forwarded-for")).replace(",", " ").split()
    ends = (client_of(request), request.url.hostname or "", *forwarded)
    names = (own, name, f"{name.removesuffix('.local')}.local", "0.0.0.0")
    return all(is_loopback(end) or end.removeprefix("::ffff:") in names for end in ends)
