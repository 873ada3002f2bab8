"""The lab's refusals."""

from minogram.rules import MinogramError


class LabError(MinogramError):
    """An experiment cannot be run as it was asked for."""


class FaultError(LabError):
    """An agent raised, or moved illegally. The message holds the seed and the position."""


class TooSlowError(FaultError):
    """An agent passed its limit of time."""


class BreachError(LabError):
    """What a course's agent did against its course's interface, as the end of a sentence."""


class MissingExtraError(LabError, ImportError):
    """A library of the `lab` extra is not installed."""
