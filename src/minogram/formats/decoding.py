"""From the bytes that people save to text and JSON values."""

import json
import re

from minogram.formats.errors import FormatError, several
from minogram.text import _, quoted

MEGABYTE = 1_000_000
MAX_BYTES = MEGABYTE

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOS_END_OF_FILE = "\x1a"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0f"))
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(?:hei|mif|avif)|(?:<[?!][^>]*>\s*)*<svg",
    re.DOTALL,
)


def check_size(data: bytes | str, limit: int = MAX_BYTES) -> None:
    if len(data) > limit:
        check_not_picture(data)
        raise FormatError(_("The input is over the limit of {size} MB.", size=limit // MEGABYTE))


def check_not_picture(data: bytes | str) -> None:
    if isinstance(data, bytes) and _PICTURE.match(data):
        raise FormatError(
            _("This is a picture, and pictures are not read. The analyser can draw a position.")
        )


def decode(data: bytes | str, limit: int = MAX_BYTES) -> str:
    """The text, less what editors leave in it. A control character means that it is not text."""
    check_size(data, limit)
    check_not_picture(data)
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    text = text.translate(_INVISIBLE).rstrip(_DOS_END_OF_FILE)
    if found := _CONTROL.search(text):
        raise FormatError(
            _(
                "Line {line}: this is not text; it holds the byte {byte}.",
                line=len(text[: found.end()].splitlines()),
                byte=quoted(found[0]),
            )
        )
    return text


def as_text(data: bytes | str, limit: int = MAX_BYTES) -> str | None:
    """The text, or None for a file that is not text."""
    check_size(data, limit)
    try:
        return decode(data, limit)
    except FormatError:
        return None


def is_json(text: str) -> bool:
    """Whether the text is meant as a JSON object."""
    return _unfenced(text).lstrip().startswith("{")


def _unfenced(text: str) -> str:
    return re.sub(r"^\s*+```\w*", "", text).rstrip().removesuffix("```")


def read_json(text: str) -> object:
    text = _unfenced(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if is_json(text[error.pos :]) and text[: error.pos].rstrip().endswith("}"):
            raise several() from None
        fault = _(
            "Line {line}, column {column}: this is not valid JSON.",
            line=error.lineno,
            column=error.colno,
        )
    except (RecursionError, ValueError):
        fault = _("The JSON is nested too deeply, or holds too long a number.")
    raise FormatError(fault)
