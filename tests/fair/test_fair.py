import hashlib
import json
from collections import Counter
from dataclasses import replace

import pytest

from minogram.fair import FairDealer, UnfairError, crossing, dealer_for, needing
from minogram.rules import FLAG, HIDDEN, PRESETS, Game, Move, Rules
from minogram.rules.stream import Stream
from minogram.solver import CROSS_STEPS, TECHNIQUES, Budget, solve
from minogram.solver.techniques import easiest_technique
from tests.fair.checker import Player

MINOGRAM = PRESETS["minogram"]
# The least cross steps, and the ranges of two-clue steps and of 3BV, as the docs give them.
BANDS = {
    "minogram": (2, range(2, 7), range(96, 113)),
    "midi": (2, range(1, 5), range(52, 65)),
    "mini": (1, range(1, 4), range(22, 31)),
}


def deal_of(rules, index, first=None, **choice):
    return dealer_for(rules, 7, index, **choice).deal(rules, first)


def player_of(deal):
    return Player(deal.layout(), [(line.axis, line.index) for line in deal.lines])


def ways_to_finish(deal):
    player = player_of(deal)
    assert not deal.lines or player.lines_prove_safe(deal.start)
    player.learn(player.bit[deal.start], 0)
    return player.ways_to_finish()


def fits_a_phone(deal):
    mineless = [c for c in deal.clues if deal.mines.isdisjoint(c.line.cells(deal.grid))]
    return max(len(clue.blocks) for clue in deal.clues) <= 5 and len(mineless) <= 1


@pytest.mark.parametrize("count", [20, pytest.param(500, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("name", BANDS)
def test_checker_finds_every_deal_of_a_preset_in_its_band(name, count):
    rules, (least_cross, pair_steps, reveals), line_counts = PRESETS[name], BANDS[name], Counter()
    for index in range(count):
        deal = deal_of(rules, index, preset=name)
        ways = ways_to_finish(deal)
        assert min(cross for cross, _pairs in ways) >= least_cross
        assert any(pairs in pair_steps for _cross, pairs in ways)
        assert deal.fewest_reveals(rules.steps) in reveals
        assert (len(deal.mines), deal.grade) == (rules.mines, "medium")
        assert fits_a_phone(deal)
        line_counts[len(deal.lines)] += 1
    assert sorted(line_counts) == list(range(rules.lines[0], rules.lines[1] + 1))
    assert count < 100 or max(line_counts.values()) < 1.5 * min(line_counts.values())


def test_checker_finds_that_few_ungraded_deals_need_a_cross_step():
    rules = Rules(6, 6, 12, lines=(3, 4), fair=True)
    ways = [ways_to_finish(deal_of(rules, index)) for index in range(100)]
    assert 0 < sum(bool(some) and min(some)[0] > 0 for some in ways) < 30


@pytest.mark.parametrize("name", BANDS)
def test_first_cross_step_mostly_comes_while_a_quarter_of_the_board_is_unknown(name):
    rules = PRESETS[name]
    dealers = (dealer_for(rules, 7, index, preset=name) for index in range(10))
    firsts = [dealer.deal_with_steps(rules, None)[1][0][1] for dealer in dealers]
    assert sum(4 * first.cells.count(HIDDEN) >= len(rules.grid) for first in firsts) >= 9


@pytest.mark.parametrize("rules", [PRESETS["mini"], Rules(9, 12, 22, lines=(1, 4), fair=True)])
def test_grades_with_lines_need_cross_steps_and_are_reported_as_asked(rules):
    for index in range(8):
        deals = {
            g: deal_of(rules, index, preset="mini", grade=g) for g in ("easy", "medium", "hard")
        }
        assert all(deal.grade == grade for grade, deal in deals.items())
        assert rules != PRESETS["mini"] or all(map(fits_a_phone, deals.values()))
        assert ways_to_finish(deals["easy"]) == {(0, 0)}
        assert min(ways_to_finish(deals["medium"]))[0] >= 1
        player = player_of(deals["hard"])
        assert player.finishes(deals["hard"].start)
        ways = ways_to_finish(deals["hard"])  # none, if it also takes the mine total
        assert 3 in player.steps or (min(ways)[0] >= 3 if ways else player.steps.count(2) >= 3)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_trial_play_agrees_with_the_classifier_on_a_deal_that_needs_a_technique(technique):
    rules, at = Rules(6, 6, 9, flood="four", lines=(2, 3), fair=True), TECHNIQUES.index(technique)
    for index in range(6):
        dealer = FairDealer(Stream(7, index), needing(technique))
        deal, steps = dealer.deal_with_steps(rules, None)
        assert technique in dict(steps)
        assert set(dict(steps)) <= set(TECHNIQUES[at : max(at, 1) + 1])
        for named, position in steps:
            odds, flags = solve(position), set(position.where(FLAG))
            assert flags <= odds.mined <= deal.mines
            news = (odds.safe | odds.mined) - flags
            assert easiest_technique(position, news, Budget(10**6)) == named, position


def test_deal_can_be_asked_for_a_number_of_cross_steps_and_few_exact_fits():
    rules = Rules(8, 8, 22, flood="four", lines=(4, 6), fair=True)
    band = crossing(3)._replace(most_cross_steps=3, most_exact_fits=0)
    for index in range(4):
        deal, steps = FairDealer(Stream(7, index), band).deal_with_steps(rules, None)
        assert min(ways_to_finish(deal))[0] == 3 == sum(name in CROSS_STEPS for name, _ in steps)
        assert all(0 < sum(blocks) + len(blocks) - 1 < 8 for _line, blocks in deal.clues)


@pytest.mark.parametrize(
    "rules, grade, digest",
    [
        (replace(PRESETS["expert"], fair=True), None, "d8e43db72ad8"),
        (replace(PRESETS["beginner"], fair=True), "hard", "642a28a6447c"),
        (Rules(10, 12, 25, lines=(2, 4), fair=True), None, "f22420b14692"),
    ],
)
def test_classic_and_ungraded_deals_of_a_seed_are_those_of_the_release(rules, grade, digest):
    first = None if rules.has_lines else (1, 1)
    deals = [deal_of(rules, index, first, grade=grade).to_data() for index in range(20)]
    assert hashlib.sha256(json.dumps(deals).encode()).hexdigest()[:12] == digest


def test_checker_fails_most_random_deals():
    rules = replace(PRESETS["expert"], opening="zero")
    finished = sum(player_of(deal_of(rules, at, (3, 3))).finishes((3, 3)) for at in range(30))
    assert 0 < finished < 12


@pytest.mark.parametrize(
    "rules, first, count",
    [
        (replace(PRESETS["beginner"], fair=True), (0, 0), 60),
        (replace(PRESETS["expert"], fair=True), (15, 7), 30),
        (Rules(10, 12, 25, lines=(2, 4), fair=True), None, 40),
        (Rules(30, 30, 240, fair=True), (9, 9), 1),
        (Rules(1, 9, 2, fair=True), (0, 4), 5),
        (Rules(3, 3, 8, fair=True), (1, 1), 1),
        (Rules(1, 1, 0, fair=True), (0, 0), 1),
    ],
)
def test_fair_deal_of_any_rules_is_finished_and_graded_by_its_hardest_step(rules, first, count):
    for index in range(count):
        deal = deal_of(rules, index, first)
        player = player_of(deal)
        assert len(deal.mines) == rules.mines
        assert deal.start == first or player.lines_prove_safe(deal.start)
        assert player.finishes(deal.start)
        hardest = {"easy": set(), "medium": {2}}.get(deal.grade)
        assert set(player.steps) == hardest if hardest is not None else set(player.steps) - {2}


@pytest.mark.parametrize("rules", [Rules(30, 30, 400, fair=True), Rules(2, 2, 1, fair=True)])
def test_rules_that_cannot_be_fair_are_refused_and_the_game_is_unchanged(rules):
    game = Game(rules, dealer_for(rules, 1))
    with pytest.raises(UnfairError, match=f"{rules.mines} mine"):
        game.play(Move("reveal", (0, 0)))
    assert (game.turn, game.deal, game.clock_runs) == (0, None, False)


def test_seed_fixes_the_deal_and_no_seed_does_not():
    first = deal_of(MINOGRAM, 3)
    assert deal_of(MINOGRAM, 4) != first == deal_of(MINOGRAM, 3)
    assert dealer_for(MINOGRAM).deal(MINOGRAM, None) != dealer_for(MINOGRAM).deal(MINOGRAM, None)
