"""Listening, and finding the addresses that other devices can use."""

import errno
import ipaddress
import os
import platform
import socket
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

from minogram.rules import MinogramError

# Adapters that lead only to this computer's own virtual machines and containers. Windows may call
# one "Ethernet 2", so VirtualBox's and VMware's are also known by their hardware addresses.
_INTERNAL_NAMES = (
    *("docker", "podman", "br-", "cni", "virbr", "lxcbr", "lxdbr", "vmnet", "vmenet", "vnic"),
    *("vbox", "virtualbox", "vmware", "vethernet (wsl", "vethernet (default"),
)
_INTERNAL_HARDWARE = ("0a:00:27", "00:50:56:c0")
_UNLIKELY_NAMES = ("veth", "bridge", "tun", "utun", "tap", "wg", "tail", "zt", "ppp")
_GUEST_BEHIND_NAT = "10.0.2.15"  # what VirtualBox and QEMU give a machine that is not bridged


class NetworkError(MinogramError):
    """The server cannot listen where it was told to."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()  # phones are given an IPv4 address
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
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
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def own_addresses() -> list[str]:
    """This computer's addresses that a phone could reach, the likeliest first."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    adapters = {name: entries for name, entries in psutil.net_if_addrs().items() if name in up}
    return [] if _is_behind_windows(adapters) else _outward_addresses(adapters)


def why_unreachable() -> str:
    """What to tell the organiser when `own_addresses` has none."""
    if _is_wsl2():
        return (
            "WSL2 hides this server from other devices. Set networkingMode=mirrored in .wslconfig,"
            " or run Minogram in Windows itself."
        )
    return (
        "This computer is on no network that other devices can reach. Join one and start again."
        " A virtual machine needs a bridged adapter."
    )


def _is_wsl2() -> bool:
    return "microsoft-standard" in platform.release()


def _is_behind_windows(adapters: Mapping[str, object]) -> bool:
    """WSL2 shares Windows' own addresses only in its mirrored mode, which adds `loopback0`."""
    return _is_wsl2() and "loopback0" not in adapters


def _outward_addresses(adapters: Mapping[str, Sequence[Any]]) -> list[str]:
    found = []
    for name, entries in adapters.items():
        written = [entry.address.lower().replace("-", ":") for entry in entries]
        if name.lower().startswith(_INTERNAL_NAMES) or any(
            each.startswith(_INTERNAL_HARDWARE) for each in written
        ):
            continue
        for address in (entry.address for entry in entries if entry.family == socket.AF_INET):
            if not (name == "lo" or is_loopback(address) or address == _GUEST_BEHIND_NAT):
                # A network's first address is its router's: here, a hotspot or a virtual switch.
                unlikely = name.lower().startswith(_UNLIKELY_NAMES)
                doubts = address.startswith("169.254."), unlikely, address.endswith(".1")
                found.append((doubts, address))
    return [address for _, address in sorted(found, key=lambda each: each[0])]


def checked_networks(listed: str) -> tuple[ipaddress.IPv4Network | ipaddress.IPv6Network, ...]:
    try:
        return tuple(ipaddress.ip_network(each, False) for each in listed.replace(",", " ").split())
    except ValueError:
        example = "such as 172.17.0.1 or 172.17.0.0/16, parted by commas"
        raise NetworkError(f"--console-from takes addresses, {example}, not {listed!r}.") from None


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
