"""What the offline game stores, and its history file."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.offline_host import LISTING
from tests.browser.test_offline import BOARD, NOT_KEPT, flag, past_the_lesson, worker_with
from tests.browser.visit import PHONE
from tests.released.stored import SECOND

HISTORY = (SECOND / "history.json").read_text()
_AS_RELEASED = """({ head, rows }) => new Promise((done) => {
  const request = indexedDB.open(`minogram ${new URL(".", location.href).pathname}`, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("head").put(head, "head");
    const steps = request.result.createObjectStore("steps");
    const records = request.result.createObjectStore("records", { keyPath: "record.id" });
    for (const key of ["listed", "day"]) records.createIndex(key, key);
    for (const { record, listed, day, steps: own } of Object.values(rows)) {
      records.put({ record, listed, day });
      own.forEach((step, at) => steps.add(step, [record.id, at, "playing"]));
    }
  };
  request.onsuccess = () => done(request.result.close());
})"""


def load(visitor, content):
    file = {"name": "history.json", "mimeType": "", "buffer": content}
    visitor.dialog.locator("input[type=file]").set_input_files(file)


def test_the_released_storage_opens_whole(arrive, offline):
    visitor = arrive(offline, service_workers="block").open(offline.url + LISTING)
    visitor.page.evaluate(_AS_RELEASED, json.loads((SECOND / "offline-storage.json").read_text()))
    visitor.open().shows(0, 0, "F")
    flag(visitor, 0, 1)
    history = visitor.api("history")
    assert (history["daily"]["best_streak"], len(history["games"])) == (5, 9)


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = function (...all) {"
        " if (!self.mended) throw new DOMException('', 'UnknownError');"
        " return open.apply(this, all) };",
        "IDBFactory.prototype.open = function (...all) {"
        " return self.mended ? open.apply(this, all) : {} };",
        "IDBObjectStore.prototype.put = function (...all) {"
        " return self.mended ? put.apply(this, all) : this.transaction.abort() };",
    ],
    ids=["fails", "hangs", "full"],
)
@pytest.mark.thorough
def test_games_are_stored_by_themselves_once_storage_is_back(arrive, offline, fault):
    visitor = arrive(offline, PHONE, service_workers="block")
    offline.admit(visitor)
    real = "const { open } = IDBFactory.prototype, { put } = IDBObjectStore.prototype;"
    worker_with(visitor, real + fault)
    past_the_lesson(visitor.open())
    flag(visitor, 3, 3)
    expect(visitor.toast).to_contain_text(NOT_KEPT)
    toast, menu = visitor.toast.bounding_box(), visitor.button("Menu").bounding_box()
    assert toast["y"] >= menu["y"] + menu["height"] or toast["x"] + toast["width"] <= menu["x"]
    assert visitor.api("session")["game"] is None
    visitor.page.workers[0].evaluate("self.mended = true")
    expect(visitor.toast).not_to_contain_text(NOT_KEPT)
    assert visitor.view["turn"] == 1


def test_history_moves_to_another_device_once(arrive, offline):
    old = arrive(offline).start_on("*. ..")
    old.press("Menu", "History")
    for old_text, new_text, outcome in [
        ("}]}]}", "}]", "cut short"),
        ('"seconds": 20.0', '"seconds": -20.0', "Game 9 in this file is damaged"),
        ('"seconds": 20.0', '"seconds": 1e308', "Game 9 in this file is damaged"),
        ('"reveal"', '"dance"', "Game 1 in this file is damaged"),
        ('"version": 1', '"version": 3', "newer"),
    ]:
        load(old, HISTORY.replace(old_text, new_text).encode())
        expect(old.dialog).to_contain_text(outcome)
    assert old.api("history")["games"] == []
    load(old, HISTORY.encode("utf-16"))
    expect(old.dialog).to_contain_text("9 games were added")
    expect(old.dialog).to_contain_text(re.compile("Daily board, Jan 15(, 2026)?"))
    with old.page.expect_download() as download:
        old.press("Save to a file")

    new = arrive(offline).start()
    new.press("Menu", "History")
    saved = download.value.path().read_bytes()
    tidied = json.dumps(json.loads(saved), indent=2, sort_keys=True).replace("\n", "\r\n").encode()
    for file, outcome in ((tidied, "9 games were added"), (saved, "9 were here already")):
        load(new, file)
        expect(new.dialog).to_contain_text(outcome)
    assert new.api("history") == old.api("history")
    new.press("Close", "Close", "New game", "Import")
    load(new, HISTORY.encode())
    expect(new.dialog).to_contain_text("under Menu, History")


def test_a_replay_is_listed_once_with_its_name_and_size(play):
    player = play().start_on(BOARD)
    flag(player, 0, 0)
    ended = player.api(f"games/{player.view['id']}/resign", turn=0)
    replay = json.dumps(player.api(f"games/{ended['id']}/replay")).encode()
    player.start_on(BOARD)
    for _ in range(2):
        player.press("New game", "Import")
        load(player, replay)
        player.press("Review it")
        expect(player.dialog).to_be_hidden()
    player.press("Menu", "History")
    expect(player.page.get_by_role("button", name="history.json · 4 × 4")).to_have_count(1)


def test_history_pages_come_from_the_database_in_order(arrive, offline):
    visitor = arrive(offline)
    play = """async () => {
      const ask = async (path, body) => (await engine.request("POST", path, body, "en")).body;
      for (let count = 0; count < 103; count++) {
        const { id } = await ask("api/games", { preset: "beginner" });
        await ask(`api/games/${id}/moves`, { turn: 0, kind: "flag", row: 0, col: 0 });
      }
    }"""
    offline.admit(visitor)
    visitor.context.pages[-1].evaluate(play)
    first = visitor.api("history")
    rest = visitor.api(f"history?before={first['games'][-1]['id']}")
    ids = [game["id"] for game in first["games"] + rest["games"]]
    assert (first["played"], first["more"], rest["more"]) == (102, True, False)
    assert ids == sorted(set(ids), reverse=True) and len(ids) == 102
