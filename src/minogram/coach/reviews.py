"""Game review: a verdict on each move, and what the verdicts come to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from minogram.coach.hints import marked_start
from minogram.coach.names import NAMES
from minogram.coach.verdicts import Verdict, judge, with_cause
from minogram.rules import Deal, Game, Move, Rules
from minogram.rules.move import SLIP
from minogram.solver import DEFAULT_BUDGET, TECHNIQUES, Budget, Technique
from minogram.text import Message, _


def review(
    rules: Rules,
    deals: Sequence[Deal],
    moves: Sequence[Move],
    *,
    start: int = 0,
    stop: int | None = None,
    flags: bool = True,
    budget: Budget | int = DEFAULT_BUDGET,
) -> Iterator[Verdict]:
    """A verdict on each of `moves[start:stop]`, or without `flags` on the reveals and chords.

    A number is each move's budget. A `Budget` is for them all, and they end where it runs out. An
    estimate for want of budget is given only for the first move, which had all of it.
    """
    game, is_first = Game.restore(rules, deals, moves[:start]), True
    for move in moves[start:stop]:
        if move.kind in ("flag", "unflag") and not flags:
            game.play(move)
            continue
        verdict = play_and_judge(game, move, Budget.of(budget))
        spent = isinstance(budget, Budget) and budget.spent
        if is_first or not spent:
            yield verdict
        if spent:
            return
        is_first = False


def play_and_judge(game: Game, move: Move, budget: Budget) -> Verdict:
    """Play a move of a stored game, and judge it by what the player could see."""
    opening = "any" if game.deals else game.rules.opening
    position, made = game.position, move
    if move.kind == SLIP:
        made = Move("reveal" if position.is_hidden(move.cell) else "chord", move.cell)
    verdict = judge(position, made, opening=opening, start=marked_start(game), budget=budget)
    if move.kind == SLIP:
        verdict = replace(verdict, text=_("A slip: it stayed shut.").then(verdict.text))
    verdict, hit = replace(verdict, turn=game.turn), game.play(move).hit
    return with_cause(verdict, min(hit), budget) if hit else verdict


@dataclass
class Tally:
    """What verdicts come to. `missed` counts the faults by the technique that would have spared
    them, and `hardest` is the hardest technique of a proven move."""

    verdicts: Counter[str] = field(default_factory=Counter)
    missed: Counter[Technique] = field(default_factory=Counter)
    wrong_flags: int = 0
    hardest: Technique | None = None

    @classmethod
    def of(cls, verdicts: Iterable[Verdict]) -> "Tally":
        tally = cls()
        for verdict in verdicts:
            tally.add(verdict)
        return tally

    def add(self, verdict: Verdict) -> None:
        self.verdicts[verdict.verdict] += 1
        self.wrong_flags += verdict.is_fault and verdict.verdict == "flag"
        if verdict.technique and verdict.is_fault:
            self.missed[verdict.technique] += 1
        if verdict.technique and verdict.verdict == "proven":
            steps = verdict.technique, self.hardest or verdict.technique
            self.hardest = max(steps, key=TECHNIQUES.index)

    @property
    def counts(self) -> dict[str, int]:
        names = {"proven": "proven", "forced": "forced guess", "needless": "needless risk"}
        return {name: self.verdicts[verdict] for name, verdict in names.items()}

    @property
    def text(self) -> Message:
        told = _("Proven moves: {proven}. Forced guesses: {forced}. Mistakes: {needless}.")
        return told.fill(**self.counts).then(self.hardest_text)

    @property
    def hardest_text(self) -> Message | None:
        return _("Hardest step: {name}.", name=NAMES[self.hardest]) if self.hardest else None

    def to_data(self) -> dict[str, Any]:
        missed = {technique: self.missed[technique] for technique in TECHNIQUES}
        more = {"wrong_flags": self.wrong_flags, "missed": missed, "hardest": self.hardest}
        return self.counts | more
