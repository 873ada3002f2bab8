"""Games on boards that are drawn as text."""

from minogram.rules import Deal, FixedDealer, Game, Line, Move, Rules


def deal_of(drawing, rows=(), cols=()):
    lines = [Line("row", row) for row in rows] + [Line("col", col) for col in cols]
    return Deal.from_layout(drawing.split(), lines)


def game_on(*drawings, rows=(), cols=(), **settings):
    """The first drawing is the deal, and the others are its reshuffles."""
    deals = [deal_of(drawing, rows, cols) for drawing in drawings]
    grid, lines = deals[0].grid, len(deals[0].lines)
    rules = Rules(
        grid.rows, grid.cols, len(deals[0].mines), lines=(lines, lines), opening="any", **settings
    )
    return Game(rules, FixedDealer(deals))


def play(game, kind, *cells):
    """The outcome of the last move."""
    return [game.play(Move(kind, cell)) for cell in cells][-1]


def shown(game):
    return " ".join(str(game.position).splitlines()[1 : game.rules.rows + 1])
