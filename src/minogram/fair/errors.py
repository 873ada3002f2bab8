"""The fair dealer's refusal."""

from minogram.rules import RulesError


class UnfairError(RulesError):
    """No fair deal was found within the dealer's budget of work."""
