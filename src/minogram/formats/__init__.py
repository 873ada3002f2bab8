"""Files and pasted text: positions, boards and replays."""

from minogram.formats.board import Board, board_data, check_board_path, load_board, read_board
from minogram.formats.decoding import MAX_BYTES, FormatError
from minogram.formats.files import is_filled, load, save
from minogram.formats.mbf import write_hex, write_mbf
from minogram.formats.mine import read_position
from minogram.formats.replay import (
    Replay,
    check_replay_path,
    load_replay,
    read_replay,
    write_replay,
)

__all__ = [
    "MAX_BYTES",
    "Board",
    "FormatError",
    "Replay",
    "board_data",
    "check_board_path",
    "check_replay_path",
    "is_filled",
    "load",
    "load_board",
    "load_replay",
    "read_board",
    "read_position",
    "read_replay",
    "save",
    "write_hex",
    "write_mbf",
    "write_replay",
]
