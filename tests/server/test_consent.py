"""The form's questions, what is stored of the answers, and the export of contacts."""

import csv
import io
import re

import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from minogram.event.people import directory
from minogram.store.schema import new_id
from tests.server.running import refusal

MAY_EMAIL = "You may email me"


def ask(console, text, key=None, **fields):
    key = key or new_id()
    assert console.act(f"questions/{key}", text=text, **fields).is_redirect
    return key


def questions_of(server):
    return server.visitor().get("api/session").json()["event"]["questions"]


def send(server, email, *values, questions=None, **more):
    pairs = zip(questions or questions_of(server), values, strict=False)
    answers = {each["id"]: {"value": value, "wording": each["wording"]} for each, value in pairs}
    body = {"first_name": "Test", "last_name": "Player", "email": email, "answers": answers}
    return server.visitor().post("api/players", json=body | more)


def contacts(console, **query):
    query = query or {"everyone": True}
    text = console.get("organiser/people.csv", params=query).content.decode("utf-8-sig")
    return {row["email"]: row for row in csv.DictReader(io.StringIO(text))}


def test_the_ready_made_question_is_an_optional_tick_that_is_added_once(server, console):
    assert questions_of(server) == []
    form = console.form("questions", "")
    key = new_id()
    for once in "ab":
        console.post(f"organiser/questions/{key}", data=form | {"once": once})
    (only,) = questions_of(server)
    assert (only["text"], only["kind"], only["required"]) == (MAY_EMAIL, "tick", False)
    assert server.join(email="a@example.com") and contacts(console, agreed=MAY_EMAIL) == {}


def test_a_sixth_question_or_a_choice_of_one_is_refused(server, console):
    answer = console.act(f"questions/{new_id()}", text="Team", kind="choice", choices="Red\n Red")
    assert answer.status_code == 422 and "there twice" in answer.text
    assert console.act(f"questions/{new_id()}", text="A", kind="choice", choices="B").is_error
    for number in range(5):
        ask(console, f"Question {number}")
    assert "5 questions at most" in console.act(f"questions/{new_id()}", text="Sixth").text


def test_every_fault_of_a_form_is_told_at_once_and_nobody_joins(server, console):
    keys = {
        ask(console, "Rules", required="true"),
        ask(console, "Firm", kind="text", required="true"),
        ask(console, "Team", kind="choice", choices="Red\nBlue"),
    }
    assert send(server, "a", False, " ", "Green").json()["fields"].keys() == keys | {"email"}
    assert send(server, "a@example.com", "true", "x" * 201, True).status_code == 422
    assert contacts(console) == {}
    assert send(server, "a@example.com", True, "Acme", "").status_code == 201


def test_editing_a_question_changes_nothing_that_was_agreed_to(server, console):
    key = ask(console, "One email")
    send(server, "early@example.com", True)
    old_form = questions_of(server)
    ask(console, "Daily emails", key)
    stale = send(server, "stale@example.com", True, questions=old_form)
    assert "has changed" in stale.json()["fields"][key]
    send(server, "late@example.com", True)
    console.act(f"questions/{key}/remove")
    early = contacts(console)["early@example.com"]
    assert (early["One email"], early["Daily emails"]) == ("yes", "")
    assert early["One email (as worded)"] == "One email" and early["One email (when, UTC)"]
    assert list(contacts(console, agreed="Daily emails")) == ["late@example.com"]


@pytest.mark.parametrize("ticks", [(True, False), (False, True)])
def test_answers_that_conflict_export_as_no(server, console, ticks):
    ask(console, MAY_EMAIL)
    for email, tick in zip(("a@example.com", "A@example.com"), ticks, strict=True):
        send(server, email, tick)
    send(server, "sure@example.com", True)
    assert contacts(console)["a@example.com"][MAY_EMAIL] == "no"
    assert list(contacts(console, agreed=MAY_EMAIL)) == ["sure@example.com"]


def test_a_withdrawal_outlasts_a_new_tick_until_it_is_lifted(server, console):
    ask(console, MAY_EMAIL)
    send(server, "a@example.com", True)
    withdraw = f"players/{directory.id_of(server.database, 'a@example.com')}/withdraw"
    console.act(withdraw)
    send(server, "a@example.com", True)
    assert contacts(console, agreed=MAY_EMAIL) == {}
    console.act(withdraw, withdrawn="false")
    assert list(contacts(console, agreed=MAY_EMAIL)) == ["a@example.com"]


def test_what_is_typed_stays_text_in_pages_and_in_the_csv(server, console):
    key = ask(console, "=<b>Firm", kind="text")
    send(server, "a@example.com", "@<b>Acme")
    assert contacts(console)["a@example.com"]["'=<b>Firm"] == "'@<b>Acme"
    person = directory.id_of(server.database, "a@example.com")
    for page in ("questions", f"questions/{key}", f"players/{person}"):
        text = console.get(f"organiser/{page}").text
        assert "<b>" not in text and "&lt;b&gt;Firm" in text


def test_one_name_is_taken_only_when_the_player_says_so(server):
    assert refusal(send(server, "a@example.com", last_name="")) == (422, "invalid")
    joined = send(server, "a@example.com", last_name="", one_name=True)
    assert joined.json()["player"] == {"first_name": "Test", "last_name": ""}
    blank = send(server, "b@example.com", first_name="\u3164", last_name="", one_name=True)
    assert blank.json()["fields"].keys() == {"first_name"}


def test_a_likely_typo_gets_a_suggestion_and_is_not_refused(server):
    checked = server.visitor().post("api/email-check", json={"email": "Me@gmial.com"})
    assert checked.json() == {"suggestion": "Me@gmail.com"}
    assert send(server, "Me@gmial.com").status_code == 201


def test_look_alike_signs_are_replaced_and_the_case_is_kept(server, console):
    send(server, "Ａnn@Gmail。com")
    assert list(contacts(console)) == ["Ann@Gmail.com"]
    assert ",Ann@Gmail.com," in console.get("organiser/export.csv").text


def test_contacts_hold_only_those_who_agreed_unless_everyone_is_asked_for(server, console):
    def download(**query):
        answer = console.get("organiser/people.csv", params=query)
        return answer.headers["content-disposition"], re.findall(r"(\w+)@", answer.text)

    send(server, "unasked@example.com")
    assert console.get("organiser/people.csv").status_code == 422
    ask(console, MAY_EMAIL)
    ask(console, "Sponsors")
    send(server, "mail@example.com", True, False)
    send(server, "sponsors@example.com", False, True)
    send(server, "both@example.com", True, True)
    assert console.form("data", "people.csv") == {"agreed": MAY_EMAIL}
    name, found = download()
    assert "people-agreed.csv" in name and found == ["mail", "both"]
    assert download(agreed=[MAY_EMAIL, "Sponsors"])[1] == ["both"]
    name, found = download(agreed=MAY_EMAIL, everyone=True)
    assert "people-everyone.csv" in name and len(found) == 4


@pytest.mark.parametrize("typed", ["07700900123", "=1+1", "<r>a & b</r>", "http://a.b", "_x0041_"])
def test_what_is_typed_is_stored_as_text_in_both_workbooks(server, console, typed):
    ask(console, "Phone", kind="text")
    send(server, "+a@example.com", typed, first_name=typed)
    for name, columns in (("people", ("first_name", "Phone")), ("export", ("first_name",))):
        file = console.get(f"organiser/{name}.xlsx?everyone=true").content
        header, cells = openpyxl.load_workbook(io.BytesIO(file)).active.rows
        row = {each.value: cell for each, cell in zip(header, cells, strict=True)}
        assert row["email"].value == "+a@example.com"
        for column in columns:
            assert (unescape(row[column].value), row[column].data_type) == (typed, "s")
