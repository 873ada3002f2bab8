"""Put a proof into words. Each way to say it is tried in turn, the plainest first."""

from collections.abc import Sequence
from typing import NamedTuple

from minogram.coach import line_reasons
from minogram.coach.demands import Count, Demand, Link, Pattern, cannot_all_be_met, follow
from minogram.coach.words import cell_names, count, listed
from minogram.rules import Cell, cell_name

_MOST_NAMED = 4  # clues in one sentence, and links in one chain


class Claim(NamedTuple):
    """That `cell` is mined or safe, by the `clues` and, if it is needed, the mine `total`."""

    cell: Cell
    mined: bool
    clues: Sequence[Demand]
    total: Count | None = None


class Reason(NamedTuple):
    """A cause, and its `effect` where that can be told without giving the cell away.

    Where the cause ends on a count of cells that must all be mines, `fills` is that count.
    """

    cause: str
    effect: str = ""
    fills: int = 0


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
        return Reason(line_reasons.why_safe(clue, claim.cell), "every cell there is safe")
    if claim.mined:
        room = count(
            len(clue.cells), "other hidden neighbour" if clue.found else "hidden neighbour"
        )
        return Reason(f"{clue.name} needs {_need(clue)} and has only {room}", fills=len(clue.cells))
    if not clue.found:
        return Reason(f"{clue.name} touches no mine", "all its neighbours are safe")
    mines = "mine" if clue.found == 1 else f"{clue.found} mines"
    return Reason(f"{clue.name} already touches its {mines}", "its other neighbours are safe")


def _two_counts(claim: Claim) -> Reason | None:
    counts = [clue for clue in claim.clues if isinstance(clue, Count)]
    if claim.total or not len(counts) == len(claim.clues) == 2:
        return None
    other, own = sorted(counts, key=lambda clue: claim.cell in clue.cells)
    if claim.cell not in own.cells - other.cells:
        return None
    if claim.mined and own.least - other.most == len(own.cells - other.cells):
        rest = count(len(own.cells - other.cells), "other hidden neighbour")
        allowed = f"only {other.most}" if other.most else "none"
        limit = f"{other.name} allows {allowed} in the cells that they share"
        cause = f"{own.name} needs {_need(own)}, but {limit}. It has just {rest}"
        return Reason(cause, fills=len(own.cells - other.cells))
    apart = len(other.cells - own.cells)
    if claim.mined or other.least - apart != own.most:
        return None
    shared = f"every cell that could hold {'it' if other.least == 1 else 'them'} touches {own.name}"
    if apart:
        shared = f"only {apart} can lie out of reach of {own.name}"
    cause = f"{other.name} needs {_need(other)}, and {shared}, which needs just {_need(own)}"
    return Reason(cause, f"the cells that touch {own.name} but not {other.name} are safe")


def _by_the_total(claim: Claim) -> Reason | None:
    total = claim.total
    if not total or any(claim.cell in clue.cells for clue in claim.clues):
        return None
    left = f"the board has {count(total.found + total.most, 'mine')}"
    if total.found:
        left += f", {total.found if total.most else 'all'} of them already known"
    if not claim.clues:
        if claim.mined:
            return Reason(f"{left}, and only {count(total.most, 'hidden cell')} for the rest")
        return Reason(left, "every other hidden cell is safe")
    away = len(total.cells.difference(*(clue.cells for clue in claim.clues)))
    names = _names(claim.clues)
    if claim.mined:
        fit = f"only {total.most - away} of the other {total.most} can lie in reach of {names}"
        return Reason(f"{left}, and {fit}. That leaves {count(away, 'mine')} for as many cells")
    rest = "the rest" if total.found else "them all"
    return Reason(
        f"{left}, and it takes {rest} to satisfy {names}", "no mine is left for any other cell"
    )


def _line_and_count(claim: Claim) -> Reason | None:
    return _squeeze(claim) if len(claim.clues) == 2 else None


def _squeeze(claim: Claim) -> Reason | None:
    """The other clues fill a count that touches the cell, or starve it."""
    if claim.total or len(claim.clues) > _MOST_NAMED:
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
    however = f"however {_names(others)} {'is' if len(others) == 1 else 'are'} satisfied"
    elsewhere = f"from cells other than {cell_name(claim.cell)}"
    if not claim.mined:
        return Reason(f"{however}, {own.name} gets the {_need(own)} that it needs {elsewhere}")
    most = "none" if own.least == 1 else f"at most {own.least - 1}"
    return Reason(f"{own.name} needs {_need(own)}, and {however}, it gets {most} {elsewhere}")


def _chain(claim: Claim) -> Reason | None:
    """Suppose the opposite, and follow it from clue to clue until one breaks."""
    told = _downfall(claim, {claim.cell: not claim.mined})
    return Reason(f"{_suppose(claim)}, {told}") if told else None


def _two_cases(claim: Claim) -> Reason | None:
    """Suppose the opposite. Some second cell then breaks a clue whichever it is."""
    if len(claim.clues) > _MOST_NAMED:
        return None
    cases = []
    for cell in sorted(set[Cell]().union(*(clue.cells for clue in claim.clues)) - {claim.cell}):
        supposed = {claim.cell: not claim.mined}
        mined, safe = (_downfall(claim, supposed | {cell: case}) for case in (True, False))
        if mined and safe:
            both = f"With a mine there, {mined}. Without one, {safe}"
            cases.append(f"{_suppose(claim)}, nothing would work at {cell_name(cell)}. {both}")
    return Reason(min(cases, key=len)) if cases else None


def _no_other_way(claim: Claim) -> Reason:
    exactly = ""
    if claim.total:
        exactly = (
            f" with exactly {count(claim.total.found + claim.total.most, 'mine')} on the board"
        )
    return Reason(f"{_suppose(claim)}, no layout could satisfy {_names(claim.clues)}{exactly}")


def _downfall(claim: Claim, supposed: dict[Cell, bool]) -> str | None:
    links, broken = follow([*claim.clues, *filter(None, [claim.total])], supposed)
    if not broken:
        return None
    needed = _needed(links, broken)
    if len(needed) > _MOST_NAMED:
        return None
    for _, forced in needed:
        supposed = supposed | forced
    end = _break(broken, supposed, broken is claim.total)
    return "; then ".join(
        [*(f"{clue.name} would {_force(forced)}" for clue, forced in needed), end]
    )


def _needed(links: list[Link], broken: Demand) -> list[Link]:
    """The links that lead to the broken clue, each cut to the cells that a later one reads."""
    read, needed = set(broken.cells), []
    for clue, forced in reversed(links):
        if used := {cell: mined for cell, mined in forced.items() if cell in read}:
            needed.append((clue, used))
            read |= clue.cells
    return needed[::-1]


def _force(forced: dict[Cell, bool]) -> str:
    mines = [cell for cell, mined in forced.items() if mined]
    safe = [cell for cell, mined in forced.items() if not mined]
    parts = (
        [f"need {'a mine' if len(mines) == 1 else 'mines'} at {cell_names(mines)}"] if mines else []
    )
    return ", and ".join(parts + ([f"make {cell_names(safe)} safe"] if safe else []))


def _break(clue: Demand, supposed: dict[Cell, bool], is_total: bool) -> str:
    if isinstance(clue, Pattern):
        return f"{clue.name} would not fit"
    crowded = sum(mined for cell, mined in supposed.items() if cell in clue.cells) > clue.most
    if is_total:
        return f"the board would have too {'many' if crowded else 'few'} mines"
    return f"{clue.name} would touch too {'many' if crowded else 'few'} mines"


def _suppose(claim: Claim) -> str:
    return f"if {cell_name(claim.cell)} were {'safe' if claim.mined else 'a mine'}"


def _need(clue: Count) -> str:
    return count(clue.least, "more mine" if clue.found else "mine")


def _names(clues: Sequence[Demand]) -> str:
    if len(clues) > _MOST_NAMED:
        return f"{clues[0].name} and {len(clues) - 1} more clues"
    return listed(clue.name for clue in clues)
