"""The labels and explanations that the prompts and the full screen share."""

from datetime import date

from minogram.play.clock import minutes
from minogram.play.commentary import title
from minogram.play.progress import Progress, Totals
from minogram.play.record import Record, rules_of
from minogram.rules import PRESETS, Game, LineClue, Rules
from minogram.rules.names import preset_name
from minogram.terminal.wrapping import Page
from minogram.text import Fixed, Message, Number, Percent, _, joined, n_, p_

AIM = _("Open every safe cell to win. A number counts the mines in the eight cells around it.")
LINE_RULES = _(
    "A line clue gives the lengths of the blocks of safe cells in its row or column, in order,"
    " with at least one mine between blocks. On such a line an opened number shows as ?, which"
    " means at least one mine is next to it."
)
CHANGED_KEY = _("Changed cells are marked with ~.")
GIVE_UP = _("Give up, and see the mines?")
DROP = _("Drop this game? It counts as given up.")


def board_name(rules: Rules) -> str:
    """A preset's board keeps its name, whatever its lives and however it is dealt."""
    names = (name for name, usual in PRESETS.items() if _board(usual) == _board(rules))
    return next(map(preset_name, names), f"{rules.rows}x{rules.cols}")


def game_name(record: Record) -> str:
    name = title(record) if record.day else board_name(rules_of(record))
    return with_detail(name, _("second try")) if record.mode == "again" else name


def with_detail(name: str, detail: str | Fixed) -> Message:
    return p_("name and detail", "{name} ({detail})", name=name, detail=detail)


def counters(game: Game) -> Message:
    left = 0 if game.status == "won" else game.position.mines_left
    if game.rules.strict:
        return _("Slips: {slips}   Mines left: {mines}", slips=game.slips, mines=Fixed(str(left)))
    return _("Lives: {lives}   Mines left: {mines}", lives=game.lives, mines=Fixed(str(left)))


def line_clue(clue: LineClue) -> Message:
    if clue.line.axis == "row":
        return _("Row {row}: {clue}", row=clue.line.index + 1, clue=Fixed(clue.text))
    return _("Column {col}: {clue}", col=clue.line.index + 1, clue=Fixed(clue.text))


def daily_streak(progress: Progress, today: date) -> Message:
    streak = progress.daily.streak_on(today)
    return n_("Daily streak: {count} day.", "Daily streak: {count} days.", streak)


def bests(progress: Progress, today: date) -> Page:
    rows = [
        (_kind(preset, fair), joined(_quickest(totals), _wins(totals)))
        for (preset, fair), totals in progress.presets.items()
    ]
    if progress.totals.played:
        rows.append((p_("bests", "All games"), _wins(progress.totals)))
    longest = _("Longest: {count}.", count=progress.daily.best_streak)
    rows.append((p_("menu", "Daily board"), daily_streak(progress, today).then(longest)))
    return [*rows, "", _("A best is set on a preset, without help, a seed or a chosen grade.")]


def _board(rules: Rules) -> tuple[object, ...]:
    return rules.rows, rules.cols, rules.mines, rules.flood, rules.lines


def _kind(preset: str, fair: bool) -> str:
    name = preset_name(preset)
    if preset not in PRESETS or fair == PRESETS[preset].fair:
        return name
    return _("{preset}, fair", preset=name) if fair else _("{preset}, random", preset=name)


def _quickest(totals: Totals) -> Message | None:
    if totals.seconds is None:
        return None
    pace = totals.three_bv_per_second
    time = _("Best time: {time}.", time=Fixed(minutes(totals.seconds, tenths=True)))
    return time.then(_("3BV/s: {pace}.", pace=Number(pace, 2)) if pace else None)


def _wins(totals: Totals) -> Message:
    share = Percent(round(totals.won / totals.played, 2))
    return joined(
        _("Won {won} of {played} ({share}).", won=totals.won, played=totals.played, share=share),
        _("Streak: {count}.", count=totals.streak),
        _("Longest: {count}.", count=totals.best_streak),
    )
