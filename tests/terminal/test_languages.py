"""The terminal in a made-up language of wide characters, where any Latin word was left unmarked."""

import re
import string
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from minogram.rules import PRESETS
from minogram.terminal import front_end, languages
from minogram.terminal.choices import DailyBoard
from minogram.terminal.save_file import save_path
from minogram.text import Language, catalogues
from minogram.text.values import EnglishConventions
from tests.terminal.boards import board
from tests.terminal.command import minogram
from tests.terminal.hosting import lose, new, reveal, started, win
from tests.terminal.piloting import drawn, piloted, playing, press, window
from tests.terminal.test_plain import boards

WALL = "..*.. ..*.. ..*.."
# Commands, keys and signs are the same in every language.
KEPT = {"help", "hint", "odds", "clues", "resign", "quit", "drop", "ok", "Tab", "sapper", "zzz"}
WIDE = {ord(letter): 0x4E00 + ord(letter) for letter in string.ascii_letters}


class EveryEntry(dict):
    """Each letter becomes a wide character, so a sentence takes twice its English width."""

    def get(self, key):
        parts = re.split(r"(\{\w+\})", key.rpartition("\x04")[2])
        return ["".join(p if p.startswith("{") else p.translate(WIDE) for p in parts)] * 2


class Conventions(EnglishConventions):
    def day(self, day):
        return day.isoformat()

    def listed(self, items, either):
        return "、".join(items)


MADE_UP = Language("xx", EveryEntry(any=[]), Conventions())


def english_in(lines):
    text = re.sub(r"/\S+", "", "\n".join(lines))  # a file's path
    return set(re.findall("[A-Za-z]{2,}", text)) - KEPT


@pytest.fixture
def history():
    win(started(new("mini")))
    win(started(DailyBoard()))
    reveal(started(board(WALL)), (0, 0))
    lose(started(new("midi")))


@pytest.fixture
def catalogued(tmp_path, monkeypatch):
    """German and Arabic, with one sentence each."""
    for code in ("de", "ar"):
        (tmp_path / f"{code}.po").write_text(f'msgid "Goodbye."\nmsgstr "Bye in {code}."\n')
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    caches = catalogues.codes, catalogues.catalogue, catalogues.language
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


def test_the_prompts_say_nothing_unmarked_and_fit_80_columns(prompts, history, tmp_path):
    def said(*answers, **options):
        return prompts(*answers, person=True, language=MADE_UP, **options).splitlines()

    menu = "b", "g", "9", "", "zzz", "l", "drop 1", "n", "", "4", "0", "100", "9" * 30, "5"
    slips = "zzz", "1 2 3", "9 9", "1 9", "c 1 1", "1 1", "1 1", "o 1 1", "o 1 3", "o 1 5"
    lines = said(*menu, "5", "5", "1", "help", "clues", "3 3", "hint", "odds")
    lines += said(*slips, "1 3", "resign", "y", "t", choice=board(WALL, lives=2), seed=7)
    lines += said("1 1", "1 5", choice=board(WALL), replay_path=tmp_path / "game.json")
    lines += said("5 2", "clues", "hint", "odds", choice=new("minogram"), seed=1)
    lines += said("3 3", "odds", choice=new("expert"))
    save_path().write_text("damaged" * 99)
    save_path().with_suffix(".sqlite-wal").unlink(missing_ok=True)
    lines += said("d")
    paths = f"{tmp_path / 'game.json'} {save_path()}.damaged"  # which may be folded anywhere
    assert {word for word in english_in(lines) if word not in paths} == set()
    assert max(map(cell_len, lines)) <= 80


def test_wide_characters_leave_the_printed_board_as_it_is(prompts):
    game = {"choice": new("minogram"), "seed": 1, "person": True}
    assert boards(prompts("5 2", language=MADE_UP, **game)) == boards(prompts("5 2", **game))


@piloted
async def test_the_full_screen_says_nothing_unmarked(history):
    tour = "b q g l x n escape 4 0 enter escape question_mark end q 5 space i i o o a r f2 n x y"
    tour += " v left left question_mark q q t m 3 space o x y"
    lines = []
    async with playing(language=MADE_UP) as (app, pilot):
        for key in tour.split():
            await press(pilot, key)
            lines += window(app)
            lines += [app.screen.message.text] if hasattr(app.screen, "message") else []
    async with playing(board(WALL, lives=2), 7, MADE_UP) as (app, pilot):
        await press(pilot, "space", "l", "l", "space")
        lines.append(app.screen.message.text)
    assert english_in(lines) == set()
    assert english_in(["an unmarked word"])


@pytest.mark.parametrize("name", ["minogram", "expert"])
@piloted
async def test_long_sentences_leave_the_whole_board_the_counters_and_the_last_keys(name):
    async with playing(new(name), language=MADE_UP) as (app, pilot):
        await press(pilot, "space", "i")
        view, (bar, *_, keys) = app.screen.board, window(app)
        assert (view.max_scroll_x, view.max_scroll_y) == (0, 0)
        assert {cell_len(line) for line in drawn(app)} == {80}
        assert re.search(rf": {PRESETS[name].mines} +\d:\d\d ", bar)
        assert keys.rstrip().endswith(f"q {'Quit'.translate(WIDE)}")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "de_CH"}, "de"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fi:ar:de"}, "de"),
        ({"LANGUAGE": "de"}, "en"),
        ({"LANG": "ar_EG.UTF-8"}, "en"),
        ({"LANG": "fi_FI.UTF-8"}, "en"),
    ],
)
def test_the_locale_chooses_any_language_but_arabic(catalogued, monkeypatch, variables, code):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert languages.of_locale().code == code


def test_a_pipe_gets_english_unless_the_flag_asks(catalogued, monkeypatch):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert minogram("play").out.endswith("Goodbye.\n")
    assert minogram("play", "--language", "de-AT").out.endswith("Bye in de.\n")
    monkeypatch.setattr(front_end, "has_person", lambda: True)
    assert minogram("play", "--plain").out.endswith("Bye in de.\n")
    assert minogram("play", "--plain", "--language", "en").out.endswith("Goodbye.\n")


def test_arabic_is_refused_with_the_languages_that_there_are(catalogued):
    done = minogram("play", "--language", "ar")
    assert (done.status, done.out) == (2, "")
    assert "right-to-left" in done.err
    assert done.err.endswith("Choose from en, de.\n")


def test_windows_gives_its_own_language(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0407)
    monkeypatch.setattr(languages, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert languages.of_locale().code == "de"
