"""The event's own look: a logo, and an accent colour with the colours that keep text readable."""

import hashlib
import io
import re
import struct
import warnings
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageFilter, ImageOps
from sqlalchemy import Connection

from minogram.play.errors import FieldsError
from minogram.store import log, logo, settings
from minogram.store.database import Database

LOGO_BYTES = 5 * 1024 * 1024
LOGO_PIXELS = 25_000_000
_LONGEST_UPLOAD = 20_000  # a row takes memory of its own, however short it is
_LOGO_SIDE = 512
_FORMATS = ("PNG", "JPEG", "WEBP")

_Colour = tuple[int, ...]
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_DARKEST_PAPER, _LIGHTEST_NIGHT = (238, 239, 240), (42, 48, 87)  # of the light and dark themes
_PALE, _DEEP = 215, 80  # greys that do not show on white, and on a dark plate
_READABLE = 4.5  # WCAG's least contrast for text


class Accent(NamedTuple):
    """`text` reads on `background`. The other two are the accent as it reads on a page."""

    background: str
    text: str
    on_light: str
    on_dark: str


def is_colour(text: str) -> bool:
    return re.fullmatch("#[0-9a-f]{6}", text) is not None


@lru_cache(maxsize=8)
def accent_of(colour: str) -> Accent:
    chosen = ImageColor.getrgb(colour)
    shades = (
        chosen,
        max(_BLACK, _WHITE, key=lambda ink: contrast(ink, chosen)),
        _readable(chosen, on=_DARKEST_PAPER, towards=_BLACK),
        _readable(chosen, on=_LIGHTEST_NIGHT, towards=_WHITE),
    )
    return Accent._make(f"#{bytes(shade).hex()}" for shade in shades)


def contrast(one: _Colour, other: _Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def set_logo(database: Database, actor: str, upload: bytes | None) -> None:
    """None removes the logo. The file itself is never kept, and nor is its metadata."""
    database.write(_set_logo, actor, b"" if upload is None else _re_encoded(upload))


def _luminance(colour: _Colour) -> float:
    shares = (value / 255 for value in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _readable(colour: _Colour, on: _Colour, towards: _Colour) -> _Colour:
    blends = (
        tuple(
            round(own + (far - own) * step / 50) for own, far in zip(colour, towards, strict=True)
        )
        for step in range(51)
    )
    return next(blend for blend in blends if contrast(blend, on) >= _READABLE)


def _re_encoded(upload: bytes) -> bytes:
    too_many = f"A logo may have {LOGO_PIXELS // 10**6} million pixels at most"
    too_many += f", and {_LONGEST_UPLOAD:,} a side."
    if len(upload) > LOGO_BYTES:
        raise FieldsError({"logo": f"A logo may take {LOGO_BYTES // 2**20} MB at most."})
    try:
        with warnings.catch_warnings(action="ignore"):  # of a great size, or of odd metadata
            image = Image.open(io.BytesIO(upload), formats=_FORMATS)
            if image.width * image.height > LOGO_PIXELS or max(image.size) > _LONGEST_UPLOAD:
                raise FieldsError({"logo": too_many})
            return _small_webp(image)
    except Image.DecompressionBombError:
        raise FieldsError({"logo": too_many}) from None
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):  # all Pillow's own
        raise FieldsError({"logo": "Choose a whole PNG, JPEG or WebP file."}) from None


def _small_webp(image: Image.Image) -> bytes:
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        image = image.point(lambda value: value / 257)
    image = image.convert("RGBA")
    image.thumbnail((_LOGO_SIDE, _LOGO_SIDE))
    if _is_lost_on_white(image):
        margin = min(image.size) // 8
        plate = Image.new("RGBA", image.size, _LIGHTEST_NIGHT)
        image = ImageOps.expand(Image.alpha_composite(plate, image), margin, _LIGHTEST_NIGHT)
        image.thumbnail((_LOGO_SIDE, _LOGO_SIDE))
    image.info.clear()
    small = io.BytesIO()
    image.save(small, "WEBP", quality=85)
    return small.getvalue()


def _is_lost_on_white(image: Image.Image) -> bool:
    """Every page puts a logo on white. Is more of its outline lost there than on a dark plate?"""
    alpha = image.getchannel("A")
    half = max(alpha.tobytes()) / 2
    solid = alpha.point([255 * (value > half) for value in range(256)])
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    greys = image.convert("L").histogram(outline)
    return sum(greys[_PALE:]) > max(sum(greys[:_DEEP]), sum(greys) / 10)


def _set_logo(connection: Connection, actor: str, data: bytes) -> None:
    name = hashlib.sha256(data).hexdigest()[:16] if data else ""
    logo.replace(connection, name, data)
    settings.save(connection, {"logo": name})
    log.add(connection, actor, "Changed the logo" if data else "Removed the logo")
