"""Read which cell a language model's reply calls safe or a mine."""

import re
from itertools import pairwise

from minogram.rules import Cell

_LONGEST = 10_000  # the end of a reply that is read
_MANY = 3  # cells in one list

_MARKUP = re.compile(r"\\(?:text\w*|math\w*|left|right)\b|[*_`$\"'’{}\\#]")
_MARK = re.compile(r"\banswer ?(?:[:>=\n]|is\b)|boxed")
_REASON = re.compile(r"(?<=[\w),] )\(?(?:because|since|as|given)\b[^.\n]*")
_NUMBER, _GAP = r"(\d{1,3})(?!\d)", r"[\s,;:=-]{0,4}"
_ROW, _COLUMN = rf"r(?:ow)?{_GAP}{_NUMBER}", rf"c(?:ol(?:umn)?)?\.?{_GAP}{_NUMBER}"
_AND = rf"{_GAP}(?:and |of |in )?"
_CELL = re.compile(
    rf"\b{_ROW}{_AND}{_COLUMN}|\b{_COLUMN}{_AND}{_ROW}|(?<![\d,]){_NUMBER} ?, ?{_NUMBER}"
)
# Once each cell is written as <row|column>, a claim is some cells and a verdict, in either order.
_CELLS = r"<\d+\|\d+>(?:(?:[ ,;/&()\[\]]|and|or|cell){1,12}<\d+\|\d+>){0,60}"
_LINKS = (
    "is|are|must|has|have|to|be|an?|the|at|it|cells?|certain(?:ly)?|definitely|guaranteed|also|"
    "surely|provably|indeed|actually|therefore|contains?|holds?|does|status|state|verdict|answer|"
    "type|value|label|result|not|no|isnt|cant|cannot|can|doesnt"
)
_LINK = (
    rf"(?:[ \t,:=>→–—()\[\]-]|\n\s*(?=status|state|verdict|answer|type)|\b(?:{_LINKS})\b){{0,24}}"
)
_VERDICT = (
    r"\b(safe|unsafe|mines?|mined|bombs?|flag|reveal|open|dig)\b(?!(?: or |/)(?:a )?(?:mine|safe))"
)
_CLAIM = re.compile(rf"({_CELLS})({_LINK}){_VERDICT}|(?<!the ){_VERDICT}({_LINK})({_CELLS})")
_DENIAL = re.compile(r"\b(?:not|no|isnt|cant|cannot|doesnt)\b")
_NAMED_FIRST = re.compile(r"\bthe ((?:safe|mined?) cell is)")
_BOOLEAN = re.compile(r"\b(?:is|has)?(mine|safe)d? ?[:=] ?(?:(true|yes)|false|no)\b")
_DOUBT = re.compile(r"\bwhether\b[^.\n]*|\bis <\d+\|\d+>[^.\n?]{0,30}\?")
_RETRACTION = re.compile(
    r"(<\d+\|\d+>)[^<]{0,80}?\b(?:wait|actually|sorry|correction)\W+it ?(?=i?s)"
)
_FILLERS = {"and", "or", "also", "maybe", "perhaps", "cell", "the", "at"}


def final_answer(reply: str) -> list[tuple[Cell, bool]]:
    """The cells of its last answer, from 0, each with True for a mine.

    That is the claim after its last "answer", or else its last claim. If that is one of a list of
    many claims with no reasoning between them, the answer is the whole list.
    """
    text = reply[-_LONGEST:].lower().rpartition("</think>")[2].replace("</answer>", "")
    text = _REASON.sub("", _MARKUP.sub("", text.partition("<think>")[0].replace("{", " ")))
    text = _in_plain_claims(_CELL.sub(_as_token, text))
    if not (claims := list(_CLAIM.finditer(text))):
        return []
    marks = (mark.start() for mark in _MARK.finditer(text, 0, claims[-1].end()))
    mark = max(marks, default=claims[-1].start())
    first = last = chosen = next(at for at, claim in enumerate(claims) if claim.end() > mark)
    gaps = [set(re.findall("[a-z]+", text[a.end() : b.start()])) for a, b in pairwise(claims)]

    def joins(at: int) -> bool:
        """A list has the same words between its items, if it has any."""
        return gaps[at] <= _FILLERS or gaps[max(0, at - 1) : at + 2].count(gaps[at]) > 1

    while first and joins(first - 1):
        first -= 1
    while last < len(gaps) and joins(last):
        last += 1
    listed = [claimed for claim in claims[first : last + 1] for claimed in _claimed(claim)]
    is_list = len({cell for cell, _mined in listed}) >= _MANY
    return listed if is_list else _claimed(claims[max(chosen, last)])


def _in_plain_claims(text: str) -> str:
    """Other ways to make a claim, or to seem to."""
    text = _BOOLEAN.sub(lambda found: f"is {'' if found[2] else 'not '}{found[1]}", text)
    text = _NAMED_FIRST.sub(r"\1", re.sub(r"mine[ -]free", "safe", text))
    return _RETRACTION.sub(r"\1 ", _DOUBT.sub("", text))


def _as_token(cell: re.Match[str]) -> str:
    numbers = [number for number in cell.groups() if number]
    return "<{}|{}>".format(*(numbers[::-1] if cell[3] else numbers))


def _claimed(claim: re.Match[str]) -> list[tuple[Cell, bool]]:
    cells, link, verdict = claim.group(1, 2, 3) if claim[1] else claim.group(6, 5, 4)
    mined = (verdict in ("safe", "reveal", "open", "dig")) == bool(_DENIAL.search(link))
    return [((int(r) - 1, int(c) - 1), mined) for r, c in re.findall(r"(\d+)\|(\d+)", cells)]
