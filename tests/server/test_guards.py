"""Limits, headers and logs."""

import asyncio
import threading
import time

import pytest

from minogram.event import limits
from minogram.event.games import workers
from minogram.event.games.workers import WorkerThreads
from minogram.play.errors import RefusedError
from tests.server.running import ORGANISER, refusal, running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server")) as started:
        yield started


async def flood(server, request, times):
    """The statuses of one request sent many times down one connection, without waiting."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"".join(map(request, range(times))))
    statuses = []
    while len(statuses) < times:
        await reader.readuntil(b"HTTP/1.1 ")
        statuses.append(int(await reader.readexactly(3)))
    writer.close()
    return statuses


def post(path, body, cookie=""):
    head = f"POST /{path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}Cookie: {cookie}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


@pytest.mark.thorough
def test_a_session_may_burst_2000_moves_and_is_refused_past_its_rate(server, player):
    path, cookie = f"api/games/{player.deal()['id']}/moves", player.cookies["minogram_player"]

    def move(turn):
        body = (
            f'{{"turn": {turn}, "kind": "{"unflag" if turn % 2 else "flag"}", "row": 0, "col": 0}}'
        )
        return post(path, body, f"minogram_player={cookie}")

    def off_the_board(_):
        return post(
            path, '{"turn": 2000, "kind": "flag", "row": 99, "col": 0}', f"minogram_player={cookie}"
        )

    assert set(asyncio.run(flood(server, move, 2000))) == {200}
    assert any(429 in asyncio.run(flood(server, off_the_board, 500)) for _ in range(20))
    assert server.join().deal()


def test_500_players_join_from_one_address(server):
    def join(n):
        return post(
            "api/players", f'{{"first_name":"A","last_name":"B","email":"{n}@example.com"}}'
        )

    assert set(asyncio.run(flood(server, join, 500))) == {201}


def test_a_body_over_the_limit_is_refused(server):
    large = b" " * (limits.BODY_BYTES + 1)
    for content in (large, iter([large[:9], large[9:]])):
        assert refusal(server.visitor().post("api/players", content=content)) == (413, "too_large")
    assert server.visitor().post("sign-in", data={"name": "a" * len(large)}).status_code == 413


def test_the_largest_board_imports_and_floods(player):
    view = player.deal(board="FF FF 00 01 00 00")
    assert player.move(view, "reveal", (254, 254))["status"] == "won"


def test_rules_too_dense_to_be_fair_are_refused_at_the_deal_while_others_move(server, player):
    other, answers = server.join(), []
    view = other.deal()
    dense = {"rules": {"rows": 30, "cols": 30, "mines": 600, "fair": True}}
    dealing = threading.Thread(target=lambda: answers.append(player.post("api/games", json=dense)))
    dealing.start()
    while dealing.is_alive():
        view = other.move(view, "unflag" if view["turn"] % 2 else "flag", (0, 0))
        time.sleep(0.02)
    assert refusal(answers[0]) == (422, "invalid") and "fair" in answers[0].json()["message"]


def test_solver_work_is_limited_for_each_session_and_holds_up_no_deal(monkeypatch):
    monkeypatch.setattr(workers, "SOLVER_SECONDS", limits.Rate(0, 1e-9, "Enough."))
    pool, release = WorkerThreads(), threading.Event()

    async def code_of(work):
        with pytest.raises(RefusedError) as refused:
            await work
        return refused.value.code

    async def ask():
        slow = [asyncio.create_task(pool.solve("a", lambda _: release.wait())) for _ in range(4)]
        await asyncio.sleep(0)
        try:
            assert await code_of(pool.solve("a", int)) == "busy"
            assert await pool.deal(lambda: 7) == 7
        finally:
            release.set()
        await asyncio.gather(*slow)
        assert await code_of(pool.solve("a", int)) == "rate"
        assert await pool.solve("b", lambda _: 0) == 0

    asyncio.run(ask())
    pool.close()


def test_every_answer_carries_a_strict_policy(server):
    for path in ("", "sign-in", "api/session", "organiser/", "nothing", "static/icon.svg"):
        headers = server.visitor().get(path).headers
        policy = headers["content-security-policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        assert headers["cache-control"] == ("no-cache" if "etag" in headers else "no-store")


def test_static_files_are_compressed_and_revalidated(server):
    visitor = server.visitor()
    script = visitor.get("static/organiser/screen.js")
    assert script.headers["content-encoding"] == "gzip"
    assert script.headers["content-type"].startswith("text/javascript")
    again = visitor.get(script.url, headers={"if-none-match": script.headers["etag"]})
    assert again.status_code == 304
    assert visitor.get("static/%2e%2e/templates/base.html").status_code == 404


def test_the_pages_scripts_are_served_without_comments_and_revalidated(server):
    visitor = server.visitor()
    script = visitor.get("static/js/dom.js")
    assert "export function h(" in script.text and "@param" not in script.text
    assert script.headers["content-type"].startswith("text/javascript")
    again = visitor.get(script.url, headers={"if-none-match": script.headers["etag"]})
    assert again.status_code == 304


def test_the_logs_hold_no_name_email_or_token(server):
    before = len(server.output)
    player, desk = server.join("Zyxwv", "Zyxwv", "zyxwv@example.com"), server.organiser()
    player.resign(player.deal())
    player.post("api/players", content=b'{"first_name": "Zyxwv"')
    desk.get("organiser/find?email=zyxwv@example.com")
    desk.get(server.link("screen"))
    desk.sign_in(ORGANISER[0], "Zyxwv")
    assert server.output[before:] == ""
