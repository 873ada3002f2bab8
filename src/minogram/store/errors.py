"""What can go wrong with a database."""

from minogram.rules import MinogramError


class StoreError(MinogramError):
    """The database cannot be opened, read or written. The message holds no stored value."""
