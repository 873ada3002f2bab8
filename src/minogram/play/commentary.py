"""What every front end says of a deal, of each move, and of the end of a game."""

from datetime import date
from functools import cache, lru_cache
from typing import Literal, TypedDict

from minogram.play.clock import minutes
from minogram.play.history import Best, new_best
from minogram.play.progress import COUNTED, STAR, mark_of
from minogram.play.record import Record, rules_of
from minogram.play.strict import refutation_of
from minogram.rules import QUESTION, Game, Grade, Move, Outcome, cell_name, cell_names
from minogram.rules.names import grade_name, preset_name, why_ignored
from minogram.text import Day, Fixed, Message, Number, Percent, _, joined, n_, p_

_WORTH_A_NOTE = ("flagged", "question", "flags differ")  # the other ignored moves are plain slips


class Commentary(TypedDict):
    """`said` tells the latest move to someone who cannot see it. `note` is the line to show."""

    said: str
    note: str
    tone: Literal["plain", "strong", "bad"]


def commentary(game: Game) -> Commentary:
    last = game.last
    said = _said(game, *last) if last else ""
    if game.over:
        return {"said": said, "note": _ending(game, last), "tone": "strong"}
    if why := refutation_of(game):
        note = _("A slip: it stayed shut.").then(why.step.text)
        return {"said": note, "note": note, "tone": "bad"}
    if last and last[1].ignored in _WORTH_A_NOTE:
        return {"said": said, "note": said, "tone": "strong"}
    if last and last[1].hit:
        note = joined(_blame(last[1]), *(_reshuffle(game, last[1]) if last[1].reshuffled else ()))
        return {"said": said, "note": note, "tone": "bad"}
    return {"said": said, "note": deal_note(game), "tone": "plain"}


def deal_note(game: Game) -> str:
    """What the player may count on."""
    deal, rules = game.deal, game.rules
    if len(game.deals) > 1:
        return joined(
            _("The mines were dealt afresh when you lost a life."), *_after_a_reshuffle(game)
        )
    strict = _("Strict play: only a cell that the clues prove safe will open.")
    if rules.strict and game.safe_moves:
        return strict
    if deal and game.safe_moves:
        if deal.grade:
            return _graded(deal.grade)
        return _("Open every cell that is not a mine. This deal may need a guess.")
    is_fair = deal.fair if deal else rules.fair
    fair = strict if rules.strict else _("A fair deal: no guess is needed.") if is_fair else None
    if deal and deal.start:
        return joined(fair, _("Start at {cell}, which is safe.", cell=cell_name(deal.start)))
    if rules.opening != "any":
        return joined(fair, _("Dig anywhere: the first cell is always safe."))
    if rules.has_lines:
        return _("A random deal. Look to the line clues for a safe start.")
    return _("Dig anywhere, but take care: even the first cell may be a mine.")


@cache
def _graded(grade: Grade) -> Message:
    return _(
        "A fair deal, graded {grade}: some cell can always be proven safe.", grade=grade_name(grade)
    )


def title(record: Record) -> str:
    if record.day:
        return _("Daily board, {day}", day=Day(date.fromisoformat(record.day)))
    rules = rules_of(record)
    size = Fixed(f"{rules.rows} × {rules.cols}")
    return preset_name(record.preset) if record.preset else p_("board", "{size} board", size=size)


def won_or_lost(game: Game, seconds: float) -> Message:
    time = Fixed(minutes(seconds))
    if game.status == "won":
        return _("You win! Every safe cell is open, after {time}.", time=time)
    if game.resigned:
        return n_(
            "Game over. You gave up, so you lose, after {count} safe move and {time}.",
            "Game over. You gave up, so you lose, after {count} safe moves and {time}.",
            game.safe_moves,
            time=time,
        )
    return n_(
        "Game over. You lose, after {count} safe move and {time}.",
        "Game over. You lose, after {count} safe moves and {time}.",
        game.safe_moves,
        time=time,
    )


def win_figures(record: Record) -> Message:
    """Whether a win is a new best, and its pace, clicks and efficiency."""
    best, share = new_best(record), efficiency(record)
    return joined(
        _praise(best) if best else why_no_best(record),
        _("3BV/s: {pace}.", pace=Number(record.pace, 2)) if record.pace else None,
        _("Slips: {count}.", count=record.slips) if rules_of(record).strict else None,
        _("Clicks: {clicks}.", clicks=record.turn),
        _("Efficiency: {share}.", share=Percent(round(share, 2))) if share else None,
    )


def why_no_best(record: Record) -> Message | None:
    """Of a win that set none. A daily board's says what it earned in its place."""
    if not record.won or new_best(record):
        return None
    if record.day:
        return _day_earned(record)
    if rules_of(record).strict:
        return None if record.technique else _("Strict play sets no best time.")
    if record.mode != "preset":
        return _("Only a new deal of a preset, at its usual difficulty, sets a best time.")
    if record.helped:
        return _("A win with help sets no best time.")
    return _("Your best time here is {time}.", time=Fixed(minutes(record.to_beat or 0, True)))


def _day_earned(record: Record) -> Message:
    if mark_of(record) == STAR:
        return _("A first try, with no slip and no help: this day has a star.")
    if mark_of(record) == COUNTED:
        counts = _("This day counts for your streak.")
        return counts.then(_("A star takes a first try, with no slip and no help."))
    return _("A board counts for your streak only if you begin it on its own day.")


def _praise(best: Best) -> Message:
    if best["by"] is None:
        return _("That is your first best time here.")
    return _("A new best, by {seconds} s!", seconds=Number(max(0.01, best["by"]), 2))


def result_text(record: Record, game: Game) -> Message:
    """A few lines to pass on, which give away nothing of the layout."""
    time = Fixed(minutes(record.seconds, tenths=True))
    if record.won and game.rules.strict:
        slips = n_("{count} slip", "{count} slips", record.slips) if record.slips else _("no slips")
        star = Fixed(" ★" if mark_of(record) == STAR else "")
        text = _("Minogram · {game}\n{time} · {slips}{star}").fill(
            game=title(record), time=Fixed(minutes(record.seconds)), slips=slips, star=star
        )
    elif record.won:
        text = _(
            "Minogram · {game}\nWon in {time}\n3BV/s {pace} · efficiency {efficiency}",
            game=title(record),
            time=time,
            pace=Number(record.pace or 0, 2),
            efficiency=Percent(round(efficiency(record) or 0, 2)),
        )
    else:
        text = n_(
            "Minogram · {game}\nLost after {count} safe move and {time}",
            "Minogram · {game}\nLost after {count} safe moves and {time}",
            record.safe_moves,
            game=title(record),
            time=time,
        )
    helped = _("(with help)") if record.helped else None
    again = record.mode == "again" or (record.day and not record.first_of_day)
    return text.then(helped, _("(practice)") if again else None)


def efficiency(record: Record) -> float | None:
    """A win's 3BV over its clicks, which are the moves that changed something."""
    return round(record.three_bv / record.turn, 3) if record.won and record.three_bv else None


def _said(game: Game, move: Move, outcome: Outcome) -> Message:
    if outcome.ignored:
        return why_ignored(outcome.ignored, move.cell)
    if outcome.hit:
        return _blame(outcome)
    face = game.deals[-1].face(move.cell) if outcome.opened else 0
    return _done(move, face, len(outcome.opened))


@lru_cache(maxsize=4096)  # a server says it after every move
def _done(move: Move, face: int, opened: int) -> Message:
    cell = cell_name(move.cell)
    if move.kind == "flag":
        return _("{cell}: flag set.", cell=cell)
    if move.kind == "unflag":
        return _("{cell}: flag removed.", cell=cell)
    return n_(
        "{cell}: {face}. {count} cell opened.",
        "{cell}: {face}. {count} cells opened.",
        opened,
        cell=cell,
        face=_FACES.get(face, face),
    )


_FACES = {0: p_("cell", "empty"), QUESTION: p_("cell", "question mark")}


def _ending(game: Game, last: tuple[Move, Outcome] | None) -> Message:
    if game.resigned or not last:
        return _("The game was given up.")
    return _blame(last[1]) if last[1].hit else _("Every safe cell is open.")


def _blame(outcome: Outcome) -> Message:
    mine = cell_name(min(outcome.hit))
    if not outcome.wrong_flags:
        return _("There was a mine at {cell}.", cell=mine)
    flags = cell_names(outcome.wrong_flags)
    if len(outcome.wrong_flags) == 1:
        text = _("The flag at {cell} was wrong.", cell=flags)
    else:
        text = _("The flags at {cells} were wrong.", cells=flags)
    return text.then(_("The chord hit a mine at {cell}.", cell=mine))


def _reshuffle(game: Game, outcome: Outcome) -> list[Message]:
    told = [
        _("You lost a life."),
        n_("{count} life is left.", "{count} lives are left.", game.lives),
        _("The move is undone, the flags are off, and all mines are dealt afresh."),
    ]
    if changed := outcome.renumbered:
        told.append(n_("{count} number changed.", "{count} numbers changed.", len(changed)))
        if any(game.deals[-1].face(cell) == 0 for cell in changed):
            told.append(_("The neighbours of a cell that became empty are safe."))
    return told + _after_a_reshuffle(game)


def _after_a_reshuffle(game: Game) -> list[Message]:
    told = [_("The line clues have changed.")] * (game.deals[-1].clues != game.deals[-2].clues)
    if game.deals[0].fair:
        return [*told, _("The deal is no longer fair, and may need a guess.")]
    return told
