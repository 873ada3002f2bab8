"""nginx with the documented configuration, on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.server.running import wait_for

DOCUMENTED = Path(__file__).parents[2] / "docs/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

needs_nginx = pytest.mark.skipif(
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
