"""What only the offline game does: it plays with no network, and answers as a server does."""

import re

import pytest
from playwright.sync_api import expect
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import test_other_browsers as other_browsers
from tests.browser.offline_host import hosting
from tests.browser.visit import PHONE, PLAIN_HOST, TIMEOUT_MS, share_code

BOARD = "*.*. .... *..* ..*."
NOT_KEPT = "games are not being kept"
READY = "Ready to play offline"


def past_the_lesson(visitor):
    visitor.press("Skip")
    visitor.page.locator("#home .card").first.wait_for()
    visitor.press("New game", re.compile("^Mini "))
    expect(visitor.cells).to_have_count(64)
    return visitor


def first_visit(visitor):
    expect(visitor.open().toast).to_have_text(READY, timeout=4 * TIMEOUT_MS)
    return past_the_lesson(visitor)


def flag(visitor, row, col):
    visitor.look()
    visitor.page.mouse.click(*visitor.centre(row, col), button="right")
    visitor.shows(row, col, "F")
    visitor.settle()


def worker_with(visitor, code):
    """Run this in the engine's worker before anything else."""
    script = (visitor.host.folder / "static/offline/worker.js").read_text()
    visitor.context.route(
        "**/offline/worker.js",
        lambda route: route.fulfill(body=f"{code}\n{script}", content_type="text/javascript"),
    )


def test_after_one_visit_a_phone_plays_with_no_network(arrive, site):
    with hosting(site) as host:
        visitor = first_visit(arrive(host, PHONE))
        assert len(visitor.rows) == 8
        assert host.asked.count("engine/pyodide.asm.wasm") == 1
        host.down = True
        visitor.page.reload()
        visitor.press("Hint")
        expect(visitor.page.locator("main")).to_contain_text("Technique")
        visitor.press("Coach", "Agent move")
        expect(visitor.page.locator(".cell[data-face]:not([data-face=H])").first).to_be_visible()
        visitor.press("Menu", "History")
        expect(visitor.button("Save to a file")).to_be_visible()


def test_shown_move_outlives_a_killed_tab_and_is_drawn_before_the_engine_loads(arrive, offline):
    visitor = arrive(offline, service_workers="block").start_on(BOARD)
    visitor.dig(1, 1)
    visitor.shows(1, 1, "3")
    visitor.page.close()
    assert visitor.view["turn"] == 1
    worker_with(visitor, "await new Promise(() => {});")
    visitor.other_tab().shows(1, 1, "3")


def test_two_tabs_play_one_game(arrive, offline):
    one = arrive(offline).start_on(BOARD)
    two = one.other_tab()
    for tab, cell in [(one, (0, 0)), (two, (0, 2)), (one, (2, 0)), (two, (2, 3))]:
        flag(tab, *cell)
    one.shows(2, 3, "F")
    assert one.rows == two.rows == ["FHFH", "HHHH", "FHHF", "HHHH"]
    assert one.view["turn"] == 4


def test_play_goes_on_without_storage_and_says_so(arrive, offline):
    fault = (
        "IDBFactory.prototype.open = CacheStorage.prototype.open = () => { throw new DOMException"
        "('', 'SecurityError') };"
    )
    visitor = arrive(offline, service_workers="block")
    offline.admit(visitor)
    worker_with(visitor, fault)
    past_the_lesson(visitor.open())
    flag(visitor, 3, 3)
    expect(visitor.toast).to_contain_text(NOT_KEPT)
    assert visitor.api("session")["game"] is None


@pytest.mark.thorough
def test_plain_http_plays_though_it_cannot_cache(arrive, site):
    with hosting(site) as host:
        host.url = host.url.replace("127.0.0.1", PLAIN_HOST)
        visitor = arrive(host).open()
        past_the_lesson(visitor)
        flag(visitor, 3, 3)
        expect(visitor.toast).not_to_contain_text(NOT_KEPT)


def test_old_browser_and_cut_download_are_told_apart(arrive, site):
    with hosting(site) as host:
        old = arrive(host, service_workers="block")
        worker_with(old, "WebAssembly.validate = () => false;")
        expect(old.open().dialog).to_contain_text("too old")
        host.cut = {"engine/python_stdlib.zip"}
        unlucky = arrive(host).open()
        expect(unlucky.dialog).to_contain_text("could not be loaded")
        old.faults.clear()
        unlucky.faults.clear()


def test_same_requests_get_the_same_answers_as_from_a_server(arrive, offline, served):
    def answers(host):
        visitor = arrive(host)
        host.admit(visitor)
        found = [visitor.api("games", daily=True, day="2026-01-31")["position"]]
        for preset in ("midi", "expert"):
            view = visitor.api("games", preset=preset, seed=7)
            path = f"games/{view['id']}"
            for _ in range(6):
                move = visitor.api(f"{path}/agent", agent="sapper")
                (row, col), kind = move["cell"], move["kind"]
                view = visitor.api(f"{path}/moves", turn=view["turn"], kind=kind, row=row, col=col)
                found += [move, view["position"], view["commentary"]]
                if view["status"] != "playing":
                    break
            else:
                found += [visitor.api(f"{path}/{job}", unrank=True) for job in ("hint", "odds")]
                visitor.api(f"{path}/resign", turn=0)
            found += [visitor.api(f"{path}/{part}") for part in ("share", "review", "tally")]
            found.append(visitor.api(f"{path}/replay")["layouts"])
        return [*found, visitor.api("calendar?month=2026-01")["days"]]

    assert answers(offline) == answers(served)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # within Selenium
@pytest.mark.parametrize("launch", [other_browsers.firefox, other_browsers.webkit])
@pytest.mark.thorough
def test_other_browsers_win_a_game_with_no_network(site, launch):
    with hosting(site) as host, launch() as browser:

        def wait(condition):
            return WebDriverWait(browser, 60, 0.1).until(lambda _: condition())

        def find(selector):
            return wait(lambda: browser.find_elements(By.CSS_SELECTOR, selector))[0]

        browser.set_window_size(1100, 800)
        browser.get(f"{host.url}#deal={share_code('*.. ... ...', rows=[0], flood='eight')}")
        find("[role=gridcell]")
        wait(lambda: browser.execute_script("return !!navigator.serviceWorker.controller"))
        host.down = True
        browser.get(host.url)  # a driver's own reload goes round the service worker
        find("[role=gridcell]")
        find("body:not(:has(dialog)):has(#shield[hidden]) #hint").click()
        wait(lambda: "Technique" in find("main").text)
        find("body:has(#shield[hidden]) [role=row]:nth-child(3) > :nth-child(3)").click()
        assert find("dialog.result h2").text == "You won"


def test_sentences_are_those_of_a_server_in_each_language(arrive, offline, server):
    visitor, player = arrive(offline), server.join()
    body = {"position": "5x2x2\n1221H\nHHHHH", "cell": [1, 0]}
    for code in ("de", "ar", "ja"):
        served = player.post("api/analysis", json=body, headers={"Accept-Language": code}).json()
        assert "safe" not in served["proof"]["text"]
        assert offline.ask(visitor, "analysis", body, code) == served
    view = offline.ask(visitor, "games", {"daily": True, "day": "2026-01-31"})
    result = offline.ask(visitor, f"games/{view['id']}/resign", {"turn": 0}, "de")["result"]
    assert "31.01.2026" in result["text"] and "0:00" in result["text"]
    view = offline.ask(visitor, "games", {"board": "*..\n...\n..."})
    offline.ask(
        visitor, f"games/{view['id']}/moves", {"turn": 0, "kind": "flag", "row": 0, "col": 0}
    )
    offline.ask(visitor, f"games/{view['id']}/resign", {"turn": 0})
    assert (
        "11,1\xa0%"
        in offline.ask(visitor, f"games/{view['id']}/review", {}, "de")["moves"][0]["text"]
    )
