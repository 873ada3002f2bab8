"""Taking the scores home, erasing everyone, and the log of it all."""

import re
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, Response
from fastapi.responses import StreamingResponse

from minogram.event import erasure, export
from minogram.server.organiser.desk import Desk, Page
from minogram.store import log
from minogram.store.people import count

router = APIRouter()

_LOG_PAGE = 50
_CONFIRMATION = "erase"


@router.get("/data")
def show(desk: Desk) -> Response:
    return desk.page("data.html", counts=desk.database.read(count))


@router.get("/export.csv")
def export_csv(desk: Desk) -> Response:
    # A header is ASCII, so a title in another script goes in the starred form alone.
    name = quote(re.sub(r'[\\/:*?"<>|]', " ", desk.settings.title).strip(". ") or "scores")
    disposition = f"attachment; filename=\"scores.csv\"; filename*=UTF-8''{name}.csv"
    chunks = export.csv_chunks(desk.database, desk.name)
    return StreamingResponse(chunks, 200, {"content-disposition": disposition}, "text/csv")


@router.post("/erase-everyone")
def erase_everyone(desk: Desk, confirmation: Annotated[str, Form()] = "") -> Response:
    if confirmation.strip().casefold() != _CONFIRMATION:
        faults = {"confirmation": "Nothing was erased. Type ERASE to confirm."}
        return desk.page("data.html", 422, counts=desk.database.read(count), faults=faults)
    erasure.erase_everyone(desk.database, desk.name)
    return desk.done("data", "erased-all")


@router.get("/log")
def show_log(desk: Desk, page: Page = 1) -> Response:
    entries, total = desk.database.read(log.page, (page - 1) * _LOG_PAGE, _LOG_PAGE)
    paging = {"page": page, "total": total, "size": _LOG_PAGE, "query": {}}
    return desk.page("log.html", entries=entries, paging=paging)
