"""A walk through every screen, which finds its way by no word, so that it suits any language."""

from playwright.sync_api import expect

from tests.browser.visit import SMALL


def screens_of(player):
    """Stop at each screen and popup of a new visitor's way, and give its name."""
    page = player.page

    def go(*controls, to):
        for control in controls:
            if control == "Escape":
                page.keyboard.press(control)
            else:
                page.locator(control).last.click()
        expect(page.locator(to).first).to_be_visible()

    def pictured(name):
        return f"dialog button:has([href='#i-{name}'])"

    player.open()
    go("dialog .primary", to="[aria-invalid=true]")
    yield "form"
    for name, value in [("first_name", "Ф"), ("last_name", "Ф" * 60), ("email", "a@example.com")]:
        page.locator(f"[name={name}]").fill(value)
    go("dialog .primary", to=".rules")
    yield "rules"
    go("dialog .primary", to=".cell.start")
    yield "ranked game"
    go("#menu", pictured("resign"), to=".question")
    yield "confirmation"
    go("dialog .primary", to=".result")
    yield "ranked result"
    for _ in range(2):
        player.start(preset="beginner").dig(0, 0)
        player.settle()
        player.clear_all_but(0)
    go(to=".result")
    yield "win"
    player.start_on(SMALL, rows=[1], cols=[0]).dig(0, 0)
    player.shows(0, 0, "0")
    yield "game"
    go("#info", to=".keys")
    yield "how to play"
    go("Escape", "#new", to=".modes")
    yield "new game"
    go(pictured("calendar"), to=".days")
    yield "calendar"
    go("Escape", pictured("tune"), to=".custom")
    yield "custom rules"
    go("Escape", pictured("save"), to="dialog textarea")
    yield "import"
    go("Escape", "Escape", "#coach", to=pictured("odds"))
    yield "coach"
    go(pictured("odds"), "#hint", "#note-actions button", to="[data-odds]")
    yield "hint and odds"
    go("#coach", pictured("play"), to="dialog select")
    yield "autoplay"
    page.keyboard.press("Escape")
    player.dig(2, 4)
    go(to=".result:not(.early)")
    yield "loss"
    go(pictured("more"), to=".tally-line:not(:empty)")
    yield "details"
    go(pictured("share"), to=".share")
    yield "share"
    go("Escape", pictured("review"), to=".played")
    yield "review"
    go("#menu", to=".menu")
    yield "menu"
    go(pictured("tune"), to=".settings")
    yield "settings"
    go("Escape", pictured("history"), to=".chart")
    yield "history"
    go(".games button", to=".past")
    yield "past game"
    go("Escape", "Escape", pictured("review"), to=".brushes")
    go(to="[data-odds]")
    yield "analyser"
    go("#menu", pictured("hint"), to="[data-scene=practice] .words")
    yield "practice"
    go(".cell[data-face=H]", to=".words strong")
    yield "answer"
    go("#menu", pictured("learn"), to=".path")
    yield "path"
    go(".path .card", to="#note-actions button")
    yield "lesson"
