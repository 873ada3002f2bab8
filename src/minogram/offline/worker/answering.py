"""Answering the page from the table of requests. All that crosses to JavaScript is JSON text."""

import json
import re
import time
from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import Any
from urllib.parse import parse_qsl

from minogram.formats import MAX_REPLAY_BYTES
from minogram.offline.worker import loading
from minogram.offline.worker.host import DeviceHost
from minogram.offline.worker.keeper import Keeper
from minogram.offline.worker.languages import language
from minogram.play.bodies import from_query
from minogram.play.clock import Instant
from minogram.play.errors import STATUS, as_refusal, no_such_address
from minogram.play.requests import LIMITS, ROUTES, Data, Download, Route
from minogram.rules import PRESETS, MinogramError, preset


async def session(host: DeviceHost) -> Data:
    return {
        "event": {"casual": True, "open": True, "practice": True, "analyser": True}
        | {"title": "Minogram", "notice": "", "attempts": None},
        "offline": True,
        **host.keeper.hand.to_data(),
        "presets": {name: preset(name).to_data() for name in PRESETS},
        "limits": LIMITS | {"file": MAX_REPLAY_BYTES},
    }


_ROUTES = [
    (re.compile(f"{route.method} {route.path.format(game_id='([^/]+)')}"), route)
    for route in (
        *ROUTES,
        Route("GET", "/api/session", session),
        Route("POST", "/api/history/file", loading.load, loading.Part),
    )
]


class Engine:
    """`storage` and `intl` each take a function's name and its arguments, and give its result."""

    def __init__(
        self, storage: Callable[[str, str], Awaitable[str]], intl: Callable[[str, str], str]
    ) -> None:
        async def ask_storage(name: str, *arguments: object) -> Any:
            answer = json.loads(await storage(name, json.dumps(arguments)))
            if "failure" in answer:
                raise OSError(answer["failure"])
            return answer.get("result")

        self._keeper = Keeper(ask_storage)
        self._language = cache(
            partial(language, intl=lambda name, *arguments: intl(name, json.dumps(arguments)))
        )

    async def answer(self, text: str) -> str:
        """One request at a time."""
        request = json.loads(text)
        # A browser has no other clock that runs while a phone sleeps.
        host = DeviceHost(self._keeper, lambda: Instant(time.time()))
        if not (request["path"].endswith("/batch") and self._keeper.keeps):
            await self._keeper.catch_up()  # a move finds out as it is stored
        try:
            status, body = await _route(
                host, request["method"], request["path"], request.get("body")
            )
        except MinogramError as error:
            refused = as_refusal(error)
            status, body = STATUS[refused.code], refused.to_data()
        if isinstance(body, Download):
            text = body.text
        else:
            text = json.dumps(self._language(request["language"]).translated(body))
        return f'{{"status": {status}, "kept": {json.dumps(self._keeper.keeps)}, "body": {text}}}'


async def _route(host: DeviceHost, method: str, address: str, body: object) -> tuple[int, Any]:
    path, _, query = address.partition("?")
    for pattern, route in _ROUTES:
        if found := pattern.fullmatch(f"{method} /{path}"):
            data = from_query(dict(parse_qsl(query))) if method == "GET" else body or {}
            return await route.answer(host, found[1] if pattern.groups else None, data)
    raise no_such_address()
