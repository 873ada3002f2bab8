"""A player's details: checking what was typed, and folding it for searches."""

import unicodedata
from typing import NamedTuple

from email_validator import EmailNotValidError, validate_email

from minogram.event.errors import check_fields
from minogram.event.limits import EMAIL_LENGTH, NAME_LENGTH

# Turkish has a dotted and a dotless i, whose capitals a search cannot tell apart.
_ALIKE = str.maketrans(dict.fromkeys("’‘‛ʼʻʹ′`´＇ꞌ", "'") | {"İ": "i", "ı": "i"})
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Details(NamedTuple):
    first_name: str
    last_name: str
    email: str

    @classmethod
    def checked(cls, first_name: str, last_name: str, email: str) -> "Details":
        details = cls(first_name.strip(), last_name.strip(), email.strip())
        check_fields(
            first_name=text_fault(details.first_name, "your first name"),
            last_name=text_fault(details.last_name, "your last name"),
            email=_email_fault(details.email),
        )
        return details


def text_fault(text: str, what: str, longest: int = NAME_LENGTH) -> str | None:
    """Why one trimmed line of text will not do, if it will not."""
    if len(text) > longest:
        return f"Keep {what} to {longest} characters."
    kinds = {unicodedata.category(char) for char in text}
    if all(kind[0] in "CZM" and kind != "Cn" for kind in kinds):
        return f"Enter {what}."
    if kinds.intersection(_UNPRINTABLE) or _REORDERING.intersection(text):
        return f"Enter {what} on one line, without control characters."
    return None


def fold(text: str) -> str:
    """A search key: blind to case, Unicode form, spacing and the style of an apostrophe."""
    text = unicodedata.normalize("NFC", text).translate(_ALIKE)
    return _plain(unicodedata.normalize("NFKC", text).translate(_ALIKE))


def email_key(email: str) -> str:
    """A person is their email, whatever its case and however its domain is spelt."""
    email = email.strip().replace("’", "'").replace("‘", "'").replace("ʼ", "'")
    try:
        return _plain(_normalised(email))
    except EmailNotValidError:
        return _plain(email)


def _plain(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text.casefold()).casefold().split())
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs", "Cf"))


def _normalised(email: str) -> str:
    if len(email) > EMAIL_LENGTH:  # before the library, whose work grows with the length
        raise EmailNotValidError(f"It is longer than {EMAIL_LENGTH} characters.")
    checked = validate_email(email, check_deliverability=False, test_environment=True)
    return checked.normalized


def _email_fault(email: str) -> str | None:
    if not email:
        return "Enter your email."
    try:
        _normalised(email)
    except EmailNotValidError as error:
        return f"Enter an email such as name@example.com. {error}"
    return None
