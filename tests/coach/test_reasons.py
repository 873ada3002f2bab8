"""Longer arguments, from clues given outright, so that the solver plays no part."""

from minogram import Position
from minogram.coach.demands import Count, cannot_all_be_met
from minogram.coach.reasons import Claim, reason_for


def counts(*groups):
    """Each group is a name, the columns that it covers in row 1, and its number of mines."""
    return [Count(name, frozenset((0, col) for col in cols), n, n) for name, cols, n in groups]


def test_a_chain_names_each_link_and_the_clue_that_breaks():
    clues = counts(("A", [0, 1], 1), ("B", [1, 2], 1), ("C", [0, 2, 3], 1))
    assert reason_for(Claim((0, 0), False, clues)).cause == (
        "if row 1, column 1 were a mine, A would make row 1, column 2 safe;"
        " then B would need a mine at row 1, column 3; then C would touch too many mines"
    )


def test_a_chain_leaves_out_links_that_lead_nowhere():
    clues = counts(("Z", [0, 9], 1), ("A", [0, 1], 1), ("B", [1, 2], 1), ("C", [0, 2, 3], 1))
    assert "Z" not in reason_for(Claim((0, 0), False, clues)).cause


def test_two_clues_that_fill_a_third_between_them_are_named():
    clues = counts(("A", [1, 2], 1), ("B", [3, 4], 1), ("C", [0, 1, 2, 3, 4], 2))
    assert reason_for(Claim((0, 0), False, clues)).cause == (
        "however A and B are satisfied, C gets the 2 mines that it needs"
        " from cells other than row 1, column 1"
    )


def test_an_argument_from_odd_and_even_is_told_as_two_cases():
    clues = counts(("A", [1, 2], 1), ("B", [2, 3], 1), ("C", [0, 1, 3], 2))
    cause = reason_for(Claim((0, 0), False, clues)).cause
    assert cause.startswith("if row 1, column 1 were a mine, nothing would work at row 1, column")
    assert "With a mine there" in cause


def test_the_search_claims_a_conflict_only_where_there_is_one():
    ring = counts(("A", [0, 1], 1), ("B", [1, 2], 1), ("C", [2, 0], 1))
    assert cannot_all_be_met(ring)
    assert not cannot_all_be_met(ring[:2])


def test_known_and_exposed_mines_count_towards_a_number_and_flags_do_not():
    number = Count.of_cell(Position.parse("3x2x3\n*HF\nH3H"), (1, 1), {(0, 1)})
    assert (number.found, number.least, number.cells) == (2, 1, {(0, 2), (1, 0), (1, 2)})
