"""The page at the addresses that real players use, which 127.0.0.1 does not stand for."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.visit import PHONE, PLAIN_HOST
from tests.server.proxy import needs_nginx, nginx, trust_new_certificate
from tests.server.running import free_port


def play_and_share(player):
    """A way through everything that loads a file or makes an address."""
    player.join().press("Hint", "Get help")
    expect(player.button("Next")).to_be_visible()
    player.page.reload()
    player.press("Menu", "Give up", "Give up", "More")
    with player.page.expect_download() as replay:
        player.press("Download")
    assert replay.value.failure() is None
    player.press("Share", "Copy link")
    expect(player.dialog).to_contain_text("Copied")
    player.open(player.dialog.get_by_label("Link").input_value())
    expect(player.dialog).to_be_hidden()
    expect(player.cells).to_have_count(256)


def test_page_works_over_plain_http_as_on_a_venues_network(visit, server):
    player = visit(PHONE, SimpleNamespace(url=f"http://{PLAIN_HOST}:{server.port}/")).open()
    assert player.page.evaluate("isSecureContext") is False
    play_and_share(player)


@needs_nginx
def test_page_works_behind_nginx_under_a_sub_path(visit, server, tmp_path):
    port = free_port()
    trust_new_certificate(tmp_path)
    site = SimpleNamespace(url=f"https://127.0.0.1:{port}/minogram/")
    with nginx(tmp_path, port, "/minogram/", [server, server]):
        play_and_share(visit(server=site, ignore_https_errors=True).open())
