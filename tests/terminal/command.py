"""Run the command in this process, which spares each test the loading of Numba."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from minogram.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


def minogram(*arguments, stdin=""):
    status = 0
    with (
        patch("sys.argv", ["minogram", *map(str, arguments)]),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        try:
            main()
        except SystemExit as end:
            status = end.code or 0
    return Done(status, out.getvalue(), err.getvalue())
