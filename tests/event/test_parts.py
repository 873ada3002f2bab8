"""The parts of an event that need no database."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minogram.event import history, limits, sharing
from minogram.event.details import Details, email_key, fold
from minogram.event.errors import FieldsError, RefusedError
from minogram.event.sitting import finished
from minogram.fair import dealer_for
from minogram.rules import Game, Rules
from minogram.store.games import Record

RULES = '{"rows": 9, "cols": 9, "mines": 10}'
LIVE = Record("g", "p", "preset", "beginner", RULES, False, None, None, "", 0, 0, True, turn=1)


@pytest.mark.parametrize(
    "name", ["李", "محمد", "अनु", "Ní\u200cc", "O’Test-Two", "<b>Test</b>", "🙂"]
)
def test_a_name_in_any_script_is_kept_and_trimmed(name):
    details = Details.checked(f" {name}\u3000", f"\t{name}\n", " Test@Example.com ")
    assert details == (name, name, "Test@Example.com")


@pytest.mark.parametrize(
    "name", ["", " ", "\u200b", "a\0", "a\nb", "a\u202eb", "a\ud800", "a" * 101]
)
def test_a_bad_name_is_refused_beside_its_field(name):
    with pytest.raises(FieldsError) as refused:
        Details.checked("Test", name, "not an email")
    assert refused.value.fields.keys() == {"last_name", "email"}


def test_one_email_has_one_key_however_it_is_written():
    assert email_key("TEST@BÜCHER.example.org") == email_key("test@xn--bcher-kva.example.org")
    assert email_key("o’test@example.com") == email_key("O'Test@example.com")
    assert fold("IŞIK İZ") == fold("ışık iz")
    assert fold("ΟΔΟΣ") == fold("οδος")


def test_an_allowance_refills_and_is_kept_for_each_key(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    allowances = limits.Allowances(limits.Rate(2, 0.5, "Slow down."))
    for key in "aab":
        allowances.take(key)
    with pytest.raises(RefusedError, match="Slow down") as refused:
        allowances.take("a")
    now[0] += refused.value.wait
    allowances.take("a")
    allowances.charge("a", 10)
    with pytest.raises(RefusedError) as refused:
        allowances.check("a")
    assert refused.value.wait == 20


@pytest.mark.parametrize(
    ("preset", "moves", "seconds", "marked"),
    [("minogram", 100, 15, True), ("minogram", 100, 90, False), ("beginner", 20, 1.5, True)],
)
def test_a_win_too_fast_for_a_person_is_marked(preset, moves, seconds, marked):
    record = LIVE._replace(preset=preset, safe_moves=moves, running_since=0.0)
    assert finished(record, True, seconds).too_fast is marked
    assert not finished(record, False, seconds).too_fast


def test_history_counts_streaks_and_best_times_without_help():
    def game(seconds, won=True, **fields):
        return finished(LIVE._replace(running_since=0.0, three_bv=20, **fields), won, seconds)

    newest_first = [
        LIVE,
        game(40),
        game(1, helped=True),
        game(0, won=False, turn=0),
        game(2, mode="seed"),
        game(5, won=False),
        *(game(seconds) for seconds in (10, 20, 30)),
    ]
    summary = history.summary(newest_first)
    assert [summary[name] for name in ("played", "won", "streak", "best_streak")] == [7, 6, 2, 3]
    best = {"played": 5, "won": 4, "seconds": 10, "three_bv_per_second": 2.0}
    assert summary["bests"] == [{"preset": "beginner", "fair": False, **best}]


@given(st.integers(0, 1000), st.sampled_from(["four", "eight"]), st.integers(1, 3))
def test_a_share_code_reads_back_to_its_deal(seed, flood, lives):
    rules = Rules(7, 9, 12, flood, lines=(1, 3), lives=lives)
    game = Game(rules, dealer_for(rules, seed))
    board = sharing.read_code(sharing.write_code(game))
    assert (board.deal, board.rules.flood, board.rules.lives) == (game.deal, flood, lives)


def test_a_share_code_that_was_cut_short_is_refused():
    rules = Rules(7, 9, 12, lines=(1, 3))
    code = sharing.write_code(Game(rules, dealer_for(rules, 1)))
    for length in range(len(code)):
        with pytest.raises(FieldsError, match="copy all of it"):
            sharing.read_code(code[:length])
