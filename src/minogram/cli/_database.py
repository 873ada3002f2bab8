"""The option that names a database."""

from typing import Annotated

import typer

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="MINOGRAM_DB",
        metavar="URL",
        help="sqlite:///FILE or postgresql://…. The default is a file in your data folder.",
    ),
]
