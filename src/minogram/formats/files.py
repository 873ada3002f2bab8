"""Reading and writing files, with refusals that name the file."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from minogram.formats.decoding import MAX_BYTES, FormatError, check_size
from minogram.rules import MinogramError

STANDARD_INPUT = "-"
_Read = TypeVar("_Read")


def load(source: str | Path, read: Callable[[bytes], _Read], limit: int = MAX_BYTES) -> _Read:
    """What `read` makes of a file, or of standard input for `-`."""
    name = "standard input" if source == STANDARD_INPUT else source
    try:
        data = _head(source, limit + 1)  # no further, so that an endless file is refused at once
        check_size(data, limit)
        return read(data)
    except OSError as error:
        raise FormatError(f"Cannot read {name}: {error.strerror}.") from None
    except MinogramError as error:
        raise FormatError(f"{name}: {error}") from None


def save(path: Path, data: bytes | str) -> None:
    """Write a file whole or not at all, so that a failure leaves the old one as it was."""
    content = data.encode() if isinstance(data, str) else data
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a device must not be replaced
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise FormatError(f"Cannot write {path}: {error.strerror}.") from None


def check_writable(path: Path) -> None:
    """Refuse now what `save` would refuse after the work is done."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise FormatError(f"Cannot write {path}: it is a folder.")
    if not os.access(path.parent, os.W_OK) and not os.access(path, os.W_OK):
        raise FormatError(f"Cannot write {path}: its folder is missing or read-only.")


def is_filled(path: Path) -> bool:
    """Whether writing there would replace anything."""
    return os.path.isfile(path) and path.stat().st_size > 0  # noqa: PTH113 (no error on a long name)


def can_load(path: Path, read: Callable[[bytes], object], limit: int = MAX_BYTES) -> bool:
    try:
        load(path, read, limit)
    except FormatError:
        return False
    return True


def _head(source: str | Path, size: int) -> bytes:
    if source == STANDARD_INPUT:
        return sys.stdin.buffer.read(size) if sys.stdin else b""
    with Path(source).open("rb") as file:
        return file.read(size)


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
