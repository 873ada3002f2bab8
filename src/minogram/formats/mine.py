"""Position files (`.mine`), and the JSON that holds a position's text."""

from minogram.formats.board import read_board
from minogram.formats.decoding import decode, is_json, read_json
from minogram.formats.errors import FormatError, no_key
from minogram.formats.recordings import is_recording
from minogram.rules import MinogramError, Position
from minogram.rules.notation import tells_the_mines

_MOST_PROBED = 20_000  # bytes: a better message is not worth reading a large file twice


def read_position(data: bytes | str) -> Position:
    try:
        return Position.parse(_position_text(decode(data)))
    except MinogramError:
        if is_recording(data) or (len(data) <= _MOST_PROBED and _is_board(data)):
            raise FormatError(tells_the_mines().message) from None
        raise


def _position_text(text: str) -> str:
    """A deal and the server's view of a game both hold theirs under "position"."""
    if not is_json(text):
        return text
    match read_json(text):
        case {"position": str(position)}:
            return position
    raise no_key("position", r'"HHHH\n1221"')


def _is_board(data: bytes | str) -> bool:
    try:
        read_board(data)
    except MinogramError:
        return False
    return True
