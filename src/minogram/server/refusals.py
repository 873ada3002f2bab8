"""Turning refusals into answers: JSON for the API, a page for people."""

import logging
import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from minogram.play.bodies import field_fault, not_an_object
from minogram.play.errors import STATUS, FieldsError, RefusedError, as_refusal, no_such_address
from minogram.rules import MinogramError
from minogram.server.pages import render
from minogram.server.visitor import answer, language_of, visit_of
from minogram.store.errors import StoreError
from minogram.text import ENGLISH, _

_JSON_PATHS = ("/api/", "/health", "/static/", "/text/")
_CONSOLE_PATHS = ("/organiser", "/sign-in", "/set-up/")
_PLACES = ("body", "query", "path")
_log = logging.getLogger("minogram")


def install(app: FastAPI) -> None:
    for kind in (MinogramError, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)


def retry_after(refused: RefusedError) -> dict[str, str]:
    return {} if refused.wait is None else {"retry-after": str(math.ceil(refused.wait))}


async def _refuse(request: Request, error: Exception) -> Response:
    refused = _as_refusal(error)
    if refused.code == "session_ended":
        event, token = visit_of(request)
        with suppress(StoreError):
            if await event.sessions.earlier(token):
                begun = _("A new event has begun. Join again to play.")
                refused = RefusedError(refused.code, begun)
                refused.fields = {"event": begun}
    status = STATUS[refused.code]
    headers = retry_after(refused)
    if isinstance(error, HTTPException) and error.status_code == 405:
        status, headers = 405, dict(error.headers or {})
    if (path := request.scope["path"]).startswith(_JSON_PATHS):
        response = answer(request, refused.to_data(), status)
    else:
        language = ENGLISH if path.startswith(_CONSOLE_PATHS) else language_of(request)
        response = render(
            request, "refused.html", status, message=refused.message, language=language
        )
    response.headers.update(headers)
    return response


def _as_refusal(error: Exception) -> RefusedError:
    match error:
        case StoreError():
            _log.warning("%s", error)
            return RefusedError("not_stored", _("The database is not answering. Try again."), 1)
        case MinogramError():
            return as_refusal(error)
        case RequestValidationError():
            return FieldsError(dict(map(_field_fault, error.errors())))
        case HTTPException(status_code=413):
            return RefusedError("too_large", error.detail)
        case HTTPException(status_code=404):
            return no_such_address()
    return RefusedError("invalid", _("This address does not take that kind of request."))


def _field_fault(fault: Mapping[str, Any]) -> tuple[str, str]:
    names = [part for part in fault["loc"] if isinstance(part, str) and part not in _PLACES]
    if not names:
        return "body", not_an_object().message
    return names[0], field_fault(names[0], fault["type"] != "missing")
