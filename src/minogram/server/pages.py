"""Rendering the organiser's pages."""

from datetime import UTC, datetime
from pathlib import Path

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from minogram.server.site import root_of, site_of


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    common = {
        "root": root_of(request),
        "console_only": site_of(request).console_only,
        "form": {},
        "faults": {},
    }
    page = _TEMPLATES.get_template(template).render(common | values)
    return HTMLResponse(page.encode(errors="replace"), status)


def _moment(seconds: float) -> Markup:
    """In UTC. The page's script turns it into the reader's own time."""
    when = datetime.fromtimestamp(seconds, UTC)
    tag = Markup('<time datetime="{}">{}</time>')
    return tag.format(when.isoformat(timespec="seconds"), when.strftime("%d %b %H:%M UTC"))


def _duration(seconds: float) -> str:
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def _points(score: float) -> str:
    return f"{int(score):,}"


def _qr_code(url: str) -> str:
    code = segno.make(url, error="m", micro=False)
    return str(code.svg_data_uri(border=4, light="#fff", omitsize=True))


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(moment=_moment, duration=_duration, points=_points, qr_code=_qr_code)
