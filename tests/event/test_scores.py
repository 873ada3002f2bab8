import csv
import io
import unicodedata

from minogram.event.data import export
from minogram.event.people import directory
from minogram.event.rankings import scores
from tests.store.filling import add_game, add_player, add_score


def someone(database, name):
    return add_player(database, name, "Test", f"{name}@example.com")


def top_names(database, preset="minogram", fair=None):
    return [score.first_name for score in scores.top(database, preset, fair).scores]


def exported(database):
    data = b"".join(export.chunks(database, "test"))
    assert data.startswith(b"\xef\xbb\xbffirst_name,") and data.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_the_top_8_has_each_person_once_by_their_best(database):
    for number in range(10):
        add_score(database, someone(database, f"p{number}"), moves=number + 1)
    keen = add_player(database, "keen", "Test", "P0@EXAMPLE.COM")
    for seconds in range(100, 140):  # more games than one scan of the ranking holds
        add_score(database, keen, seconds=seconds)
    assert top_names(database) == ["keen", *(f"p{number}" for number in range(9, 2, -1))]
    assert scores.top(database, "minogram").scores[0].seconds == 100


def test_the_earlier_wins_a_tie_and_a_later_game_does_not_cost_it(database):
    late, early = someone(database, "late"), someone(database, "early")
    add_score(database, late, moves=9, at=20)
    add_score(database, early, moves=9, at=10)
    add_score(database, early, moves=2, at=30)
    add_score(database, early, moves=9, at=40)
    assert top_names(database) == ["early", "late"]


def test_presets_and_fair_and_random_deals_rank_apart(database):
    add_score(database, someone(database, "fair"))
    add_score(database, someone(database, "random"), fair=False)
    add_score(database, someone(database, "expert"), preset="expert", fair=False)
    add_score(database, someone(database, "helped"), ranked=False)
    add_game(database, someone(database, "playing"))
    assert top_names(database) == ["fair"]
    assert top_names(database, fair=False) == ["random"]
    assert top_names(database, "expert") == ["expert"]


def test_a_hidden_person_leaves_the_ranking_but_can_be_looked_up(database):
    player = someone(database, "cheat")
    add_score(database, player, seconds=1, too_fast=True)
    assert [score.first_name for score in scores.for_review(database)[0]] == ["cheat"]
    directory.set_hidden(database, "test", player.person_id, True)
    assert top_names(database) == scores.for_review(database)[0] == []
    assert scores.with_email(database, "cheat@example.com")[0].hidden
    directory.set_hidden(database, "test", player.person_id, False)
    assert top_names(database) == ["cheat"]


def test_look_ups_ignore_case_unicode_form_and_the_style_of_an_apostrophe(database):
    add_score(database, add_player(database, "Éloïse", "O’Straße", "Élo@Example.com"))
    add_score(database, add_player(database, "éloïse", "o'strasse", "other@example.com"), moves=2)
    add_score(database, add_player(database, "Second", "Name", "élo@example.com"), moves=3)
    found = scores.with_names(database, unicodedata.normalize("NFD", " ÉLOÏSE"), "O`STRASSE")
    assert [score.email for score in found] == ["other@example.com", "Élo@Example.com"]
    found = scores.with_email(database, unicodedata.normalize("NFD", "ÉLO@EXAMPLE.COM "))
    assert [score.first_name for score in found] == ["Second", "Éloïse"]
    assert scores.with_email(database, "\0") == scores.with_names(database, "\0", "\ud800") == []


def test_search_matches_parts_and_pages(database):
    for number in range(directory.PAGE_SIZE + 2):
        add_player(database, "Ünal", f"Test{number}", f"u{number}@example.com")
    add_player(database, "100%", "Other", "under_score@example.org")
    first, total = directory.search(database, "ÜNA test", 1)
    second, _ = directory.search(database, "ÜNA test", 2)
    assert (total, len(first)) == (directory.PAGE_SIZE + 2, directory.PAGE_SIZE)
    assert [found.names for found in second] == [["Ünal Test1"], ["Ünal Test0"]]
    assert [directory.search(database, part, 1)[1] for part in ("%", "_", ".ORG", "z")] == [
        1,
        1,
        1,
        0,
    ]


def test_the_export_keeps_any_script_and_makes_no_formula(database):
    names = ["测试", 'Comma, "Quote"', "=1+1", "+1", "-1", "@SUM(A1)", "a;=1"]
    for name in names:
        add_score(database, add_player(database, name, name, "=x@example.com"), seconds=61.5)
    rows = exported(database)
    expected = ["测试", 'Comma, "Quote"', "'=1+1", "'+1", "'-1", "'@SUM(A1)", "a;'=1"]
    assert [row["first_name"] for row in rows] == [row["last_name"] for row in rows] == expected
    assert {(row["email"], row["won"], row["seconds"]) for row in rows} == {
        ("'=x@example.com", "yes", "61.5")
    }


def test_the_export_holds_everyone_across_its_pages(database, monkeypatch):
    monkeypatch.setattr(export, "_PEOPLE_AT_ONCE", 2)
    someone(database, "joined")
    twice = someone(database, "twice")
    add_score(database, twice, moves=3, dealt_at=1)
    add_score(database, twice, moves=4, dealt_at=2)
    add_game(database, someone(database, "playing"))
    rows = [(row["first_name"], row["score"]) for row in exported(database)]
    assert rows == [("joined", ""), ("twice", "3.0"), ("twice", "4.0"), ("playing", "")]


def test_the_export_has_no_empty_row_for_a_person_who_finished_a_game(database):
    someone(database, "twice")
    add_score(database, someone(database, "twice"))
    someone(database, "twice")
    assert [row["score"] for row in exported(database)] == ["1.0"]
