"""How a result is written for an organiser, in the console and by the commands alike."""

from minogram.play.record import Record
from minogram.store.rankings import Ranking
from minogram.store.scores import Score

_MODES = {"daily": "daily", "seed": "seeded", "again": "second try", "graded": "chosen grade"}


def hundredths(seconds: float) -> float:
    """Rounded half up from the stored milliseconds, which a float's own rounding does not do."""
    return (round(seconds * 1000) + 5) // 10 / 100


def duration(seconds: float) -> str:
    minutes, rest = divmod(hundredths(seconds), 60)
    return f"{minutes:.0f}:{rest:05.2f}"


def points(score: float) -> str:
    return f"{whole(score):,}"


def whole(score: float) -> int:
    """Rounded half up, as a browser does."""
    return int(score + 0.5)


def name_of(ranking: Ranking) -> str:
    return f"{ranking.preset.capitalize()}, {'fair' if ranking.fair else 'random'} deals"


def kind_of(game: Score | Record) -> str:
    if not game.preset:
        return _MODES.get(game.mode, game.mode)
    return f"{game.preset}, {_MODES.get(game.mode, 'fair' if game.fair else 'random')}"
