"""Turning refusals into answers: JSON for the API, a page for people."""

import json
import logging
import math
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from minogram.event.errors import Code, FieldsError, RefusedError
from minogram.event.limits import BODY_BYTES
from minogram.event.play import ConflictError
from minogram.rules import MinogramError
from minogram.rules.errors import RulesError
from minogram.server.pages import render
from minogram.server.views import view_of
from minogram.store.errors import StoreError

_CODES: dict[int, tuple[Code, ...]] = {
    401: ("no_session", "session_ended"),
    403: ("closed", "no_attempts", "practice_off", "analyser_off", "live_ranked", "forbidden"),
    404: ("not_found",),
    409: ("stale", "game_over", "playing", "ranked", "would_unrank"),
    413: ("too_large",),
    422: ("invalid",),
    429: ("rate",),
    503: ("not_stored", "warming_up", "busy"),
}
STATUS = {code: status for status, codes in _CODES.items() for code in codes}
_JSON_PATHS = ("/api/", "/health", "/static/")
_PLACES = ("body", "query", "path")
_log = logging.getLogger("minogram")

# Written out, since a model for each status of each route would add a second to every start.
_SCHEMA = {
    "type": "object",
    "required": ["code", "message", "fields"],
    "properties": {
        "code": {"type": "string"},
        "message": {"type": "string"},
        "fields": {"type": "object", "additionalProperties": {"type": "string"}},
        "view": {"$ref": "#/components/schemas/View"},
    },
}
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"description": ", ".join(codes), "content": {"application/json": {"schema": _SCHEMA}}}
    for status, codes in _CODES.items()
}


def install(app: FastAPI) -> None:
    for kind in (
        MinogramError,
        RequestValidationError,
        ValidationError,
        HTTPException,
        ClientDisconnect,
    ):
        app.add_exception_handler(kind, _refuse)


def retry_after(refused: RefusedError) -> dict[str, str]:
    return {} if refused.wait is None else {"retry-after": str(math.ceil(refused.wait))}


async def _refuse(request: Request, error: Exception) -> Response:
    refused = _as_refusal(error)
    status = STATUS[refused.code]
    headers = retry_after(refused)
    if isinstance(error, HTTPException) and error.status_code == 405:
        status, headers = 405, dict(error.headers or {})
    if not request.scope["path"].startswith(_JSON_PATHS):
        page = render(request, "refused.html", status, message=str(refused))
        page.headers.update(headers)
        return page
    fields = refused.fields if isinstance(refused, FieldsError) else {}
    body: dict[str, object] = {"code": refused.code, "message": str(refused), "fields": fields}
    if isinstance(refused, ConflictError):
        body["view"] = await view_of(refused.sitting)
    # A message may quote bad input, such as half a surrogate pair, which only ASCII JSON can hold.
    return Response(json.dumps(body), status, headers, "application/json")


def _as_refusal(error: Exception) -> RefusedError:
    match error:
        case RefusedError():
            return error
        case StoreError():
            _log.warning("%s", error)
            return RefusedError("not_stored", "The database is not answering. Try again.", wait=1)
        case RulesError(field=field) if field:
            return FieldsError({field: str(error)})
        case RequestValidationError() | ValidationError():
            return FieldsError(dict(map(_field_fault, error.errors())))
        case HTTPException(status_code=413):
            return RefusedError("too_large", f"A request may hold {BODY_BYTES // 1024} kB at most.")
        case HTTPException(status_code=404):
            return RefusedError("not_found", "There is nothing at this address.")
        case HTTPException():
            return RefusedError("invalid", f"{error.detail.rstrip('.')}.")
    return RefusedError("invalid", str(error))


def _field_fault(fault: Mapping[str, Any]) -> tuple[str, str]:
    """The value itself is never echoed."""
    names = [part for part in fault["loc"] if isinstance(part, str) and part not in _PLACES]
    if not names:
        return "body", "The body must be a JSON object, sent as application/json."
    return names[0], f"{names[0]}: {fault['msg']}."
