"""The tallies of an unfinished study, on disk, so that it can resume."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from minogram.formats import load, save
from minogram.formats.decoding import MEGABYTE, decode, read_json
from minogram.lab.errors import LabError
from minogram.lab.tally import Tally

_FORMAT, _VERSION = "minogram-lab-progress", 1
_MOST_BYTES = 100 * MEGABYTE


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


class Checkpoint:
    """Its file is named for the study, so studies that share a folder never mix."""

    def __init__(self, folder: Path, key: str) -> None:
        self.path = folder / f"progress-{key}.json"
        self._key = key

    def read(self) -> list[Tally] | None:
        return load(self.path, self._parse, _MOST_BYTES) if self.path.exists() else None

    def write(self, tallies: Sequence[Tally]) -> None:
        data = [tally.to_data() for tally in tallies]
        save(self.path, json.dumps(self._record(data)) + "\n")

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)

    def _record(self, data: object) -> dict[str, object]:
        check = digest([self._key, data])
        return {"format": _FORMAT, "version": _VERSION, "check": check, "tallies": data}

    def _parse(self, content: bytes) -> list[Tally]:
        try:
            record = read_json(decode(content, _MOST_BYTES))
        except ValueError:
            record = None
        if not isinstance(record, dict) or record != self._record(record.get("tallies")):
            raise LabError("This record of progress is damaged. Delete it to start again.")
        return [Tally.from_data(data) for data in record["tallies"]]
