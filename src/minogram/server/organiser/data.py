"""Taking the scores home, starting the next event, erasing everyone, and the log of it all."""

import re
import threading
from collections.abc import Iterator
from typing import Annotated
from urllib.parse import quote

from fastapi import Form, Query, Response
from fastapi.responses import StreamingResponse

from minogram.event.data import archives, backups, catching_up, contacts, export
from minogram.event.data.spreadsheet import Format
from minogram.event.people import erasure
from minogram.play.errors import RefusedError
from minogram.server.organiser.console import Console, OnShow, PageNumber
from minogram.server.organiser.forms import Text, new_router
from minogram.store import log
from minogram.store.database import Database
from minogram.store.people import count

router, reading = new_router(), new_router()

_LOG_PAGE = 50
_NAME_LENGTH = 60  # of each part of a file's name
_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_CONFIRMATION = "erase"
_putting_away = threading.Lock()  # a double click must find the first click done


@reading.get("/data")
def show(console: OnShow) -> Response:
    return _page(console, 200)


@reading.get("/export.{kind}")
def export_scores(console: OnShow, kind: Format) -> Response:
    chunks = export.chunks(console.today, console.name, kind, _earlier(console))
    return _download(chunks, kind, "scores", console.settings.title)


@reading.get("/people.{kind}")
def export_people(
    console: OnShow,
    kind: Format,
    agreed: Annotated[tuple[str, ...], Query()] = (),
    everyone: bool = False,
) -> Response:
    """Those who ticked every box in `agreed`, or by default the usual box, or else `everyone`."""
    chosen = agreed or contacts.usual_box(console.database.read(contacts.tick_boxes))
    if not (everyone or chosen):
        return _page(console, 422, faults={"agreed": "Choose a box that they agreed to."})
    boxes = [] if everyone else [[each] for each in chosen]
    chunks = contacts.chunks(console.today, console.name, kind, boxes, earlier=_earlier(console))
    who = "everyone" if everyone else "agreed"
    words = "" if everyone else f" to {' and '.join(chosen)}"[:_NAME_LENGTH]
    name = f"{console.settings.title[:_NAME_LENGTH]} people, {who}{words}"
    return _download(chunks, kind, f"people-{who}", name)


@router.post("/next-event")
def start_next_event(console: Console, earlier: Annotated[int | None, Form()] = None) -> Response:
    """`earlier` is how many events had been put away when the page was loaded."""
    database = console.database
    with _putting_away:
        if earlier not in (None, len(database.read(archives.listed))):
            raise RefusedError("stale", "That event is put away already. Data names its file.")
        backups.archive(database, console.name, backups.new_archive_path(database))
    return console.done("data", "archived")


@router.post("/erase-everyone")
def erase_everyone(console: Console, confirmation: Text = "") -> Response:
    if confirmation.strip().casefold() != _CONFIRMATION:
        faults = {"confirmation": "Nothing was erased. Type ERASE to confirm."}
        return _page(console, 422, faults=faults)
    erasure.erase_everyone(console.database, console.name)
    return console.done("data", "erased-all")


@router.post("/erase-all-events")
def erase_all_events(
    console: Console, all_confirmation: Text = "", file: Annotated[tuple[str, ...], Form()] = ()
) -> Response:
    """Each `file` is one that the page listed."""
    if all_confirmation.casefold().split() != [_CONFIRMATION, "all"]:
        faults = {"all_confirmation": "Nothing was erased. Type ERASE ALL to confirm."}
        return _page(console, 422, faults=faults)
    erasure.erase_all_events(console.database, console.name, list(file))
    return console.done("data", "erased-events")


@router.post("/unlist")
def unlist(console: Console, file: Text = "") -> Response:
    catching_up.forget(console.database, console.name, file)
    return console.done("data", "unlisted")


@router.get("/log")
def show_log(console: Console, page: PageNumber = 1) -> Response:
    lines, total = console.database.read(log.page, (page - 1) * _LOG_PAGE, _LOG_PAGE)
    paging = {"page": page, "total": total, "size": _LOG_PAGE, "query": {}}
    return console.page("log.html", lines=lines, paging=paging)


def _earlier(console: Console) -> Database | None:
    return console.database if console.earlier else None


def _page(console: Console, status: int, **values: object) -> Response:
    boxes = console.database.read(contacts.tick_boxes)
    return console.page(
        "data.html",
        status,
        counts=console.database.read(count),
        tick_boxes=boxes,
        usual=contacts.usual_box(boxes),
        archives=console.database.read(archives.listed),
        is_archive=bool(console.database.read(archives.mark_of)),
        **values,
    )


def _download(chunks: Iterator[bytes], kind: Format, plain_name: str, own_name: str) -> Response:
    """A header is ASCII, so a name in another script goes in the starred form alone."""
    name = quote(re.sub(r'[\\/:*?"<>|]', " ", own_name).strip(". ") or plain_name)
    disposition = f"attachment; filename=\"{plain_name}.{kind}\"; filename*=UTF-8''{name}.{kind}"
    return StreamingResponse(chunks, 200, {"content-disposition": disposition}, _MEDIA_TYPES[kind])
