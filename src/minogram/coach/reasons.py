"""Put a proof into words. Each way to say it is tried in turn, the plainest first."""

from collections.abc import Sequence
from typing import NamedTuple

from minogram.coach import chains, line_reasons
from minogram.coach.demands import Claim, Count, Demand, Link, Pattern, cannot_all_be_met
from minogram.rules import cell_name
from minogram.text import Listed, Message, _, n_

_MOST_NAMED = 3  # clues in one sentence
_MOST_INTRODUCED = 24


class Reason(NamedTuple):
    """A cause, and its `effect` where that can be told without giving the cell away.

    Where the cause ends on a count of cells that must all be mines, `fills` is that count. An
    argument that is too long for one step has `links`, which come before the cause.
    """

    cause: str
    effect: str = ""
    fills: int = 0
    links: Sequence[Link] = ()


def reason_for(claim: Claim) -> Reason:
    ways = (_one_clue, _two_counts, _by_the_total, _line_and_count, _chain, _squeeze, _two_cases)
    return next(filter(None, (way(claim) for way in ways)), None) or _no_other_way(claim)


def _one_clue(claim: Claim) -> Reason | None:
    if claim.total or len(claim.clues) != 1:
        return None
    clue = claim.clues[0]
    if isinstance(clue, Pattern):
        if claim.mined:
            return Reason(line_reasons.why_mined(clue, claim.cell))
        return Reason(line_reasons.why_safe(clue, claim.cell), _("So every cell there is safe."))
    if claim.mined:
        return Reason(_needs(clue).then(_room(len(clue.cells))), fills=len(clue.cells))
    if not clue.found:
        cause = _("{clue} touches no mine.", clue=clue.name)
        return Reason(cause, _("So all its neighbours are safe."))
    cause = n_(
        "{clue} already touches its mine.",
        "{clue} already touches its {count} mines.",
        clue.found,
        clue=clue.name,
    )
    return Reason(cause, _("So its other neighbours are safe."))


def _two_counts(claim: Claim) -> Reason | None:
    counts = [clue for clue in claim.clues if isinstance(clue, Count)]
    if claim.total or not len(counts) == len(claim.clues) == 2:
        return None
    other, own = sorted(counts, key=lambda clue: claim.cell in clue.cells)
    rest, apart = len(own.cells - other.cells), len(other.cells - own.cells)
    if claim.cell not in own.cells - other.cells:
        return None
    if claim.mined and own.least - other.most == rest:
        limit = _(
            "In the cells that they share, {clue} allows only {most}.",
            clue=other.name,
            most=other.most,
        )
        left = n_(
            "That leaves {count} mine for its {count} other hidden neighbour.",
            "That leaves {count} mines for its {count} other hidden neighbours.",
            rest,
        )
        return Reason(_needs(own).then(limit, left), fills=rest)
    if claim.mined or other.least - apart != own.most:
        return None
    if apart:
        shared = _("At most {most} can lie out of reach of {clue}.", most=apart, clue=own.name)
    else:
        shared = _("Every cell that could hold one also touches {clue}.", clue=own.name)
    enough = n_(
        "That gives the latter the {count} mine that it lacks.",
        "That gives the latter the {count} mines that it lacks.",
        own.most,
    )
    effect = _("So its neighbours that the two do not share are safe.")
    return Reason(_needs(other).then(shared, enough), effect)


def _by_the_total(claim: Claim) -> Reason | None:
    total = claim.total
    if not total or any(claim.cell in clue.cells for clue in claim.clues):
        return None
    if not total.most:
        return Reason(
            _("All the board's mines are known."), _("So every other hidden cell is safe.")
        )
    left = n_(
        "{count} mine is still to be found.", "{count} mines are still to be found.", total.most
    )
    away = len(total.cells.difference(*(clue.cells for clue in claim.clues)))
    if not claim.clues:
        room = n_("Only {count} hidden cell is left.", "Only {count} hidden cells are left.", away)
        return Reason(left.then(room))
    links, names = _introduced(claim.clues)
    if not claim.mined:
        cause = left.then(_("It takes that many to satisfy {clues}.", clues=names))
        return Reason(cause, _("So no mine is left for any other cell."), links=links)
    fit = _("At most {most} can lie in reach of {clues}.", most=total.most - away, clues=names)
    rest = n_(
        "That leaves {count} mine for the {count} cell elsewhere.",
        "That leaves {count} mines for the {count} cells elsewhere.",
        away,
    )
    return Reason(left.then(fit, rest), links=links)


def _line_and_count(claim: Claim) -> Reason | None:
    return _squeeze(claim) if len(claim.clues) == 2 else None


def _squeeze(claim: Claim) -> Reason | None:
    """The other clues fill a count that touches the cell, or starve it."""
    if claim.total or len(claim.clues) > _MOST_NAMED + 1:
        return None
    for own in claim.clues:
        if isinstance(own, Count) and claim.cell in own.cells:
            others = [clue for clue in claim.clues if clue is not own]
            rest = own.cells - {claim.cell}
            least, most = (own.least, len(rest)) if claim.mined else (0, own.most - 1)
            if others and cannot_all_be_met([*others, Count("", rest, least, most)]):
                return _squeezed(claim, own, others)
    return None


def _squeezed(claim: Claim, own: Count, others: list[Demand]) -> Reason:
    if not claim.mined:
        however = _("However you satisfy {clues}, it gets that many from cells other than {cell}.")
    elif own.least == 1:
        however = _("However you satisfy {clues}, it gets none from cells other than {cell}.")
    else:
        however = _(
            "However you satisfy {clues}, it gets at most {most} from cells other than {cell}."
        )
    said = however.fill(clues=_names(others), cell=cell_name(claim.cell), most=own.least - 1)
    if len(others) == 1:
        return Reason(_needs(own).then(said))
    return Reason(said, links=[Link(_needs(own), [own], own.cells)])


def _chain(claim: Claim) -> Reason | None:
    links = chains.chain(claim)
    return Reason(_("That cannot be."), links=links) if links else None


def _two_cases(claim: Claim) -> Reason | None:
    links = chains.two_cases(claim)
    return Reason(_("Neither case works."), links=links) if links else None


def _no_other_way(claim: Claim) -> Reason:
    links, names = _introduced(claim.clues)
    if claim.total:
        cause = n_(
            "Then no layout of exactly {count} mine could satisfy {clues}.",
            "Then no layout of exactly {count} mines could satisfy {clues}.",
            claim.total.found + claim.total.most,
            clues=names,
        )
    else:
        cause = _("Then no layout could satisfy {clues}.", clues=names)
    return Reason(chains.suppose(claim).then(cause), links=links)


def _needs(clue: Count) -> Message:
    if clue.least < clue.most or clue.is_question:
        return _("{clue} needs at least one mine.", clue=clue.name)
    if clue.found:
        return n_(
            "{clue} needs {count} more mine.",
            "{clue} needs {count} more mines.",
            clue.least,
            clue=clue.name,
        )
    return n_(
        "{clue} needs {count} mine.", "{clue} needs {count} mines.", clue.least, clue=clue.name
    )


def _room(cells: int) -> Message:
    return n_(
        "It has only {count} hidden neighbour left.",
        "It has only {count} hidden neighbours left.",
        cells,
    )


def _names(clues: Sequence[Demand]) -> Listed:
    return Listed([clue.name for clue in clues])


def _introduced(clues: Sequence[Demand]) -> tuple[list[Link], object]:
    """Steps that bring in many clues a few at a time, and what to call them all afterwards."""
    if len(clues) < _MOST_NAMED:
        return [], _names(clues)
    if len(clues) > _MOST_INTRODUCED:
        return [], n_("the {count} marked clue", "the {count} marked clues", len(clues))
    groups = [clues[at : at + _MOST_NAMED] for at in range(0, len(clues), _MOST_NAMED)]
    told = [_("Take these clues together: {clues}.")] + [_("Add {clues}.")] * (len(groups) - 1)
    links = [
        Link(text.fill(clues=_names(group)), group, frozenset().union(*(c.cells for c in group)))
        for text, group in zip(told, groups, strict=True)
    ]
    return links, n_("this {count} clue", "these {count} clues", len(clues))
