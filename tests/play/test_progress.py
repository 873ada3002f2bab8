"""Progress is a function of the set of games, on any number of devices with any clocks."""

from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from minogram.play.progress import Progress
from minogram.play.record import Record
from tests.play.playing import DAY, NOON

FIRST = date(2025, 12, 28)
DAYS = [FIRST + timedelta(number) for number in range(7)]
BLANK = Record("", "", "preset", None, "{}", True, None, None, "", 0.0, 1, False, turn=1)
GAME = st.builds(
    BLANK._replace,
    mode=st.sampled_from(["preset", "preset", "daily", "again", "custom"]),
    preset=st.sampled_from(["mini", "expert"]),
    status=st.sampled_from(["won", "won", "lost"]),
    helped=st.booleans(),
    seconds=st.integers(1, 50).map(float),
    three_bv=st.integers(1, 50),
    finished_at=st.integers(-3, 30).map(lambda days: NOON + days * DAY),
    day=st.sampled_from(DAYS).map(str),
    began_on=st.sampled_from([None, *map(str, DAYS)]),
)
DEVICES = st.lists(st.lists(GAME, max_size=8), min_size=1, max_size=3)
QUICK = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def played(devices):
    """Each device's games as it stored them."""
    stored = []
    for device, games in enumerate(devices):
        progress, own = Progress(), []
        for number, game in enumerate(games):
            day = game.day if game.mode in ("daily", "again") else None
            names = {"id": f"{device}-{number}", "clues": f"{device}-{number}"}
            progress, ended = progress.ending(
                game._replace(**names, day=day, began_on=game.began_on or day)
            )
            own.append(ended)
        assert progress == Progress.of(own)
        stored += own
    return stored


@QUICK
@given(DEVICES, st.randoms())
def test_any_order_merge_or_repeat_gives_the_same_progress(devices, random):
    games = played(devices)
    mixed = games + random.sample(games, len(games) // 2)
    random.shuffle(mixed)
    one, other = Progress.of(games), Progress.of(mixed)
    assert (one, list(one.presets)) == (other, list(other.presets))


@QUICK
@given(DEVICES, st.randoms())
def test_adding_games_never_lowers_a_best_or_a_streak_of_days(devices, random):
    games = played(devices)
    fewer, more = Progress.of(random.sample(games, len(games) // 2)), Progress.of(games)
    assert more.totals.best_streak >= fewer.totals.best_streak
    assert more.daily.best_streak >= fewer.daily.best_streak
    for day in DAYS:
        assert more.daily.streak_on(day) >= fewer.daily.streak_on(day)
    for key, before in fewer.presets.items():
        after = more.presets[key]
        assert after.best_streak >= before.best_streak
        if before.seconds:
            assert after.seconds <= before.seconds
            assert after.three_bv_per_second >= before.three_bv_per_second
