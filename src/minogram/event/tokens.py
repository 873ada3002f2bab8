"""Secret tokens. The database keeps only a session's hash, so a copy of it signs nobody in."""

import hashlib
import hmac
import re
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return re.fullmatch("[A-Za-z0-9_-]{32}", text) is not None


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def same(given: str, expected: str) -> bool:
    """Compare in constant time. Nothing matches an empty token."""
    return bool(expected) and hmac.compare_digest(hashed(given), hashed(expected))
