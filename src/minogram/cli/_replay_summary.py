"""`minogram replay --summary`: one review of many games."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from minogram import coach
from minogram.cli._stderr import announce
from minogram.coach.names import NAMES
from minogram.formats import FormatError, Replay, load_replay
from minogram.rules import cell_name
from minogram.solver import Technique
from minogram.terminal.printed import SIGNS, board_text, is_too_wide
from minogram.text.english import count

_SUFFIXES = (".json", ".avf", ".rmv", ".evf")
_WIDTH = 100


class _Fault(NamedTuple):
    file: str
    verdict: coach.Verdict


class Summary:
    """It keeps one example of each technique that was missed, from the smallest board."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._games, self._tally = 0, coach.Tally()
        self._examples: dict[Technique, _Fault] = {}
        for file, replay in _replays(sources):
            self._games += 1
            for verdict in coach.review(replay.rules, replay.deals, replay.moves):
                self._add(_Fault(file, verdict))
        if not self._games:
            kinds = ", ".join(_SUFFIXES)
            raise FormatError(f"There is no replay in {', '.join(sources)}. One ends in {kinds}.")

    def to_data(self) -> dict[str, Any]:
        return {"games": self._games, **self._tally.to_data()}

    def lines(self) -> Iterator[str]:
        tally = self._tally
        yield f"{count(self._games, 'game')}. {tally.text}"
        yield f"Flags on a cell that was proven safe: {tally.wrong_flags}."
        if tally.missed:
            yield "\nThese techniques would have spared the needless risks and the wrong flags:"
            for technique, times in tally.missed.most_common():
                yield f"{times:>6}  {NAMES[technique]}"
            yield from self._example(tally.missed.most_common()[0][0])

    def _add(self, new: _Fault) -> None:
        self._tally.add(new.verdict)
        if new.verdict.is_fault and (technique := new.verdict.technique):
            faults = self._examples.get(technique, new), new
            self._examples[technique] = min(faults, key=lambda f: len(f.verdict.position.cells))

    def _example(self, technique: Technique) -> Iterator[str]:
        file, verdict = self._examples[technique]
        position, (kind, cell) = verdict.position, verdict.move
        yield f"\nFor example, move {verdict.turn + 1} of {file}: {kind} {cell_name(cell)}."
        yield verdict.text
        yield board_text(position, lambda at: SIGNS[position[at]], is_too_wide(position, _WIDTH))
        yield from (step.text for step in coach.missed_steps(verdict))


def _replays(sources: Sequence[str]) -> Iterator[tuple[str, Replay]]:
    """Each file once. One that is named must be a replay, but a folder may hold other files."""
    seen = set()
    for source in sources:
        is_folder = os.path.isdir(source)  # noqa: PTH112 (no error on a long name)
        inside = sorted(Path(source).rglob("*")) if is_folder else []
        found = (str(p) for p in inside if p.suffix.lower() in _SUFFIXES and p.is_file())
        for file in found if is_folder else [source]:
            if os.path.realpath(file) not in seen:
                seen.add(os.path.realpath(file))
                try:
                    yield file, load_replay(file)
                except FormatError as error:
                    if not is_folder:
                        raise
                    announce(f"Left out {error}")
