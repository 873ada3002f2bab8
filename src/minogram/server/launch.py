"""Starting a server: open the database, listen, and say where to go."""

import asyncio
import gc
import io
import logging
import os
import signal
import socket
import sys
from dataclasses import dataclass
from types import FrameType

import segno
import uvicorn

from minogram.event.host import Event
from minogram.event.organisers import accounts
from minogram.server import network
from minogram.server.app import create_app
from minogram.server.site import Site
from minogram.store.database import Database
from minogram.text import catalogues

_EVERY_ADDRESS = ("0.0.0.0", "::")

# A commit lets go of the GIL a dozen times. At Python's usual 5 ms to win it back from a thread
# that is dealing, every player's move would wait on that deal.
_SWITCH_SECONDS = 0.0003
_PARTING_SECONDS = 2
_INTERRUPTED = 130


@dataclass(frozen=True)
class ServeOptions:
    host: str
    port: int
    database_url: str | None
    public_url: str | None
    proxy: str
    casual: bool
    console_only: bool
    console_from: str


class _Server(uvicorn.Server):
    """It stops soon however busy it is. That loses nothing, since every answer is stored first."""

    def __init__(self, config: uvicorn.Config, database: Database) -> None:
        super().__init__(config)
        self._database = database

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.should_exit and sig == signal.SIGINT:
            os._exit(_INTERRUPTED)
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await asyncio.wait_for(super().shutdown(sockets), _PARTING_SECONDS)
        except TimeoutError:  # cancelling the requests would print a traceback for each
            self._database.close()
            os._exit(_INTERRUPTED)


def serve(options: ServeOptions) -> None:
    public = network.checked_public_url(options.public_url) if options.public_url else None
    admitted = network.checked_networks(options.console_from)
    listener = network.listen(options.host, options.port)
    create = not (options.console_only and options.database_url)
    with listener, Database(options.database_url, create=create, serving=True) as database:
        local, others = _addresses(listener)
        networked = bool(public) or not network.is_loopback(listener.getsockname()[0])
        event = Event(database, casual=options.casual, networked=networked)
        site = Site(event, public or next(iter(others), None), options.console_only, admitted)
        print(_greeting(site, local, public, [] if public else others), flush=True)
        server = _Server(_configure(site, options.proxy), database)
        if not site.console_only:
            for code in catalogues.codes():  # or its first player would hold up every move
                catalogues.language(code)
        gc.freeze()  # a full collection through all that is loaded would pause every player
        print("Ready. Press Ctrl+C to stop.", flush=True)
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            server.run([listener])
        finally:  # Python is about to wait for its threads, and another Ctrl-C should end that
            signal.signal(signal.SIGINT, signal.SIG_DFL)


def _configure(site: Site, proxy: str) -> uvicorn.Config:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    return uvicorn.Config(
        create_app(site),
        log_config=None,
        log_level="warning",
        access_log=False,  # a path or a query can hold a token or a name
        server_header=False,
        ws="none",
        forwarded_allow_ips=proxy,
        timeout_keep_alive=75,  # longer than a proxy keeps an idle connection
    )


def _addresses(listener: socket.socket) -> tuple[str, list[str]]:
    """The address on this computer, and those for other devices."""
    host, port = listener.getsockname()[:2]
    if host in _EVERY_ADDRESS:
        local = network.url_of("::1" if ":" in host else "127.0.0.1", port)
        return local, [network.url_of(address, port) for address in network.own_addresses()]
    url = network.url_of(host, port)
    return url, [] if network.is_loopback(host) else [url]


def _greeting(site: Site, local: str, public: str | None, others: list[str]) -> str:
    here = public if public and public.startswith("https:") else local  # where the console answers
    lines = [] if site.console_only else [f"Play Minogram at {public or local}"]
    if others and not site.console_only:
        lines += [f"On this network: {' or '.join(others)}", _qr_code(others[0])]
    elif site.event.networked and not site.address:
        lines.append(network.why_unreachable())
    token = None if site.event.sessions.casual else accounts.offer_set_up(site.event.database)
    if token:
        lines.append(f"Set up the organiser's account, once: {here}set-up/{token}")
    if site.console_only or not site.event.sessions.casual:
        lines.append(f"Organiser's console: {here}organiser/")
    database = site.event.database
    return "\n".join([*lines, f"Data: {database.place}{' (a new database)' * database.is_new}"])


def _qr_code(url: str) -> str:
    """Black on white whatever the terminal's colours, where the output is a terminal."""
    text = io.StringIO()
    blocks = "utf" in (sys.stdout.encoding or "").lower()
    segno.make(url, micro=False).terminal(text, border=2, compact=blocks)
    lines = text.getvalue().splitlines()
    if blocks and sys.stdout.isatty():
        lines = [f"\x1b[97;40m{line}\x1b[0m" for line in lines]
    return "\n".join(lines)
