"""Adding a history file's games to this device's. web/js/more/history-file.js sends them in parts.

It sends the records to be checked first, so that a damaged file adds nothing.
"""

from dataclasses import dataclass
from typing import Any

from minogram.offline.worker.host import DeviceHost
from minogram.play import codec, history_file
from minogram.play.bodies import Count
from minogram.play.codec import Data
from minogram.play.progress import is_listed


@dataclass(frozen=True)
class Part:
    """`steps` holds each record's deals and moves as one step, in JSON. Without, it is a check."""

    version: Count
    first: Count
    records: list[dict[str, Any]]
    steps: list[str] | None = None


async def load(host: DeviceHost, body: Part) -> Data:
    history_file.check_version(body.version)
    if body.steps is None:
        for number, data in enumerate(body.records, body.first + 1):
            history_file.check_record(data, number)
        return {}
    records = list(map(codec.read_record, body.records))
    added = await host.keeper.merge(records, body.steps)
    count = sum(map(is_listed, added))
    return {"added": count, "known": sum(map(is_listed, records)) - count}
