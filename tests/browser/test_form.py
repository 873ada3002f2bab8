"""What an organiser adds to the form, and what a ranked game's player is told."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from minogram.event import branding, settings
from minogram.event.questions import MAY_EMAIL, FormQuestion, Wording
from minogram.event.settings import Settings
from tests.browser.visit import PHONE, TABLET

QUESTIONS = [
    FormQuestion("a" * 24, "tick", False, {"": Wording(MAY_EMAIL)}),
    FormQuestion("b" * 24, "text", True, {"": Wording("<b>Team</b>")}),
    FormQuestion("c" * 24, "choice", False, {"": Wording("Size", ("Small", "Large"))}),
]


@pytest.fixture(autouse=True)
def usual_settings(server):
    names = "notice questions open offered attempts top_on_phones accent logo"
    server.configure(**{name: getattr(Settings(), name) for name in names.split()})


def contacts(server):
    return server.organiser().get("organiser/people.csv?everyone=true").text


def test_questions_are_asked_checked_and_stored(visit, server):
    for question in QUESTIONS:
        settings.put_question(server.database, "test", question)
    player = visit(PHONE).open()
    tick, team, size = map(player.page.get_by_label, ["You may email me", "<b>Team</b>", "Size"])
    expect(tick).not_to_be_checked()
    player.fill_in(email="asked@example.com")
    expect(team).to_have_attribute("aria-invalid", "true")
    assert player.barriers() == []
    tick.check()
    team.fill("Blue")
    size.select_option("Large")
    player.join(email="asked@example.com")
    assert re.search("asked@example.com.*,yes,.*Blue,Large", contacts(server))


def test_tick_is_not_carried_over_to_a_question_that_has_changed(visit, server):
    settings.put_question(server.database, "test", QUESTIONS[0])
    player = visit().open()
    player.page.get_by_label("You may email me").check()
    changed = FormQuestion("a" * 24, "tick", False, {"": Wording("You may call me")})
    settings.put_question(server.database, "test", changed)
    player.fill_in()
    expect(player.page.get_by_label("You may call me")).not_to_be_checked()
    expect(player.page.get_by_label("First name")).to_have_value("Test")


def test_only_the_addresses_in_the_notice_are_links(visit, server):
    server.configure(notice="See https://example.com/a?b=1, <a href=x>or</a> ask me@example.com.")
    links = visit().open().dialog.get_by_role("link")
    expect(links).to_have_text(["https://example.com/a?b=1", "me@example.com"])
    expect(links.last).to_have_attribute("href", "mailto:me@example.com")


def test_likely_typo_is_queried_once_and_never_refused(visit, server):
    mended, unmoved = visit().open(), visit().open()
    mended.fill_in(email="one@gmial.com")
    mended.press("Did you mean one@gmail.com?")
    expect(mended.page.get_by_label("Email")).to_have_value("one@gmail.com")
    unmoved.fill_in(email="two@gmial.com")
    expect(unmoved.button("Did you mean")).to_be_visible()
    unmoved.page.keyboard.press("Enter")
    expect(unmoved.button("Start")).to_be_visible()
    assert "two@gmial.com" in contacts(server)


def test_person_with_one_name_joins(visit):
    player = visit().open()
    player.fill_in(first="Mononym", last="")
    player.page.get_by_label("I have only one name").check()
    player.join(first="Mononym", last="")
    assert player.api("session")["player"] == {"first_name": "Mononym", "last_name": ""}


def test_logo_accent_and_offered_presets_are_the_organisers(visit, server):
    picture = io.BytesIO()
    Image.new("RGB", (300, 100), "teal").save(picture, "PNG")
    branding.set_logo(server.database, "test", picture.getvalue())
    server.configure(accent="#ffee00", offered=("mini", "expert"))
    player = visit(PHONE).open()
    expect(player.page.locator(".logo")).to_have_js_property("naturalWidth", 300)
    expect(player.button(re.compile("^Play"))).to_have_css("background-color", "rgb(255, 238, 0)")
    assert player.barriers() == []
    expect(player.join().cells).to_have_count(64)
    player.press("New game")
    presets = player.dialog.get_by_role("button", name="×")
    expect(presets).to_have_text([re.compile("^Mini"), re.compile("^Expert")])


def test_result_gives_the_place_attempts_claim_code_and_top_8(visit, server):
    server.configure(attempts=3, top_on_phones=True)
    rival = server.join("Rival", "Player")
    rival.win(rival.deal(preset="midi"))
    player = visit(PHONE).open().join(email="placed@example.com").start(preset="midi")
    player.dig(*player.view["start"])
    player.press("Menu", "Give up", "Give up")
    expect(player.dialog).to_contain_text("2nd of 2")
    expect(player.dialog).to_contain_text("One attempt left")
    expect(player.dialog.locator("code")).to_have_text(player.view["claim"])
    player.press("Top 8")
    expect(player.dialog.get_by_role("rowheader")).to_have_text(["1Rival P.", "2Test P."])
    assert player.barriers() == []


def test_a_worse_result_and_the_history_show_the_best_games_claim_code(visit, server):
    server.configure(attempts=None)
    player = visit(PHONE).open().join(email="twice@example.com").start(preset="mini")
    player.dig(*player.view["start"])
    player.press("Menu", "Give up", "Give up")
    expect(player.dialog).to_contain_text("Claim code")
    best = player.view["claim"]
    player.press("Play again", "Menu", "Give up", "Give up")
    expect(player.dialog).to_contain_text(f"Claim code of your best game {best}")
    player.press("Close", "Menu", re.compile("^History"))
    player.dialog.locator(".games button").click()
    expect(player.dialog).to_contain_text(f"Claim code {best}")
    assert player.barriers() == []


def test_kiosk_keeps_a_claim_code_up_long_enough_to_photograph(visit, server):
    player = visit(TABLET)
    player.page.clock.install()
    player.open(server.link("kiosk")).join(email="claims@example.com")
    player.dig(*player.view["start"])
    player.press("Menu", "Give up", "Give up")
    expect(player.dialog).to_contain_text("Photograph this code")
    player.page.clock.fast_forward(35_000)
    expect(player.dialog.locator("code")).to_be_visible()
    player.page.clock.fast_forward(26_000)
    expect(player.page.get_by_label("Email")).to_have_value("")


def test_waiting_kiosk_picks_up_a_new_notice_and_a_closed_event(visit, server):
    player = visit(TABLET)
    player.page.clock.install()
    player.open(server.link("kiosk")).page.get_by_label("First name").fill("Half")
    server.configure(notice="A new notice")
    player.page.clock.fast_forward(5000)
    expect(player.dialog).to_contain_text("A new notice")
    expect(player.page.get_by_label("First name")).to_have_value("Half")
    server.configure(open=False)
    player.page.clock.fast_forward(5000)
    expect(player.dialog).to_contain_text("The event is closed")


def test_kiosk_whose_link_is_revoked_still_forgets_its_player(visit, server):
    player = visit(TABLET).open(server.link("kiosk"))
    settings.revoke_link(server.database, "test", "kiosk")
    player.open().join().press("Menu", "Give up", "Give up", "Next player")
    expect(player.page.get_by_label("Email")).to_have_value("")


def test_kiosk_drops_the_moves_that_it_kept_when_it_forgets_their_player(visit, server):
    player = visit(TABLET)
    player.page.clock.install()
    player.open(server.link("kiosk")).join()
    player.page.route("**/batch", lambda route: route.abort())
    player.dig(*player.view["start"])
    kept = "Object.keys(localStorage).join()"
    assert "moves" in player.page.evaluate(kept)
    player.page.clock.fast_forward(91_000)
    expect(player.page.get_by_label("Email")).to_have_value("")
    assert player.page.evaluate(kept) == ""
