"""The documented nginx set-up: TLS, and two servers on one PostgreSQL database."""

import re

import pytest

from minogram.event.branding import LOGO_BYTES
from tests.server.logos import picture, upload
from tests.server.proxy import needs_nginx, nginx, trust_new_certificate
from tests.server.running import free_port, running
from tests.store.databases import shared_cluster

pytestmark = needs_nginx


def crawl(browser, url):
    """Every console page that links lead to, with its files. All must be under `url`."""
    seen, waiting = set(), [f"{url}organiser/", url]
    while waiting:
        if (link := waiting.pop()) not in seen and "turn=" not in link:
            seen.add(link)
            page = browser.get(link)
            assert link.startswith(url) and page.status_code == 200, link
            found = re.findall(r'(?:href|src)="(?!data:|#)([^"]+)"', page.text)
            if page.headers["content-type"].startswith("text/html"):
                waiting += [str(page.url.join(each.replace("&amp;", "&"))) for each in found]
    return seen


@pytest.mark.parametrize("prefix", ["/", "/minogram/"])
def test_the_whole_site_works_behind_nginx(tmp_path, prefix):
    port, db_url, tls = (
        free_port(),
        shared_cluster().new_database(),
        trust_new_certificate(tmp_path),
    )
    url = f"https://127.0.0.1:{port}{prefix}"
    with (
        running(tmp_path, "--public-url", url, db_url=db_url) as one,
        running(tmp_path, "--public-url", url, db_url=db_url) as two,
        nginx(tmp_path, port, prefix, [one, two]),
    ):
        player, console = one.visitor(url, tls), one.visitor(url, tls)
        player.join("Test", "Player", "test@example.com")
        view = player.win(player.deal(preset="beginner"))
        assert console.get("organiser", follow_redirects=True).url == f"{url}sign-in"
        assert console.sign_in(*one.add_organiser()).next_request.url == f"{url}organiser/"
        cookies = [*player.cookies.jar, *console.cookies.jar]
        assert [(cookie.secure, cookie.path) for cookie in cookies] == [(True, prefix)] * 3
        console.act("links/screen/renew")
        assert upload(console, picture().ljust(LOGO_BYTES, b"\0")).is_redirect
        assert f"{url}organiser/games/{view['id']}" in crawl(console, url)
        assert url in console.read_page("organiser/poster")
        two.kill()
        assert [player.look(view)["score"] for _ in range(2)] == [view["score"]] * 2
