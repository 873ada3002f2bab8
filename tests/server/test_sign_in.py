"""Who gets into the console."""

import re

from minogram.event.organisers import accounts
from minogram.server import organiser
from minogram.store import organisers as stored
from tests.server.running import ORGANISER, at_once, running

COOKIE = "minogram_organiser"


def console_routes(server):
    """Each method and path that the console has, with real ids in them."""
    player = server.join()
    ids = {
        "player_id": "x",
        "question_id": "0" * 24,
        "game_id": player.deal()["id"],
        "link": "screen",
        "kind": "csv",
        "page": "settings",
        "_rest": "anything/else",
    }
    player.deal()
    ids["person_id"] = server.top()[0].person_id
    return [
        (method, f"organiser{route.path_format.format(**ids)}")
        for part in organiser.PARTS
        for route in part.routes
        for method in route.methods
    ]


def test_every_organiser_route_refuses_a_visitor_and_a_player(server):
    routes = console_routes(server)
    assert len(routes) > 25
    player, forger = server.join(), server.visitor()
    forger.cookies[COOKIE] = player.cookies["minogram_player"]
    for method, path in routes:
        for stranger in (server.visitor(), player, forger):
            answer = stranger.request(method, path)
            assert (answer.status_code, answer.content) == (303, b""), (method, path)
            assert answer.url.join(answer.headers["location"]) == f"{server.url}sign-in"


def test_every_form_needs_its_own_sessions_token(server):
    signed_in = server.organiser()
    theirs = re.search(r'"csrf" value="(\w+)"', server.organiser().get("organiser/").text)[1]
    for method, path in console_routes(server):
        for form in ({}, {"csrf": theirs}) if method == "POST" else ():
            assert signed_in.post(path, data=form).status_code == 403, path
    name, password = ORGANISER
    assert (
        server.visitor().post("sign-in", data={"name": name, "password": password}).status_code
        == 403
    )


def test_twenty_set_up_requests_at_once_make_one_organiser(tmp_path, db_url):
    with running(tmp_path, db_url=db_url) as server:
        (link,) = re.findall(r"http://\S+/set-up/\S+", server.output)
        assert "no organiser yet" in server.visitor().read_page("sign-in")
        assert server.visitor().get("set-up/wrong").status_code == 404
        assert (
            server.visitor().post(link, data={"name": "A", "password": "short"}).status_code == 422
        )
        visitors = [server.visitor() for _ in range(20)]

        def set_up(number):
            form = {"name": f"Test {number}", "password": "a password"}
            return visitors[number].post(link, data=form).status_code

        statuses = at_once(20, set_up)
        assert sorted(statuses) == [303] + [404] * 19
        (first,) = server.database.read(stored.every)
        assert first.password_hash.startswith("$argon2id$")
        assert first.name in visitors[statuses.index(303)].read_page("organiser/")
        server.kill()
        server.start()
        assert server.output.count("/set-up/") == 1


def test_a_session_is_renewed_at_sign_in_and_ends_at_sign_out(server):
    browser, thief = server.organiser(), server.visitor()
    thief.cookies[COOKIE] = browser.cookies[COOKIE]
    cookie = browser.sign_in(*ORGANISER).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and "Secure" not in cookie
    assert thief.get("organiser/").status_code == 303
    thief.cookies[COOKIE] = browser.cookies[COOKIE]
    assert thief.get("organiser/").status_code == 200
    browser.act("sign-out")
    assert thief.get("organiser/").status_code == 303


def test_a_session_expires(server, monkeypatch):
    monkeypatch.setattr(accounts, "SESSION_SECONDS", -1)
    token = accounts.sign_in(server.database, *server.add_organiser(), "", "")
    assert accounts.signed_in(server.database, token) is None


def test_wrong_passwords_are_throttled_even_in_a_burst(server):
    name, password = server.add_organiser()
    visitors = [server.visitor() for _ in range(8)]
    statuses = at_once(8, lambda n: visitors[n].sign_in(name, "wrong").status_code)
    assert sorted(statuses) == [401] * 5 + [429] * 3
    locked = server.visitor().sign_in(name, password)
    assert locked.status_code == 429 and int(locked.headers["retry-after"]) > 0
    assert accounts.sign_in(server.database, name, password, "another address", "")


def test_organisers_add_each_other_and_change_their_password(server):
    first = server.organiser()
    assert first.act("accounts", name="<i>Second</i>", password="old password").status_code == 303
    assert "<i>Second</i>" in first.read_page("organiser/accounts")
    second, elsewhere = server.visitor(), server.visitor()
    for browser in (second, elsewhere):
        browser.sign_in("<i>second</i>", "old password")
    new = {"new_password": "new password"}
    assert second.act("password", current_password="wrong", **new).status_code == 422
    assert second.act("password", current_password="old password", **new).status_code == 303
    assert [each.get("organiser/").status_code for each in (second, elsewhere)] == [200, 303]
    assert elsewhere.sign_in("<i>Second</i>", "new password").status_code == 303
    first.act("remove-organiser", name="<i>Second</i>")
    assert second.get("organiser/").status_code == 303
    log = first.read_page("organiser/log")
    assert all(what in log for what in ("Signed in", "wrong password", "Changed their password"))


def test_the_console_and_its_sign_in_refuse_another_device_over_plain_http(server, console):
    afar = {"x-forwarded-for": "192.0.2.7"}
    ways_in = [(method, path) for method in ("GET", "POST") for path in ("sign-in", "set-up/x")]
    for method, path in [*console_routes(server), *ways_in]:
        answer = console.request(method, path, headers=afar)
        assert answer.status_code == 403 and 'type="password"' not in answer.text, path
    assert "--console-from 192.0.2.7" in answer.text
    assert console.get("sign-in", headers={"host": "laptop.example:8000"}).status_code == 403
    assert console.get("organiser/", headers=afar | {"x-forwarded-proto": "https"}).is_success
    for path in ("api/session", server.link("screen"), server.link("kiosk")):
        assert not server.visitor().get(path, headers=afar).is_error


def test_a_containers_gateway_can_be_admitted_to_the_console(tmp_path):
    with running(tmp_path, "--console-only", "--console-from", "192.0.2.1, 2001:db8::/64") as own:
        for address, status in {"192.0.2.1": 200, "2001:db8::5": 200, "192.0.2.2": 403}.items():
            answer = own.visitor().get("sign-in", headers={"x-forwarded-for": address})
            assert answer.status_code == status
