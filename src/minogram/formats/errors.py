"""The readers' refusal, and the sentences that several of them share."""

from minogram.rules import Grid, MinogramError
from minogram.rules.grid import MAX_SIDE
from minogram.text import Fixed, Message, _, quoted


class FormatError(MinogramError, ValueError):
    """A file, or pasted text, cannot be read or written."""


def unknown(cause: Message | None = None) -> FormatError:
    """A refusal that says what can be read."""
    cause = cause or _("This file is of another kind, or is cut short or damaged.")
    known = _(
        "Minogram reads its own replays and AVF, RMV (1 and 2) and EVF (3 and 4) replays. It reads "
        "boards as rows of * and . or of 0 and 1, MBF, JSON, ?b=&m= links and game IDs of Simon "
        "Tatham's Mines."
    )
    return FormatError(cause.then(known))


def damaged(kind: str) -> FormatError:
    return FormatError(_("This {kind} replay is cut short or damaged.", kind=kind))


def no_key(key: str, value: str) -> FormatError:
    example = Fixed(f'{{"{key}": {value}}}')
    cause = _("The JSON needs the key {key}, as in {example}.", key=quoted(key), example=example)
    return FormatError(cause)


def several() -> FormatError:
    return FormatError(_("This holds several boards or games. Give one of them."))


def checked_grid(rows: int, cols: int) -> Grid:
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise FormatError(
            _(
                "A board is from 1 × 1 to {most} × {most}, not {size}.",
                most=MAX_SIDE,
                size=Fixed(f"{cols} × {rows}"),
            )
        )
    return Grid(rows, cols)
