"""The refusals that the rules make. Every other layer's refusals share their base class."""


class MinogramError(Exception):
    """A refusal, with a message that names its cause for a person to read."""

    @property
    def message(self) -> str:
        """The message as it was raised, which a language can translate. `str()` is English."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class RulesError(MinogramError, ValueError):
    """No game can be played by these rules. `field` names the setting at fault."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class PositionError(MinogramError, ValueError):
    """A position, or its text, is malformed. `cause` is the message less the line that it names."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


class MoveError(MinogramError, ValueError):
    """A move is off the board, or is of no known kind."""


class GameOverError(MoveError):
    """A finished game takes no move."""
