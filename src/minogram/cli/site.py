"""`minogram site`: the game as static files, which plays with no server and no network."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from minogram.cli._app import new_app

app = new_app()


@app.command()
def site(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ] = Path("site"),
    pyodide: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Take Pyodide from this folder, not npm.")
    ] = None,
) -> None:
    """Write the offline game, as files for any web host."""
    from minogram.offline.site import build  # late, so that --help is quick

    files = build(out.expanduser(), pyodide and pyodide.expanduser())
    print(f"Wrote {len(files)} files to {out}. Put them on any host that has https, or try them:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}")
