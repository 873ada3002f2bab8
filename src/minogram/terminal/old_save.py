"""Version 1.0 kept one unfinished game, as a replay. It joins the saved games."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from minogram.formats import FormatError, load_replay, write_replay
from minogram.play import modes
from minogram.play.clock import Instant
from minogram.play.progress import Progress
from minogram.play.timed_game import BudgetedDealer
from minogram.terminal.choices import preset_of
from minogram.terminal.save_file import set_aside
from minogram.terminal.saved_games import SavedGame, SavedGames, SaveError


def take_over(folder: Path, saved: SavedGames, now: Instant, lasts: bool) -> str:
    """Gives a note if the game cannot be read. Its file goes only once it is saved for good."""
    path = folder / "unfinished.json"
    if not os.path.isfile(path):  # noqa: PTH113 (no error where the folder cannot be entered)
        return ""
    try:
        replay = load_replay(path)
    except FormatError as error:
        with suppress(OSError):
            return set_aside(path) if path.exists() else ""  # another terminal may have taken it
        return error.message
    # It may have been helped or seeded, so it is an import, which sets no best.
    dealt = modes.from_replay(replay, "imported")
    dealt = dealt._replace(dealer=BudgetedDealer(preset=preset_of(replay.rules)))
    timed = modes.begin(dealt, now, now.local_day, Progress())
    same_id = hashlib.sha256(write_replay(replay).encode()).hexdigest()[:24]
    with suppress(SaveError, OSError):
        if not timed.game.over and not saved.load(same_id):
            timed = timed._replace(record=timed.record._replace(id=same_id))
            saved.save(SavedGame(timed), timed.whole(), now)
        if lasts:
            path.unlink()
    return ""
