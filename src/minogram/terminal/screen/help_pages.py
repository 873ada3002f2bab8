"""What the keys do, and what the signs mean."""

from minogram.terminal.wording import AIM, LINE_RULES
from minogram.terminal.wrapping import Page
from minogram.text import Fixed, _, p_

HELP = p_("key", "Help")

GAME_HELP: Page = [
    AIM,
    ("←↓↑→ h j k l", _("move; with Shift, ten cells; g G 0 $ go to an edge")),
    (p_("key", "Space, Enter"), _("open a cell, or chord on an open number; so does a click")),
    ("f", _("flag or unflag; so does a right click")),
    ("c", _("chord: open the neighbours of a number that has all its flags")),
    ("i", _("hint: the clues and why; again for the cell")),
    ("o", _("each cell's chance of a mine")),
    ("a", _("let an agent move")),
    ("r", _("read out the line clues")),
    ("x", _("give up, and see the mines")),
    ("F2", _("deal again")),
    ("u t", _("after a loss: undo the fatal move, or try the same deal again")),
    ("Tab", _("the rest of a long message")),
    ("m q", _("go to the menu, or quit; the game is kept")),
    "",
    LINE_RULES.then(
        _("So {line} gives {clue}.", line=Fixed(". . * . . . . * * ."), clue=Fixed("2 4 1"))
    ),
    "",
    (". F *", _("hidden, a flag, a mine")),
    ("x", _("a wrong flag")),
    ("S", _("a safe start")),
    ("(2) (*) >.<", _("in a hint: a clue, a proven mine, the cell")),
    ("~2~ ~ ~", _("changed by a reshuffle, to a number or to an empty cell")),
    ("↓3: 10 5", _("the clue of column 3, where there is no room to stack it")),
    _("A block of a line clue is struck out once it is finished."),
]

REPLAY_HELP: Page = [
    ("→ l", _("the next move")),
    ("← h b", _("the move before")),
    (p_("key", "Home, End"), _("the start and the end")),
    ("p", _("play or pause")),
    ("v", _("review: proven, forced guess or mistake")),
    ("j k H L", _("look around a large board")),
    ("Tab", _("the rest of a long message")),
    ("q", _("close")),
]
PLAY_ON_HELP = ("t", _("play on from this move, as a second try"))
