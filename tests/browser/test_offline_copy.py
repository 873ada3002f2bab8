"""The offline game on a poor link: its copy is whole or says not, mends itself, and updates."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from minogram.offline import site as building
from tests.browser.offline_host import hosting
from tests.browser.test_offline import BOARD, READY, first_visit, flag, past_the_lesson, worker_with
from tests.browser.visit import PHONE

_REGISTRATION = "navigator.serviceWorker.getRegistration()"
_CLEAR = "caches.keys().then(all => Promise.all(all.map(name => caches.delete(name))))"
_IS_WHOLE = """async () => {
  const cache = await caches.open((await caches.keys())[0] ?? "");
  return (await cache.keys()).some(({ url }) => url.includes("index.html"));
}"""
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    """Another build, with marks in its page and in one module."""
    page_files = building._page

    def marked():
        for name, data in page_files():
            mark = b"\n(globalThis.marks ??= []).push(2);" if name.endswith("/dom.js") else b""
            yield name, data.replace(b"<title>", b"<meta name=second><title>") + mark

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "_page", marked)
        building.build(folder := tmp_path_factory.mktemp("second"), None)
    return folder


def builds(tab):
    """In one step, since a slow takeover reloads a page that is already up."""
    found = "JSON.stringify([!!document.querySelector('[name=second]'), !!window.marks])"
    once_up = f"() => document.querySelector('.cell')?.checkVisibility() && {found}"
    return json.loads(tab.page.wait_for_function(once_up).json_value())


def until(tab, condition):
    for _ in range(600):
        if tab.page.evaluate(condition):
            return
        tab.page.wait_for_timeout(100)
    raise AssertionError(condition)


def hints_with_no_network(visitor):
    visitor.host.down = True
    visitor.page.reload()
    visitor.press("Hint")
    expect(visitor.page.locator("main")).to_contain_text("Technique")
    visitor.host.down = False


def test_a_copy_that_is_cut_is_not_called_ready_and_is_finished_later(arrive, site):
    with hosting(site) as host:
        host.cut = {"static/js/coach/hints.js"}
        visitor = arrive(host, PHONE).open()
        past_the_lesson(visitor).press("Menu")
        while host.asked.count("static/js/coach/hints.js") < 2:
            visitor.page.wait_for_timeout(100)
        expect(visitor.dialog).to_contain_text("Not yet ready")
        host.cut = set()
        expect(visitor.dialog).to_contain_text(READY)
        hints_with_no_network(visitor)


@pytest.mark.thorough
def test_a_cache_that_another_site_clears_is_filled_again_in_any_build(arrive, site, second):
    with hosting(site) as host:
        visitor = first_visit(arrive(host))
        for folder in (site, second):
            visitor.page.evaluate(_CLEAR)
            host.folder = folder
            assert builds(visitor.open()) == [folder is second] * 2
            until(visitor, _IS_WHOLE)
            until(visitor, f"{_REGISTRATION}.then(found => !found.waiting && !found.installing)")
            hints_with_no_network(visitor)


@pytest.mark.thorough
def test_an_open_app_finds_an_update_and_offers_it_between_games(arrive, site, second):
    with hosting(site) as host:
        visitor = first_visit(arrive(host))
        flag(visitor, 3, 3)
        host.folder = second
        visitor.set_hidden(False)
        until(visitor, f"{_REGISTRATION}.then(found => !!found.waiting)")
        flag(visitor, 4, 4)
        expect(visitor.dialog).to_be_hidden()
        visitor.press("New game", "Daily board")
        with visitor.page.expect_event("load"):
            visitor.press("Update")
        assert builds(visitor) == [True, True]


def test_update_takes_over_whole_at_a_later_start(arrive, site, second, tmp_path):
    def look_for_update(tab):
        tab.page.evaluate(f"{_REGISTRATION}.then(found => found.update()).then(() => null)")
        while tab.page.evaluate(f"{_REGISTRATION}.then(found => !!found.installing)"):
            tab.page.wait_for_timeout(50)
        return tab.page.evaluate(f"{_REGISTRATION}.then(found => !!found.waiting)")

    with hosting(shutil.copytree(site, tmp_path / "first")) as host:
        visitor = first_visit(arrive(host))
        flag(visitor, 3, 3)
        host.folder, host.cut, host.asked = second, {"static/js/dom.js"}, []
        assert not look_for_update(visitor)
        assert builds(visitor.open()) == [False, False]

        host.cut = set()
        assert look_for_update(visitor)
        other = visitor.other_tab()
        assert builds(other) == builds(visitor) == [False, False]
        other.page.close()

        host.down = True
        for _ in range(3):  # a tab that has just closed can count as open for one more start
            visitor.page.reload()
            if (found := builds(visitor)) != [False, False]:
                break
        assert found == [True, True]
        flag(visitor, 4, 4)
        visitor.shows(3, 3, "F")
        assert not [path for path in host.asked if path.startswith("engine/")]


@pytest.mark.parametrize("death", ["terminate()", "dispatchEvent(new ErrorEvent('error'))"])
@pytest.mark.thorough
def test_a_worker_that_dies_is_started_again(arrive, offline, death):
    visitor = arrive(offline, service_workers="block")
    visitor.context.add_init_script(
        "window.Worker = class extends Worker {"
        " constructor(...all) { window.worker = super(...all) } }"
    )
    flag(visitor.start_on(BOARD), 0, 0)
    visitor.page.evaluate(f"void worker.{death}")
    flag(visitor, 0, 2)
    assert visitor.view["turn"] == 2


@pytest.mark.parametrize(("touch_points", "gc_modules"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
@pytest.mark.thorough
def test_an_ipad_compiles_no_module_that_crashes_it(arrive, offline, touch_points, gc_modules):
    visitor = arrive(offline, service_workers="block", user_agent=IPAD)
    visitor.context.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
    )
    worker_with(  # both use `ref.test`, which nothing else that is small does
        visitor,
        """self.found = 0;
        const seen = (bytes) => {
          const small = bytes.byteLength < 9999 ? new Uint8Array(bytes) : [];
          self.found += small.some((byte, at) => byte === 0xfb && small[at + 1] === 0x14);
          return bytes;
        };
        const { Module, compile } = WebAssembly;
        WebAssembly.compile = (bytes) => compile(seen(bytes));
        WebAssembly.Module = new Proxy(Module, { construct: (_, [b]) => new Module(seen(b)) });""",
    )
    visitor.open().press("Skip", "Install")
    expect(visitor.dialog).to_contain_text("Add to Home Screen")
    visitor.press("Close", "Daily board")
    expect(visitor.cells.first).to_be_visible()
    flag(visitor, 3, 3)
    assert visitor.page.workers[0].evaluate("self.found") == gc_modules


def test_install_shows_the_browsers_own_prompt_where_it_has_one(arrive, offline):
    visitor = arrive(offline, service_workers="block").start_on(BOARD)
    visitor.page.evaluate(
        """dispatchEvent(Object.assign(
          new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }))"""
    )
    visitor.press("Menu", "Install")
    assert visitor.page.evaluate("window.prompted")
