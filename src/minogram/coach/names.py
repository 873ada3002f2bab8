"""The techniques as a player knows them."""

from minogram.solver import Technique
from minogram.text import Message, _, p_

NAMES: dict[Technique, Message] = {
    "full-number": p_("technique", "Full number"),
    "satisfied-number": p_("technique", "Satisfied number"),
    "exact-fit": p_("technique", "Exact fit"),
    "overlap": p_("technique", "Overlap"),
    "anchor": p_("technique", "Anchor"),
    "last-cell": p_("technique", "Last cell"),
    "subset": p_("technique", "Subset"),
    "difference": p_("technique", "Difference"),
    "question-and-number": p_("technique", "Question mark and number"),
    "line-feeds-number": p_("technique", "Line feeds number"),
    "number-steers-line": p_("technique", "Number steers line"),
    "question-steers-line": p_("technique", "Question mark steers line"),
    "chain": p_("technique", "Chain"),
    "mine-count": p_("technique", "Mine count"),
}


def naming(technique: Technique | None) -> Message | None:
    return _("Technique: {name}.", name=NAMES[technique]) if technique else None
