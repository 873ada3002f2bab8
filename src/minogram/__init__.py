"""Minogram: Minesweeper crossed with Picross.

The names in `__all__` are the public library. Every submodule is private, and may change.
"""

from minogram.rules import MinogramError, Move, Position, Rules, preset

__version__ = "1.0.0"
__all__ = ["MinogramError", "Move", "Position", "Rules", "preset"]
