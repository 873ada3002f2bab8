"""The `minogram` command."""

import io
import os
import sys

from minogram import MinogramError

_BAD_INPUT = 2
_INTERRUPTED = 130


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name in any script prints on any console
            stream.reconfigure(errors="backslashreplace")
    try:
        from minogram.cli._commands import dispatch  # here, so that an early Ctrl-C is caught

        dispatch(sys.argv[1:])
    except MinogramError as error:
        print(f"minogram: {error}", file=sys.stderr)
        sys.exit(_BAD_INPUT)
    except RuntimeError as error:
        from minogram.jit import KernelError  # late, as most commands need no kernel

        if not isinstance(error, KernelError):
            raise
        sys.exit(f"minogram: {error}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
