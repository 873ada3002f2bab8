import re

import pytest

from minogram.formats import load_board, load_replay
from minogram.rules import PRESETS, Rules
from minogram.terminal import plain_replay
from minogram.terminal.prompts import Prompts
from minogram.text import ENGLISH
from tests.terminal.boards import board
from tests.terminal.command import minogram
from tests.terminal.hosting import new, resumed, unfinished

SMALL = "*... .*.."
WALL = "..*.. ..*.. ..*.."


def boards(output):
    return re.findall(r"(?:^ ?\d+ \|.*\n)+", output, re.MULTILINE)


def test_the_menu_lists_five_games_and_says_that_classic_games_have_one_life(prompts):
    output = prompts("quit")
    assert re.findall(r"^  (\d .*?)  ", output, re.MULTILINE) == [
        "1 Beginner (9x9)",
        "2 Intermediate (16x16)",
        "3 Expert (16x30)",
        "4 Make my own",
        "5 Minogram",
    ]
    assert "have one life" in output


def test_a_bad_choice_is_asked_again(prompts):
    output = prompts("6", "", "one", "3")
    assert output.count("Game (1-5)") == 4
    assert "Lives: 1   Mines left: 99" in output


def test_make_my_own_asks_in_order_and_repeats_only_the_question_that_failed(prompts):
    output = prompts("4", "100", "0", "10", "51", "2.5", " 10 ", "100", "10.", "ten", "0", "3")
    asked = re.findall(r"^(Rows|Columns|Mines|Lives) \(", output, re.MULTILINE)
    assert asked == ["Rows"] * 3 + ["Columns"] * 3 + ["Mines"] * 2 + ["Lives"] * 3
    for cause in ("from 1 to 99", "from 1 to 50", "'2.5' is not a whole number", "too few"):
        assert cause in output
    assert resumed().game.rules == Rules(10, 10, 10, lives=3)


def test_a_board_of_one_cell_is_refused_at_the_columns(prompts):
    assert "1 is too few. Choose from 2 to 50" in prompts("4", "1", "1")


def test_the_board_has_numbers_on_all_four_sides(prompts):
    assert (
        "Lives: 1   Mines left: 1\n"
        "   | 1  2  3  4 |\n"
        "---+------------+---\n"
        " 1 | .  .  1    |  1\n"
        " 2 | .  .  1    |  2\n"
        "---+------------+---\n"
        "   | 1  2  3  4 |\n"
        "Row: "
    ) in prompts("1", "4", choice=board(".*.. ...."))


def test_line_clues_stand_beside_and_above_their_lines(prompts):
    output = prompts("clues", choice=board("... .*. ...", rows=[1], cols=[1, 2]))
    assert "        1\n        1  3\n   | 1  2  3 |\n" in output
    assert " 2 | .  .  . |  2  [1 1]\n" in output
    assert "Row 2: 1 1\nColumn 2: 1 1\nColumn 3: 3\n" in output


@pytest.mark.parametrize(
    "answers",
    [
        ["1", "2"],
        ["1 2"],
        ["1,2"],
        [" 1. ", "2."],
        ["R 1 2"],
        ["２", "1 2"],
        ["١،٢"],
        ["１、２"],
        ["к 1 2"],
        ["1", "x", "2"],
    ],
)
def test_a_cell_can_be_typed_in_many_ways(prompts, answers):
    assert boards(prompts(*answers, choice=board(SMALL)))[-1].startswith(" 1 | .  2  .  . |")


def test_f_flags_and_unflags_and_c_chords(prompts):
    output = prompts("2 1", "f 1 2", "F 1 2", "f1 1", "f 2", "2", "c 2 1", choice=board(SMALL))
    assert [shown[4:10] for shown in boards(output)[2:]] == [
        " .  F ",
        " .  . ",
        " F  . ",
        " F  . ",
        " F  2 ",
    ]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("3 1", "Row 3 is off the board"),
        ("1 0", "Column 0 is off the board"),
        ("-1", "Row -1 is off the board"),
        ("1 2", "already open"),
        ("f 1 2", "already open"),
        ("1 1", "is flagged"),
        ("c 1 2", "do not match"),
        ("dig", "not a number or a command"),
        ("1 2 3", "a row and a column"),
        ("9" * 5000, "far too large"),
        ("help", "f 3 5"),
    ],
    ids=lambda text: text[:12],
)
def test_an_answer_that_cannot_be_played_gets_a_message_and_costs_nothing(prompts, answer, message):
    assert message in prompts("1 2", "f 1 1", answer, choice=board(SMALL, lives=2))
    game = resumed().game
    assert (game.turn, game.lives) == (2, 2)


def test_a_win_shows_the_mines_and_reads_no_more(prompts):
    output = prompts("1 1", "1 5", "help", choice=board(WALL))
    assert boards(output)[-1].count("*") == 3
    assert output.splitlines()[-1].startswith("You win!")


@pytest.mark.parametrize("end", ["1 3", "resign"])
def test_a_loss_shows_the_mines_and_the_wrong_flags(prompts, end):
    output = prompts("f 1 1", end, choice=board(WALL))
    assert boards(output)[-1].startswith(" 1 | x  .  *  .  . |")
    assert "you lose" in output.splitlines()[-1].lower()
    assert unfinished() == []


def test_two_mines_that_a_wrong_chord_touches_cost_one_life_and_the_flag_is_blamed(prompts):
    moves = "2 2", "f 3 1", "f 3 2", "c 2 2"
    output = prompts(*moves, choice=board("*.*. .... ....", lives=3), seed=1)
    assert "The flags at row 3, columns 1 and 2 were wrong. The chord hit a mine" in output
    assert "You lost a life" in output
    assert "dealt afresh" in output
    assert re.findall(r"Lives: (\d)", output)[-2:] == ["3", "2"]


def test_only_the_wrong_flag_is_blamed(prompts):
    output = prompts("2 2", "f 1 1", "f 3 2", "c 2 2", choice=board("*.*. .... ...."))
    assert "The flag at row 3, column 2 was wrong" in output


def test_a_seed_gives_the_same_game_from_the_menu_and_from_the_flags(prompts):
    from_menu = boards(prompts("3", "5 5", "resign", seed=7))
    assert from_menu == boards(prompts("5 5", "resign", choice=new("expert"), seed=7))
    assert from_menu != boards(prompts("3", "5 5", "resign", seed=8))


def test_a_resumed_game_leaves_the_menu_once_it_is_finished(prompts):
    prompts("1 1", choice=board(WALL))
    assert "You win" in prompts("6", "1 5")
    assert "Resume" not in prompts("quit")


def test_a_game_with_no_move_does_not_push_out_the_unfinished_one(prompts):
    prompts("1 1", choice=board(WALL))
    prompts("1", "quit")
    assert "You win" in prompts("6", "1 5")


def test_a_saved_replay_shows_the_boards_of_the_game(prompts, tmp_path, capsys):
    path = tmp_path / "game.json"
    moves = "1 1", "1 3", "f 1 5", "resign"
    played = boards(prompts(*moves, choice=board(WALL, lives=2), seed=1, replay_path=path))
    replay = load_replay(path)
    assert len(replay.deals) == 2
    assert list(replay.times) == sorted(replay.times)
    plain_replay.show(replay, review=False, prompts=Prompts(ENGLISH, has_person=False))
    assert boards(capsys.readouterr().out) == played
    plain_replay.show(replay, review=True, prompts=Prompts(ENGLISH, has_person=False))
    assert capsys.readouterr().out.splitlines()[-1].startswith("Proven moves: 0. Forced guesses:")


def test_a_hint_says_why_and_names_the_cell(prompts):
    output = prompts("1 1", "1 3", "hint", choice=board(".*..."))
    assert "The 1 at row 1, column 1 " in output
    assert "Reveal row 1, column 4: it is safe." in output


def test_a_game_id_that_is_only_looked_at_replaces_neither_the_kept_game_nor_a_replay(
    prompts, tmp_path
):
    path = tmp_path / "game.json"
    prompts("1 1", choice=board(WALL), replay_path=path)
    before = path.read_text()
    prompts("quit", choice=load_board("9x9:4,4,m00b7d48a3e0231c419200"), replay_path=path)
    assert path.read_text() == before
    assert "You win" in prompts("6", "1 5")


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_fits_a_persons_80_columns(prompts, name):
    answers = "help", "5 5", "hint", "odds", "clues", "resign", "y"
    output = prompts(*answers, choice=new(name), seed=1, person=True)
    assert max(map(len, output.splitlines())) <= 80
    assert len(boards(output)) >= 2


def test_a_narrow_board_has_its_columns_tens_above_their_units(prompts):
    output = prompts("f 1 12", choice=new("expert"), person=True)
    tens, units, _rule, first_row = output.split("Mines left: 98\n")[1].splitlines()[:4]
    at = first_row.index("F")
    assert tens[at] + units[at] == "12"


def test_a_person_is_asked_before_resigning_and_a_pipe_is_not(prompts):
    assert "Game over" not in prompts("resign", "", "resign", "n", choice=board(WALL), person=True)
    assert "Game over" in prompts("resign", "y", choice=board(WALL), person=True)
    assert "(y/n)" not in prompts("resign", choice=board(WALL))


def test_a_lost_life_marks_and_names_just_the_cells_that_changed(prompts):
    output = prompts("1 1", "1 3", choice=board(WALL, lives=2), seed=7, person=True)
    game = resumed().game
    rows = boards(output)[-1].splitlines()
    marked = {(row, col) for row, col in game.rules.grid if rows[row][6 + 3 * col] == "~"}
    assert marked == set(game.last[1].renumbered) != set()
    assert output.count("The reshuffle changed") == len({row for row, _col in marked})
    assert any(game.position[cell] == 0 for cell in marked)
    assert "neighbours of a cell that became empty are safe" in output.replace("\n", " ")


def test_a_pipe_is_told_what_changed_and_its_board_has_no_marks(prompts):
    output = prompts("1 1", "1 3", choice=board(WALL, lives=2), seed=7)
    assert "The reshuffle changed row " in output
    assert "~" not in output


def test_odds_draws_the_chances_and_says_one_cells(prompts):
    output = prompts("1 1", "odds", "o 1 2", choice=board(".*..*."))
    assert boards(output)[-1].startswith(" 1 | 1 !! 25 25 25 25 |")
    assert "The chance of a mine at row 1, column 3 is 25%." in output
    assert "Row 1, column 2 is a mine." in output


def test_before_a_safe_first_reveal_the_odds_call_every_cell_safe(prompts):
    assert boards(prompts("odds", choice=new("beginner")))[-1].count("ok") == 81


def test_a_thousand_with_a_point_is_not_taken_for_one(prompts):
    assert "'1.000' is not a whole number" in prompts("4", "99", "50", "1.000")


@pytest.mark.parametrize(("answer", "mines"), [("s", 12), ("Midi", 28), ("d", "2[28]"), ("５", 50)])
def test_the_menu_has_letters_for_the_small_boards_and_the_daily_one(prompts, answer, mines):
    assert re.search(f"Mines left: {mines}", prompts(answer))


def test_the_menus_grade_goes_to_a_fair_deal(prompts):
    prompts("g", "g", "g", "s")
    assert resumed().game.deal.grade == "hard"


def test_a_person_who_loses_can_take_the_move_back_or_start_the_deal_again(prompts):
    answers = "1 1", "1 3", "u", "2 3", "t", "1 1", "1 5"
    output = prompts(*answers, choice=board(WALL), person=True)
    shown = boards(output)
    assert (shown[3], shown[5]) == (shown[1], shown[0])
    assert "Mistakes: 1." in output
    assert "You win" in output


def test_the_menu_offers_the_game_that_was_lost_last(prompts):
    prompts("1 1", "1 3", choice=board(WALL))
    assert "You win" in prompts("u", "1 5")
    assert "Same deal again" not in prompts("quit")


def test_unfinished_games_are_listed_to_resume_or_drop(prompts):
    for row in "123":
        prompts(f"f {row} 1", choice=board(WALL))
    output = prompts("l", "drop 1", "n", "drop 9", "drop 1", "y", "2", person=True)
    assert "There is no game 9" in output
    assert boards(output)[-1].startswith(" 1 | F")
    assert len(unfinished()) == 2


def test_strict_play_refuses_a_guess_and_shows_a_layout_that_fits():
    out = minogram("play", "--strict", "--preset", "beginner", "--seed", 1, stdin="5 5\n1 1\n").out
    assert "A slip: it stayed shut." in out
    assert "--random cannot go" in minogram("play", "--strict", "--random").err
