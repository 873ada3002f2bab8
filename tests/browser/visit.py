"""A person at the game page, in Chromium."""

import os
import shutil
from contextlib import contextmanager
from copy import copy
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from minogram.play.sharing import write_code
from minogram.play.timed_game import MOST_IN_A_BATCH
from minogram.rules import Deal, FixedDealer, Game, Line, Rules
from tests.server.running import proven

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}
TABLET = PHONE | {"viewport": {"width": 768, "height": 1024}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
SMALL_SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
SCREENS = {"phone": PHONE, "sideways": SIDEWAYS, "tablet": TABLET, "desktop": DESKTOP}

SMALL = "..*.. ..... *...* ....."
STRIPES = "........ ******** ........"

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Chromium's own toolbar pages and spare processes would double the cost of each visit.
_UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument,BackForwardCache,"
    "Translate,MediaRouter,DialMediaRouteProvider,OptimizationHints,PaintHolding,HttpsUpgrades"
)
PLAIN_HOST = (
    "stand.test"  # loopback, under a name that a browser does not trust as it does 127.0.0.1
)
_QUIET = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
    f"--disable-features={_UNUSED}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_NAMES = ("chromium", "chromium-browser", "google-chrome")

TIMEOUT_MS = int(os.environ.get("BROWSER_TIMEOUT_MS", 30_000))

expect.set_options(timeout=TIMEOUT_MS)


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if not program:
        pytest.skip("Needs Chromium: sudo apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET)


def share_code(drawing, rows=(), cols=(), flood="four", lives=1):
    """The code of a deal drawn in `*` and `.`, with clues on those rows and columns."""
    lines = [Line("row", row) for row in rows] + [Line("col", col) for col in cols]
    deal = Deal.from_layout(drawing.split(), lines)
    size = (deal.grid.rows, deal.grid.cols, len(deal.mines))
    rules = Rules(*size, flood, (len(lines), len(lines)), opening="any", lives=lives)
    return write_code(Game(rules, FixedDealer([deal])))


def _rows_of(view):
    return view["position"].splitlines()[1:]


class Visit:
    """`faults` collects script errors, policy violations and requests to other hosts."""

    def __init__(self, browser, host, screen=DESKTOP, **options):
        self.host = host
        self.touch = screen.get("has_touch", False)
        self.context = browser.new_context(**screen, **{"reduced_motion": "reduce", **options})
        self.context.set_default_timeout(TIMEOUT_MS)
        self.faults = []
        self._new_page()

    def _new_page(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._check_message)
        self.page.on("request", self._check_request)
        self.cells = self.page.get_by_role("grid").locator("[role=gridcell]")
        self.dialog = self.page.locator("dialog[open]").last
        self.note = self.page.locator("#note-text")
        self.toast = self.page.locator("#toast")
        self._devtools = None

    def other_tab(self):
        twin = copy(self)
        twin._new_page()
        return twin.open()

    def open(self, address=None):
        self.page.goto(address or self.host.url)
        return self

    def fill_in(self, first="Test", last="Player", email="test@example.com"):
        self.page.get_by_label("First name").fill(first)
        self.page.get_by_label("Last name").fill(last)
        self.page.get_by_label("Email", exact=True).fill(email)
        self.page.keyboard.press("Enter")

    def join(self, **details):
        """Fill in the form, and start from the rules."""
        self.fill_in(**details)
        self.press("Start")
        expect(self.cells.first).to_be_visible()
        expect(self.dialog).to_be_hidden()
        return self

    def start(self, **order):
        """Arrive with the details given and this game dealt."""
        self.host.admit(self)
        dealt = self.api("games", **(order or {"preset": "minogram"}))
        self.open()  # offline, the last board is drawn first
        expect(self.page.locator("body")).to_have_attribute("data-game", dealt["id"])
        return self

    def start_on(self, drawing, **more):
        return self.start(share=share_code(drawing, **more))

    def api(self, path, **body):
        return self.host.ask(self, path, body)

    @property
    def view(self):
        return self.api(f"games/{self.api('session')['game']}")

    @property
    def rows(self):
        """The faces that the page shows."""
        read = "rows => rows.map(row => [...row.children].map(cell => cell.dataset.face).join(''))"
        return self.page.locator("[role=grid] [role=row]").evaluate_all(read)

    def cell(self, row, col):
        return self.page.locator(f"[role=row]:nth-child({row + 1}) > :nth-child({col + 1})")

    def centre(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def shows(self, row, col, face):
        expect(self.cell(row, col)).to_have_attribute("data-face", face)

    def button(self, name):
        """The button of that name in the top popup, or on the page if none is open."""
        scope = self.dialog if self.dialog.count() else self.page
        return scope.get_by_role("button", name=name).first

    def press(self, *names):
        for name in names:
            target = self.page.get_by_role("button", name=name).last
            target.tap() if self.touch else target.click()

    def hit(self, row, col):
        """A tap or a left click."""
        self.look()
        self.tap(*self.centre(row, col))

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def look(self):
        """Wait until a tap is not taken for the second half of a double tap."""
        self.page.wait_for_function("() => document.getElementById('shield').hidden")

    def dig(self, row, col):
        self.hit(row, col)
        if self.page.locator("#dock.selecting").count():
            self.press("Dig")

    def settle(self):
        """Wait until the engine has answered every move."""
        self.page.wait_for_function("() => !document.body.hasAttribute('data-busy')")

    def hidden(self, sign):
        """The plainly hidden cells that are `.` or `*` in the secret layout."""
        layout, rows = self.host.layout(self), self.rows
        cells = ((row, col) for row, line in enumerate(rows) for col in range(len(line)))
        return [(r, c) for r, c in cells if rows[r][c] == "H" and layout[r][c] == sign]

    def clear_all_but(self, count):
        """Open all the safe cells but a few from outside the page, which is quicker, and reload."""
        view, layout = self.view, self.host.layout(self)
        while view["rules"].get("strict") and view["status"] == "playing":
            view = self._send(
                view, [{"kind": "reveal", "row": r, "col": c} for r, c in proven(view)]
            )
        deal = Deal.from_layout(layout)
        safe = [cell for cell in deal.grid if cell not in deal.mines]
        safe.sort(key=lambda cell: not deal.is_empty(cell))  # no flood can open those that are left
        safe = [cell for cell in safe if _rows_of(view)[cell[0]][cell[1]] == "H"]
        moves = [{"kind": "reveal", "row": r, "col": c} for r, c in safe]
        empty = sum(map(deal.is_empty, safe))
        view = self._send(view, moves[:empty])
        left = [move for move in moves if _rows_of(view)[move["row"]][move["col"]] == "H"]
        self._send(view, left[count:])
        self.page.reload()
        expect(self.cells.first).to_be_visible()

    def _send(self, view, moves):
        for at in range(0, len(moves), MOST_IN_A_BATCH):
            batch = moves[at : at + MOST_IN_A_BATCH]
            view = self.api(f"games/{view['id']}/batch", turn=view["turn"], moves=batch)
        return view

    def set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        self.settle()

    def drop(self, text):
        """Drop a file that holds this text on the page."""
        self.page.evaluate(
            """text => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([text], "position.mine"));
              document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
            }""",
            text,
        )

    def fingers(self, phase, *points):
        """Real touch input: `phase` is Start, Move or End."""
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": f"touch{phase}", "touchPoints": touches}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def barriers(self):
        """What axe-core finds on the page as it stands."""
        if not AXE.exists():
            pytest.skip("Needs axe-core: npm install")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        # Preloading would inject the style sheets, which the page's policy forbids.
        options = {"resultTypes": ["violations"], "preload": False}
        found = self.page.evaluate("how => axe.run(how).then(all => all.violations)", options)
        return [
            (each["id"], node["html"], node["failureSummary"])
            for each in found
            for node in each["nodes"]
        ]

    def _check_message(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.host.url, "data:", "blob:")):
            self.faults.append(f"A request to {request.url}")
