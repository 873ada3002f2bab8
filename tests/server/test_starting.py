"""`minogram serve` and its options."""

import os
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import psutil
import pytest

from minogram.server import network
from tests.server.running import refusal, running, wait_for


def listening_on(server):
    connections = psutil.Process(server.pid).net_connections()
    return {each.laddr.ip for each in connections if each.status == "LISTEN"}


def test_the_bare_command_serves_the_game_and_stops_cleanly():
    command = [sys.executable, "-m", "minogram", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert any(line.startswith("Ready") for line in process.stdout)
            assert httpx.get(f"{url}health", trust_env=False).status_code == 200
            assert "<html" in httpx.get(url, trust_env=False).text
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_stops_a_busy_server_soon_and_with_no_traceback(tmp_path, presses):
    with running(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST /api/players HTTP/1.1\r\nHost: a\r\nContent-Length: 50\r\n\r\n{")
        server.join()
        if presses == 2:
            os.kill(server.pid, signal.SIGINT)
            wait_for(lambda: not listening_on(server))
        server.kill(signal.SIGINT)
        assert "Traceback" not in server.output and "ERROR" not in server.output


def test_only_lan_listens_beyond_loopback_and_turns_the_analyser_off(tmp_path):
    for arguments, address, analyser in [((), "127.0.0.1", True), (("--lan",), "0.0.0.0", False)]:
        with running(tmp_path, *arguments) as server:
            assert listening_on(server) == {address}
            assert server.visitor().get("api/session").json()["event"]["analyser"] is analyser
            assert server.visitor().get("sign-in").is_success


def test_lan_prints_the_address_and_a_qr_code_and_puts_them_on_the_poster(tmp_path):
    with running(tmp_path, "--lan") as server:
        if addresses := network.own_addresses():
            url = f"http://{addresses[0]}:{server.port}/"
            assert url in server.output and "█▀" in server.output
            assert url in server.organiser().read_page("organiser/poster")
        else:
            assert "on no network" in server.output


def test_console_only_serves_no_game(tmp_path):
    with running(tmp_path, "--console-only") as server:
        assert "Top 8" in server.organiser().get("", follow_redirects=True).text
        assert server.visitor().get("health").status_code == 200
        assert refusal(server.visitor().post("api/games")) == (404, "not_found")


def test_console_only_refuses_a_mistyped_database_and_makes_none(tmp_path):
    typo = tmp_path / "typo.db"
    command = [sys.executable, "-m", "minogram", "serve", "--console-only", "--port", "0"]
    done = subprocess.run([*command, "--db", typo], capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and f"There is no database at {typo}." in done.stderr
    assert not typo.exists()


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(network.NetworkError, match=f"Port {port} is in use"):
            network.listen("127.0.0.1", port)


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "http://a:b/", "http://a/?b"])
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(network.NetworkError, match="plain web address"):
        network.checked_public_url(url)


def test_every_ipv6_address_takes_the_ipv4_that_the_qr_code_holds():
    try:
        listener = network.listen("::", 0)
    except network.NetworkError:
        assert not socket.has_dualstack_ipv6()
        return
    with listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()


def have_adapters(monkeypatch, release, adapters):
    def entries(address, hardware="f4-00-00-00-00-01"):
        kinds = ((socket.AF_INET, address), (psutil.AF_LINK, hardware))
        return [SimpleNamespace(family=family, address=value) for family, value in kinds]

    found = {name: entries(*about.split()) for name, about in adapters.items()}
    monkeypatch.setattr(network.platform, "release", lambda: release)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True))
    )


def test_the_qr_code_holds_no_address_of_a_virtual_machines_adapter(monkeypatch):
    adapters = {
        "Ethernet 2": "192.168.56.1 0A-00-27-00-00-0C",
        "VMware Network Adapter VMnet8": "192.168.80.1",
        "vEthernet (WSL (Hyper-V firewall))": "172.20.16.1",
        "enp0s3": "10.0.2.15",
        "bridge100": "192.168.64.1",
        "Hotspot": "192.168.137.1",
        "Wi-Fi": "192.168.1.23",
    }
    have_adapters(monkeypatch, "11", adapters)
    assert network.own_addresses() == ["192.168.1.23", "192.168.137.1", "192.168.64.1"]


def test_wsl2_has_an_address_only_when_it_mirrors_windows(monkeypatch):
    release = "5.15.167.4-microsoft-standard-WSL2"
    have_adapters(monkeypatch, release, {"lo": "127.0.0.1", "eth0": "172.20.17.5"})
    assert network.own_addresses() == [] and "mirrored" in network.why_unreachable()
    mirrored = {"lo": "10.255.255.254", "loopback0": "127.0.0.1", "eth0": "192.168.1.23"}
    have_adapters(monkeypatch, release, mirrored)
    assert network.own_addresses() == ["192.168.1.23"]
