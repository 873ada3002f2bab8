"""The documented nginx set-up: TLS, and two servers on one PostgreSQL database."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.server.running import free_port, running, wait_for
from tests.store.databases import shared_cluster

DOCUMENTED = Path(__file__).parents[2] / "docs/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")),
    reason="nginx or openssl is not installed (Debian: apt-get install nginx openssl).",
)


def trust_new_certificate(folder):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    where = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{make} {where}".split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@contextmanager
def nginx(folder, port, prefix, servers):
    site = DOCUMENTED.read_text().replace("/etc/ssl/example.org", str(folder))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = re.sub(r":800(\d);", lambda found: f":{servers[int(found[1]) - 1].port};", site)
    if prefix == "/":
        site = re.sub(r"location = .*", "", site).replace("location /minogram/", "location /")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spare = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    frame = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{frame} http {{ {spare}\n{site} }}")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for(lambda: is_listening(port) or process.poll())
            yield
        finally:
            process.terminate()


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
        player, desk = one.visitor(url, tls), one.visitor(url, tls)
        player.join("Test", "Player", "test@example.com")
        view = player.win(player.deal(preset="beginner"))
        assert "not encrypted" not in desk.read_page("sign-in")
        assert desk.get("organiser", follow_redirects=True).url == f"{url}sign-in"
        assert desk.sign_in(*one.add_organiser()).next_request.url == f"{url}organiser/"
        cookies = [*player.cookies.jar, *desk.cookies.jar]
        assert [(cookie.secure, cookie.path) for cookie in cookies] == [(True, prefix)] * 3
        desk.act("links/screen/renew")
        assert f"{url}organiser/games/{view['id']}" in crawl(desk, url)
        assert url in desk.read_page("organiser/poster")
        two.kill()
        assert [player.look(view)["score"] for _ in range(2)] == [view["score"]] * 2
