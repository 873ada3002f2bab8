"""Starts `minogram` commands in a tenth of a second, by forking a process that has loaded them.

Each line of standard input is JSON: the arguments, and a file for the output. Each line of
standard output is the id of the process that was started. They all end when this one's input does.
Their passwords are hashed at the lowest cost.
"""

import gc
import json
import os
import signal
import sys
from contextlib import suppress


def load():
    import alembic.command  # noqa: F401
    import argon2
    import psycopg  # noqa: F401
    import sqlalchemy.dialects.postgresql.psycopg
    import sqlalchemy.dialects.sqlite  # noqa: F401
    import uvloop  # noqa: F401

    import minogram.cli.serve
    import minogram.server.launch  # noqa: F401
    from minogram.event.organisers import passwords
    from minogram.text import catalogues

    passwords._HASHER = argon2.PasswordHasher.from_parameters(argon2.profiles.CHEAPEST)
    for code in catalogues.codes():
        catalogues.language(code)


def run(arguments, output):
    from minogram.cli import main

    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    file = os.open(output, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(file, 1)
    os.dup2(file, 2)
    sys.argv = ["minogram", *arguments]
    main()


def serve():
    load()
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a child that ends is gone
    for line in sys.stdin:
        if (child := os.fork()) == 0:
            run(*json.loads(line))
            return
        print(child, flush=True)
    with suppress(ProcessLookupError):
        os.killpg(os.getpid(), signal.SIGKILL)  # the group that this process leads


if __name__ == "__main__":
    serve()
