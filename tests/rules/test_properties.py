from hypothesis import given, settings
from hypothesis import strategies as st

from minogram.rules import Deal, Game, Move, Position, RandomDealer, Rules
from minogram.rules.stream import Stream
from tests.rules.naive import NaiveGame

MOST_MOVES = 60


@st.composite
def any_rules(draw):
    rows, cols = draw(st.integers(1, 7)), draw(st.integers(2, 7))
    opening = draw(st.sampled_from(["any", "safe", "zero"]))
    room = rows * cols - (min(3, rows) * min(3, cols) if opening == "zero" else 1)
    lives, on_mine = draw(st.sampled_from([(1, "end"), (4, "reshuffle"), (1, "continue")]))
    return Rules(
        rows,
        cols,
        draw(st.integers(0, room // 4) | st.integers(0, room)),
        flood=draw(st.sampled_from(["four", "eight", "none"])),
        lines=draw(st.sampled_from([(0, 0), (1, 1), (1, 3)])),
        opening=opening,
        on_mine=on_mine,
        lives=lives,
    )


def any_move(game, random):
    """Mostly sound play, since wild play ends before any chord can work."""
    cell = random.choice(list(game.rules.grid))
    if game.deal is None or random.random() < 0.25:
        return Move(random.choice(["reveal", "chord", "flag", "flag", "unflag"]), cell)
    if not game.position.is_hidden(cell):
        return Move("chord", cell)
    return Move("flag" if cell in game.deal.mines else "reveal", cell)


def played(rules, seed, random):
    game = Game(rules, RandomDealer(Stream(seed)))
    for _ in range(MOST_MOVES):
        if not game.over:
            game.play(any_move(game, random))
    return game


games = st.builds(played, any_rules(), st.integers(0, 10**6), st.randoms(use_true_random=True))


@settings(max_examples=500)
@given(any_rules(), st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_every_move_agrees_with_a_naive_reading_of_the_rules(rules, seed, random):
    game = Game(rules, RandomDealer(Stream(seed)))
    continues = rules.on_mine == "continue"
    naive = NaiveGame(rules.rows, rules.cols, rules.flood, rules.lives, continues)
    dealt = False
    for _ in range(MOST_MOVES):
        move, before, turn = any_move(game, random), game.position, game.turn
        lives = game.lives
        outcome = game.play(move)
        if game.deals and not dealt:
            dealt, naive.mines = True, set(game.deals[0].mines)
            naive.lines = [(line.axis, line.index) for line in game.deals[0].lines]
        naive.play(*move, reshuffled=lambda: set(game.deal.mines))

        assert str(game.position) == naive.text(rules.mines)
        assert (game.status, game.lives) == (naive.status, naive.lives)
        assert game.safe_moves == naive.safe_moves
        assert not naive.mines & naive.open
        assert len(naive.mines) == (rules.mines if dealt else 0)
        assert outcome.changed == (game.position != before or game.lives != lives)
        assert game.turn == turn + outcome.changed
        if game.over:
            break


@given(games)
def test_rules_deals_and_moves_restore_a_game(game):
    twin = Game.restore(game.rules, game.deals, game.moves)
    assert (twin.position, twin.status, twin.lives) == (game.position, game.status, game.lives)


@given(games)
def test_position_text_reads_back_to_an_equal_position(game):
    assert Position.parse(str(game.position)) == game.position


@given(games)
def test_rules_and_deals_read_back_from_their_data(game):
    assert Rules.from_data(game.rules.to_data()) == game.rules
    assert [Deal.from_data(deal.to_data()).mines for deal in game.deals] == [
        deal.mines for deal in game.deals
    ]


@given(any_rules(), st.integers(0, 10**6), st.data())
def test_the_opening_keeps_its_promise(rules, seed, data):
    game = Game(rules, RandomDealer(Stream(seed)))
    first = data.draw(st.sampled_from(list(rules.grid)))
    before = game.deal
    game.play(Move("reveal", first))
    if rules.opening == "any":
        assert game.deals[0] is before
    else:
        assert game.position[first] <= (0 if rules.opening == "zero" else 8)


@given(any_rules(), st.integers(0, 10**6))
def test_3bv_is_the_reveals_of_a_player_who_opens_empty_cells_first(rules, seed):
    deal = RandomDealer(Stream(seed)).deal(rules, None)
    naive = NaiveGame(rules.rows, rules.cols, rules.flood, 1, False)
    naive.mines = set(deal.mines)
    for cell in sorted(set(naive.cells) - naive.mines, key=naive.number):
        naive.play("reveal", cell, None)
    assert deal.fewest_reveals(rules.steps) == naive.safe_moves
