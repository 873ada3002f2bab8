"""The languages that have a catalogue: one gettext file each, read with Babel."""

import gettext
import json
import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError, dates, lists, numbers
from babel.core import get_global
from babel.messages import Catalog, pofile
from babel.messages import Message as Entry

from minogram.text.language import ENGLISH, Language, key_of
from minogram.text.message import Template

FOLDER = Path(__file__).parent / "locales"
_WEIGHT = re.compile(r";\s*q\s*=\s*([01](?:\.[0-9]*)?)")
_MOST_WISHES = 20


class _BabelConventions:
    """Digits stay 0–9 in every language, as they are on the board."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale

    def number(self, value: float, decimals: int) -> str:
        pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
        return numbers.format_decimal(value, pattern, self._locale)

    def percent(self, share: float) -> str:
        return numbers.format_percent(round(share, 3), None, self._locale, False)

    def day(self, day: date) -> str:
        return dates.format_date(day, "medium", self._locale)

    def listed(self, items: list[str], either: bool) -> str:
        return lists.format_list(items, "or" if either else "standard", self._locale)


@cache
def codes() -> tuple[str, ...]:
    """Every language, English first, as tags such as `pt-BR`."""
    return (ENGLISH.code, *sorted(path.stem.replace("_", "-") for path in FOLDER.glob("*.po")))


def name_of(code: str) -> str:
    """A language's name in that language."""
    name = _locale(code).get_display_name() or code
    return name[0].upper() + name[1:]


@cache
def catalogue(code: str) -> Catalog:
    with (FOLDER / f"{code.replace('-', '_')}.po").open("rb") as file:
        return pofile.read_po(file, _locale(code))


@cache
def language(code: str) -> Language:
    """The language of one of `codes()`."""
    if code == ENGLISH.code:
        return ENGLISH
    found, locale = catalogue(code), _locale(code)
    right_to_left = locale.text_direction == "rtl"
    conventions = _BabelConventions(locale)
    return Language(code, forms_by_key(found), conventions, found.plural_expr, right_to_left)


def forms_by_key(entries: Iterable[Entry]) -> dict[str, list[str]]:
    """The entries that are translated in full."""
    found = {}
    for entry in entries:
        forms = [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])
        if entry.id and all(forms) and not entry.fuzzy:
            text = entry.id if isinstance(entry.id, str) else entry.id[0]
            found[key_of(Template(text, None, entry.context))] = forms
    return found


def engine_file(code: str) -> bytes:
    """What a `Language` takes besides its conventions, as JSON, for the offline game."""
    found, right_to_left = catalogue(code), language(code).right_to_left
    entries = forms_by_key(entry for entry in found if _is_in(entry, ".py"))
    return _json({"entries": entries, "plural": found.plural_expr, "right_to_left": right_to_left})


def page_files() -> tuple[str, ...]:
    """Each NAME that the page may fetch as `text/NAME.json`."""
    return ("languages", *codes())


@cache
def page_file(name: str) -> bytes:
    return _json(_names() if name == "languages" else _for_page(name))


def _for_page(code: str) -> dict[str, Any]:
    """A language as JSON values, with only the page's entries."""
    entries, form_of, locale = [], gettext.c2py("n != 1"), _locale(code)
    if code != ENGLISH.code:
        form_of = gettext.c2py(catalogue(code).plural_expr)
        entries = [entry for entry in catalogue(code) if _is_in(entry, ".js", "index.html")]
    plurals = {locale.plural_form(count): form_of(count) for count in (10**6, *range(200, -1, -1))}
    return {
        "code": code,
        "dir": locale.text_direction,
        "languages": _names(),
        "plurals": {"other": max(plurals.values())} | plurals,
        "entries": forms_by_key(entries),
    }


def _names() -> dict[str, str]:
    return {code: name_of(code) for code in codes()}


def nearest(wish: str) -> str | None:
    """The code for a tag or a locale's name, such as `pt-PT` or `de_AT.UTF-8`, if there is one."""
    parts = re.split("[-_.@]", wish.strip().lower())
    for region in parts[1:2]:  # zh-TW is written in Hant
        parts += (
            get_global("likely_subtags").get(f"{parts[0]}_{region.upper()}", "").lower().split("_")
        )
    kin = [code for code in codes() if code.lower().split("-")[0] == parts[0]]
    return max(kin, key=lambda code: len(set(code.lower().split("-")) & set(parts)), default=None)


@lru_cache(maxsize=256)
def accepted(header: str) -> Language:
    """The language that best meets an Accept-Language header."""
    wishes = []
    for wish in header.split(",")[:_MOST_WISHES]:
        weight = float(found[1]) if (found := _WEIGHT.search(wish)) else 1.0
        if weight and (code := nearest(wish.partition(";")[0])):
            wishes.append((weight, code))
    return language(max(wishes, key=lambda wish: wish[0], default=(0, ENGLISH.code))[1])


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _is_in(entry: Entry, *endings: str) -> bool:
    return any(path.endswith(endings) for path, _ in entry.locations)


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en")
