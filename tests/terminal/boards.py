from dataclasses import replace

from minogram.formats import Board
from tests.rules.drawn import deal_of


def board(drawing, lives=1, **lines):
    plain = Board.of(deal_of(drawing, **lines))
    return Board(replace(plain.rules, lives=lives), plain.deal)
