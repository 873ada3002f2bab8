"""The terminal's language. Terminals cannot be trusted with text that runs right to left."""

import ctypes
import os
import re
import sys
from locale import windows_locale

from minogram.rules import MinogramError
from minogram.text import ENGLISH, Language, quoted

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def asked_for(wish: str) -> Language:
    """The language of `--language`."""
    from minogram.text.catalogues import codes, language  # Babel is slow to load

    found = _nearest(wish)
    if found and not found.right_to_left:
        return found
    choices = ", ".join(code for code in codes() if not language(code).right_to_left)
    fault = "cannot show right-to-left text such as" if found else "has no language"
    raise MinogramError(f"The terminal {fault} {quoted(wish)}. Choose from {choices}.")


def of_locale() -> Language:
    """As gettext has it: the list in LANGUAGE comes first, unless the locale is C."""
    locale = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), None) or _of_the_system()
    if locale in ("C", "POSIX"):
        return ENGLISH
    for wish in filter(None, [*os.environ.get("LANGUAGE", "").split(":"), locale]):
        if (found := _nearest(wish)) and not found.right_to_left:
            return found
    return ENGLISH


def _of_the_system() -> str:
    """Windows sets none of the variables."""
    if sys.platform != "win32":
        return "C"
    return windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "C")


def _nearest(wish: str) -> Language | None:
    if re.match(r"(en|C)([-_.]|$)", wish):
        return ENGLISH
    from minogram.text.catalogues import language, nearest

    code = nearest(wish)
    return language(code) if code else None
