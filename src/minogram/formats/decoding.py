"""From the bytes that people save to text and JSON values."""

import codecs
import json
import re

from minogram.rules import MinogramError

MEGABYTE = 1_000_000
MAX_BYTES = MEGABYTE

_MARKS = (  # UTF-32 comes first, since its little-endian mark starts with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_DOS_END_OF_FILE = "\x1a"
_MOSTLY = 0.8


class FormatError(MinogramError, ValueError):
    """A file, or pasted text, cannot be read or written."""


def check_size(data: bytes | str, limit: int = MAX_BYTES) -> None:
    if len(data) > limit:
        raise FormatError(f"The input is over the limit of {limit // MEGABYTE} MB.")


def decode(data: bytes | str, limit: int = MAX_BYTES) -> str:
    """The text, in whichever encoding an editor saved it, less any invisible marks."""
    check_size(data, limit)
    text = data if isinstance(data, str) else _decode(data)
    text = text.translate(_INVISIBLE).rstrip(_DOS_END_OF_FILE)
    if found := _CONTROL.search(text):
        number = len(text[: found.end()].splitlines())
        raise FormatError(f"Line {number}: this is not text; it holds the byte {found[0]!r}.")
    return text


def is_text(data: bytes | str, limit: int = MAX_BYTES) -> bool:
    try:
        decode(data, limit)
    except FormatError:
        return False
    return True


def is_json(text: str) -> bool:
    """Whether the text is meant as a JSON object."""
    return text.lstrip().startswith("{")


def read_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if is_json(text[error.pos :]) and text[: error.pos].rstrip().endswith("}"):
            raise FormatError("This holds several boards or games. Give one of them.") from None
        place = f"Line {error.lineno}, column {error.colno}"
        cause = re.sub(r"( starting)? at$", "", error.msg)
        raise FormatError(f"{place}: this is not valid JSON ({cause}).") from None
    except (RecursionError, ValueError):
        raise FormatError("The JSON is nested too deeply, or holds too long a number.") from None


def _decode(data: bytes) -> str:
    encoding = _wide_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise FormatError(f"The text is damaged: it is not valid {encoding.upper()}.") from None
    # Only a title can hold anything but ASCII and ×, so a wrong code page misreads no cell.
    return data.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the zero half of each ASCII character.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > _MOSTLY * len(high_bytes):
            return encoding
    return None
