"""What an unfinished study has played, on disk, so that it can resume."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from minogram.formats import load, save
from minogram.formats.decoding import MEGABYTE, decode, read_json
from minogram.lab.errors import LabError
from minogram.lab.inputs import Inputs
from minogram.lab.sums import Counts, Sums

_FORMAT, _VERSION = "minogram-lab-progress", 3
_MOST_BYTES = 100 * MEGABYTE
_HEADER = b"index,won,score,guesses,wrong_flags\r\n"


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


@dataclass
class StudyProgress:
    """Each experiment's sums. `row_bytes` is the length of their games' rows, if all were kept."""

    sums: list[Sums]
    inputs: Inputs = field(default_factory=Inputs)
    row_bytes: int | None = None


class ProgressFile:
    """It is named for its study, so studies that share a folder never mix.

    A row for each game goes to a second file, which may run ahead of the sums.
    """

    def __init__(self, folder: Path, key: str) -> None:
        self.path = folder / f"progress-{key}.json"
        self.rows = self.path.with_suffix(".rows")
        self._key = key

    def others(self) -> list[Path]:
        return sorted(set(self.path.parent.glob("progress-*.json")) - {self.path})

    def read(self) -> StudyProgress | None:
        if not self.path.exists():
            return None
        progress = load(self.path, self._parse, _MOST_BYTES)
        if (progress.row_bytes or 0) > (self.rows.stat().st_size if self.rows.exists() else 0):
            progress.row_bytes = None
        return progress

    def write(self, progress: StudyProgress) -> None:
        sums = [each.to_data() for each in progress.sums]
        parts = {"tallies": sums, "inputs": progress.inputs.to_data(), "rows": progress.row_bytes}
        heading = {"format": _FORMAT, "version": _VERSION}
        check = digest([self._key, *parts.values()])
        save(self.path, json.dumps(heading | {"check": check} | parts) + "\n")

    def add_rows(self, length: int, first: int, results: Counts) -> int:
        """Put these games' rows after the first `length` bytes, and give the new length."""
        games = enumerate(results.T.tolist(), first)
        rows = b"".join(b"%d,%d,%d,%d,%d\r\n" % (index, *game) for index, game in games)
        with _naming_failures(self.rows), self.rows.open("ab") as file:
            self._cut(file, length)
            return length + file.write(rows if length else _HEADER + rows)

    def move_rows(self, length: int, path: Path) -> None:
        with _naming_failures(path):
            with self.rows.open("ab") as file:
                self._cut(file, length)
            self.rows.replace(path)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        self.rows.unlink(missing_ok=True)

    def _cut(self, file: BinaryIO, length: int) -> None:
        if file.tell() < length:  # to truncate it would fill the gap with zeros
            raise LabError(f"{self.rows} was removed during the run. Run the command again.")
        file.truncate(length)

    def _parse(self, content: bytes) -> StudyProgress:
        try:
            record = read_json(decode(content, _MOST_BYTES))
        except ValueError:
            record = None
        match record:
            case {"version": 1, "check": check, "tallies": sums} if check == digest(
                [self._key, sums]
            ):
                return StudyProgress(list(map(Sums.from_data, sums)))
            case {"check": check, "tallies": sums, "inputs": seen, "rows": rows} if check == digest(
                [self._key, sums, seen, rows]
            ):
                return StudyProgress(list(map(Sums.from_data, sums)), Inputs.from_data(seen), rows)
        raise LabError("This record of progress is damaged. Delete it to start again.")


@contextmanager
def _naming_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LabError(f"Cannot write {path}: {error.strerror}.") from None
