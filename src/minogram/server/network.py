"""Listening, and finding the addresses that other devices can use."""

import errno
import ipaddress
import os
import socket
from urllib.parse import urlsplit

from minogram.rules import MinogramError

_VIRTUAL = ("docker", "br-", "veth", "vir", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tail")


class NetworkError(MinogramError):
    """The server cannot listen where it was told to."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise NetworkError(f"Port {port} is in use. Choose another with --port.") from error
        reason = os.strerror(number) if number > 0 else "there is no such host"
        raise NetworkError(f"Cannot listen on {host} port {port}: {reason}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def own_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest to reach a phone first."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), entry.address.startswith("169.254."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not is_loopback(entry.address)
    ]
    return [address for *_, address in sorted(found, key=lambda each: each[:2])]


def checked_public_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or len(url) > 500 or set(url) & set("?#; "):
        example = "such as https://example.org/minogram/"
        raise NetworkError(f"--public-url must be a plain web address, {example}, not {url!r}.")
    return url.rstrip("/") + "/"
