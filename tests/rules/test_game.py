import pytest

from minogram.rules import Game, GameOverError, Move, MoveError, RandomDealer, Rules, preset
from minogram.rules.stream import Stream
from tests.rules.drawn import game_on, play, shown


def test_all_mines_flagged_and_one_safe_cell_hidden_is_not_won():
    game = game_on(".*.")
    play(game, "flag", (0, 1))
    play(game, "reveal", (0, 0))
    assert game.status == "playing"


def test_all_safe_cells_open_and_no_flags_is_won():
    game = game_on(".*.")
    play(game, "reveal", (0, 0), (0, 2))
    assert game.status == "won"


def test_flagged_cell_cannot_be_revealed():
    game = game_on(".*.")
    play(game, "flag", (0, 1))
    assert play(game, "reveal", (0, 1)).ignored == "flagged"
    assert (game.status, game.turn) == ("playing", 1)


def test_a_flood_goes_round_a_flag():
    game = game_on(".... .... ...*")
    play(game, "flag", (0, 1))
    play(game, "reveal", (0, 0))
    assert shown(game) == "0F00 0011 001H"


@pytest.mark.parametrize(
    ("flood", "expected"),
    [("eight", "01H 12H HHH"), ("four", "01H 1HH HHH"), ("none", "0HH HHH HHH")],
)
def test_only_the_eight_way_flood_opens_diagonal_neighbours(flood, expected):
    game = game_on("..* ... *..", flood=flood)
    play(game, "reveal", (0, 0))
    assert shown(game) == expected


@pytest.mark.parametrize("flood", ["four", "eight"])
def test_the_largest_board_with_one_mine_floods_in_one_move(flood):
    game = game_on(" ".join(["*" + "." * 254] + ["." * 255] * 254), flood=flood)
    assert len(play(game, "reveal", (254, 254)).opened) == 255 * 255 - 1
    assert game.status == "won"


@pytest.mark.parametrize(
    ("line", "clue"), [("..*....**.", "2 4 1"), ("**********", "0"), ("..........", "10")]
)
def test_a_line_clue_gives_the_blocks_of_safe_cells(line, clue):
    assert game_on(f"{line} ..........", rows=[0]).position.clues[0].text == clue


def test_on_a_clue_line_a_number_shows_a_question_mark_and_an_empty_cell_floods():
    game = game_on("....* ..... .....", rows=[1])
    play(game, "reveal", (1, 0))
    assert shown(game) == "0001H 000?? 00000"


@pytest.mark.parametrize("flags", [[], [(0, 0), (0, 1)]])
def test_a_chord_on_a_1_with_no_flag_or_two_does_nothing(flags):
    game = game_on("*.. ... ...")
    play(game, "reveal", (1, 1))
    for flag in flags:
        play(game, "flag", flag)
    before = game.position
    assert play(game, "chord", (1, 1)).ignored == "flags differ"
    assert game.position == before


def test_a_chord_with_the_right_flags_opens_the_other_neighbours():
    game = game_on("*.. ... ...")
    play(game, "reveal", (1, 1))
    play(game, "flag", (0, 0))
    play(game, "chord", (1, 1))
    assert (shown(game), game.status) == ("F10 110 000", "won")


def test_a_chord_on_an_empty_cell_opens_what_the_four_way_flood_left():
    game = game_on("..* ... *..", flood="four")
    play(game, "reveal", (0, 0))
    assert play(game, "chord", (0, 0)).opened == {(1, 1)}


def test_a_chord_on_a_question_mark_does_nothing_even_with_the_right_flags():
    game = game_on("*.. ... ...", rows=[1])
    play(game, "reveal", (1, 1))
    play(game, "flag", (0, 0))
    assert play(game, "chord", (1, 1)).ignored == "question"


def test_a_chord_onto_two_mines_opens_nothing_and_costs_one_life():
    game = game_on("*.* ... ...", "*.. ... ..*", lives=3)
    play(game, "reveal", (1, 1))
    play(game, "flag", (2, 0), (2, 1))
    assert play(game, "chord", (1, 1)).hit == {(0, 0), (0, 2)}
    assert (game.lives, shown(game)) == (2, "HHH H2H HHH")


def test_a_reshuffle_recomputes_numbers_and_clues_clears_flags_and_floods_nothing():
    game = game_on("*... .... ....", ".... .... ...*", rows=[2], lives=2)
    play(game, "reveal", (0, 1))
    play(game, "flag", (2, 2))
    outcome = play(game, "reveal", (0, 0))
    assert (outcome.reshuffled, outcome.renumbered) == (True, {(0, 1)})
    assert (shown(game), game.position.clues[0].text) == ("H0HH HHHH HHHH", "3")


def test_a_mine_on_the_last_life_loses():
    game = game_on("*..", ".*.", lives=2)
    play(game, "reveal", (0, 0), (0, 1))
    assert (game.status, game.lives, shown(game)) == ("lost", 0, "H*H")


def test_under_continue_an_exposed_mine_counts_for_a_chord_and_spoils_the_win():
    game = game_on("*. ..", on_mine="continue")
    play(game, "reveal", (0, 0), (1, 1))
    assert game.status == "playing"
    play(game, "chord", (1, 1))
    assert (game.status, shown(game)) == ("lost", "*1 11")


def test_with_clue_lines_no_mine_is_moved_for_the_first_reveal():
    game = Game(Rules(4, 4, 8, lines=(2, 2)), RandomDealer(Stream(1)))
    assert play(game, "reveal", min(game.deal.mines)).hit


def test_sixteen_mines_fit_a_5_by_5_zero_opening_in_the_centre():
    game = Game(Rules(5, 5, 16, opening="zero"), RandomDealer())
    play(game, "reveal", (2, 2))
    assert (shown(game), game.status) == ("HHHHH H535H H303H H535H HHHHH", "won")


def test_only_moves_that_open_a_safe_cell_count_for_the_score():
    game = game_on(".*..*")
    play(game, "reveal", (0, 0), (0, 0))
    play(game, "flag", (0, 2))
    play(game, "unflag", (0, 2))
    play(game, "reveal", (0, 1))
    assert (game.safe_moves, game.turn) == (1, 4)


@pytest.mark.parametrize("kind", ["reveal", "chord", "flag", "unflag"])
def test_a_finished_game_takes_no_move(kind):
    game = game_on(".*.")
    play(game, "reveal", (0, 1))
    with pytest.raises(GameOverError):
        play(game, kind, (0, 0))


@pytest.mark.parametrize("move", [("reveal", (0, 3)), ("flag", (-1, 0)), ("dig", (0, 0))])
def test_a_move_off_the_board_or_of_no_known_kind_is_refused(move):
    with pytest.raises(MoveError):
        game_on(".*.").play(Move(*move))


def test_resigning_before_the_first_reveal_loses_and_shows_a_layout():
    game = Game(preset("beginner"), RandomDealer())
    game.resign()
    assert (game.status, len(game.deal.mines)) == ("lost", 10)


def test_the_clock_runs_from_the_deal_with_clue_lines_and_else_from_the_first_reveal():
    assert game_on(".*.", rows=[0]).clock_runs
    game = game_on(".*.")
    play(game, "flag", (0, 1))
    assert not game.clock_runs
    play(game, "reveal", (0, 0))
    assert game.clock_runs


def test_a_copy_goes_on_apart():
    game = game_on(".*.")
    play(game.copy(), "reveal", (0, 0))
    assert (shown(game), game.turn) == ("HHH", 0)
