"""The page in other languages. A made-up one, written from right to left, shows unmarked text."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import screens_of
from tests.browser.visit import PHONE, SMALL

CODE = "he"  # so that the browser's own dates have no Latin letters either
NAME = "עברית"
# Every template gets an entry, with one letter in place of each of its own.
EVERY_ENTRY = r"""
entry = (key) => language.code === "en" ? undefined
  : [key.replace(/^.*\u0004/, "").replace(/(\{\w+\})|[A-Za-z]/g, (_, value) => value ?? "ש")];
"""
WORDS = """() => [...document.body.querySelectorAll(":not(noscript, textarea, option[lang], code)")]
  .flatMap(each => [
    ...[...each.childNodes].filter(node => node instanceof Text).map(node => node.data),
    ...["aria-label", "aria-valuetext", "title", "placeholder", "alt"]
      .map(name => each.getAttribute(name)),
  ]).join(" ")"""
CUT_OFF = """() => [...([...document.querySelectorAll("dialog")].at(-1) ?? document.body)
  .querySelectorAll(":not(.viewport *, .unseen, svg, svg *, input, textarea, option, h1)")]
  .filter(each => {
    const { left, right } = each.getBoundingClientRect();
    const spills = each.clientWidth && each.scrollWidth > each.clientWidth + 1;
    const clipped = each.matches("button, p") && each.scrollHeight > each.clientHeight + 4;
    return spills || clipped || left < 0 || right > innerWidth;
  }).map(each => each.textContent)"""
_SENTENCES = {
    "message",
    "fields",
    "text",
    "reason",
    "said",
    "note",
    "notice",
    "title",
    "hardest_text",
    "why_no_best",
    "name",
}


def _made_up(value, sentence=False):
    if isinstance(value, dict):
        return {k: _made_up(v, sentence or k in _SENTENCES) for k, v in value.items()}
    if isinstance(value, list):
        return [_made_up(each) for each in value]
    return re.sub("[A-Za-z]", "ש", value) if sentence and isinstance(value, str) else value


def _answer_in_kind(route):
    if route.request.headers["accept-language"] != CODE:
        return route.continue_()
    response = route.fetch()
    body = response.body() and _made_up(response.json())
    return route.fulfill(response=response, json=body or None)


@pytest.fixture
def reader(visit):
    def new_reader(locale):
        player = visit(PHONE, locale=locale)
        catalogue = {"code": CODE, "dir": "rtl", "plurals": {"other": 0}, "entries": {}}
        routes = {
            "**/text/languages.json": lambda r: r.fulfill(json={"en": "English", CODE: NAME}),
            f"**/text/{CODE}.json": lambda r: r.fulfill(json=catalogue),
            "**/text.js": lambda r: r.fulfill(
                response=(f := r.fetch()), body=f.text() + EVERY_ENTRY
            ),
            "**/api/**": _answer_in_kind,
        }
        for address, answer in routes.items():
            player.page.route(address, answer)
        return player

    return new_reader


def test_every_word_on_every_screen_is_marked_for_translation(reader):
    player = reader(f"{CODE}-IL")
    found = {
        name: re.findall("[A-Za-z]+", player.page.evaluate(WORDS)) for name in screens_of(player)
    }
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize("locale", ["de-AT", "ru"])
@pytest.mark.thorough
def test_long_words_are_cut_off_on_no_screen_of_a_phone(visit, locale):
    player = visit(PHONE, locale=locale)
    found = {name: player.page.evaluate(CUT_OFF) for name in screens_of(player)}
    assert {name: texts for name, texts in found.items() if texts} == {}
    expect(player.page.locator("html")).to_have_attribute("lang", locale[:2])


def test_page_runs_from_right_to_left_but_the_board_and_its_clues_do_not(reader):
    player = reader(CODE).start_on(".*.. ....", rows=[0])
    expect(player.page.locator("html")).to_have_attribute("lang", CODE)
    expect(player.page.locator("html")).to_have_attribute("dir", "rtl")
    player.hit(0, 0)

    def left_of(selector):
        return [each.bounding_box()["x"] for each in player.page.locator(selector).all()]

    assert left_of("#menu") < left_of("#title")
    for blocks in (".clue .block", "[role=row]:first-child > *"):
        assert len(left_of(blocks)) > 1
        assert left_of(blocks) == sorted(left_of(blocks))


def test_language_is_chosen_on_the_form_and_in_the_menu_and_lasts(reader):
    player = reader("sv-SE").open()
    html = player.page.locator("html")
    player.page.get_by_label("First name").fill("Half")
    player.page.get_by_label("Language").select_option(NAME)
    expect(player.page.locator(".notice")).to_contain_text("ששש")
    expect(player.page.locator("[name=first_name]")).to_have_value("Half")
    player.start_on(SMALL)
    expect(html).to_have_attribute("lang", CODE)
    player.page.locator("#menu").tap()
    player.dialog.locator("select").select_option("English")
    expect(html).to_have_attribute("dir", "ltr")
    expect(player.note).to_contain_text("Dig anywhere")
    expect(player.cell(0, 0)).to_have_accessible_name("Row 1, column 1: hidden")


def test_kiosks_next_player_does_not_inherit_a_language(reader, server):
    player = reader("en-GB").open(server.link("kiosk"))
    player.page.get_by_label("Language").select_option(NAME)
    expect(player.page.locator("html")).to_have_attribute("lang", CODE)
    player.page.reload()
    expect(player.page.get_by_label("First name")).to_be_visible()


def test_enter_that_ends_a_composition_does_not_send_the_form(visit):
    player = visit().open()
    player.page.get_by_label("First name").focus()
    sent = []
    player.page.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Input.imeSetComposition", {"text": "や", "selectionStart": 1, "selectionEnd": 1})
    player.page.keyboard.press("Enter")
    devtools.send("Input.insertText", {"text": "山"})
    player.join(first="山")
    assert sent.count("players") == 1


def test_arabic_and_full_width_digits_are_understood(visit):
    player = visit().start(preset="beginner")
    player.press("New game", "Custom")
    player.dialog.get_by_label("Rows").fill("١٢")
    player.dialog.get_by_label("Columns").fill("１０")
    player.press("Deal")
    expect(player.cells).to_have_count(120)
