"""`minogram serve`: the game for browsers, and the organiser's console."""

import gc
from typing import Annotated

import typer

from minogram.cli._app import new_app
from minogram.cli._database import DatabaseUrl
from minogram.rules import MinogramError

app = new_app()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    db: DatabaseUrl = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on this network play.")
    ] = False,
    casual: Annotated[
        bool, typer.Option("--casual", help="Ask for no details, and rank nothing.")
    ] = False,
    console_only: Annotated[
        bool, typer.Option("--console-only", help="Serve the organiser's pages without the game.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen on this address, not loopback.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where players find the game, behind a proxy.")
    ] = None,
    proxy: Annotated[
        str, typer.Option(metavar="ADDRESSES", help="Whose X-Forwarded headers to believe.")
    ] = "127.0.0.1,::1",
    console_from: Annotated[
        str,
        typer.Option(
            metavar="ADDRESSES", help="Admit these to the console over http: a container's gateway."
        ),
    ] = "",
) -> None:
    """Serve the game to browsers, and the console to its organiser."""
    if lan and host:
        raise MinogramError("Give --lan or --host, not both.")
    gc.set_threshold(20_000)  # at the usual 700, the imports alone set off hundreds of collections
    from minogram.server import launch  # late, so that --help is quick

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    launch.serve(
        launch.ServeOptions(host, port, db, public_url, proxy, casual, console_only, console_from)
    )
