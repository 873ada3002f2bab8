"""Rendering the organiser's pages, the poster and the big screen."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from rich.cells import cell_len

from minogram.event.data.archives import key_of
from minogram.event.rankings.wording import duration, kind_of, points, whole
from minogram.event.tokens import new_token
from minogram.rules.names import preset_name
from minogram.server.site import root_of, site_of
from minogram.text import ENGLISH, Fixed, Language, Number, _, n_, p_
from minogram.text.catalogues import codes, name_of


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    """The template's marked sentences are said in `language`, which is English unless given."""
    common = {
        "root": root_of(request),
        "console_only": site_of(request).console_only,
        "language": ENGLISH,
        "once": new_token(),
        "form": {},
        "faults": {},
    }
    page = _TEMPLATES.get_template(template).render(common | values)
    return HTMLResponse(page.encode(errors="replace"), status)


def _said(mark: Callable[..., str]) -> Callable[..., str]:
    @pass_context
    def say(context: Context, /, *args: Any, **values: Any) -> str:
        return str(context["language"].say(mark(*args, **values)))

    return say


def _moment(seconds: float) -> Markup:
    """In UTC. The page's script turns it into the reader's own time."""
    when = datetime.fromtimestamp(seconds, UTC)
    tag = Markup('<time datetime="{}">{}</time>')
    return tag.format(when.isoformat(timespec="seconds"), when.strftime("%d %b %H:%M UTC"))


def _clock_time(seconds: float, language: Language) -> Fixed:
    """As 1:05.30, with the language's own decimal sign."""
    sign = language.say(p_("a score", "{points}", points=Number(0, 1))).strip("0")
    return Fixed(duration(seconds).replace(".", sign))


def _qr_code(text: str) -> str:
    code = segno.make(text, error="m", micro=False, encoding="utf-8")
    return str(code.svg_data_uri(border=4, light="#fff", omitsize=True))


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(_=_said(_), n_=_said(n_), p_=_said(p_), codes=codes, name_of=name_of)
_TEMPLATES.filters.update(
    moment=_moment, duration=duration, points=points, kind_of=kind_of, whole=whole
)
_TEMPLATES.filters.update(key_of=key_of, file_name=lambda path: Path(path).name)
_TEMPLATES.filters.update(
    qr_code=_qr_code, clock_time=_clock_time, width=cell_len, preset_name=preset_name
)
