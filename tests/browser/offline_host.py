"""The offline game on a plain file host, at a sub-path, which can go down or cut downloads."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from minogram.offline.folder import LISTING

SUB_PATH = "/my%20games/minogram/"

# A second tab with an engine of its own. The host lends it the snapshot that an earlier visitor
# made, which spares each test a first start.
_START_ENGINE = """async () => {
  const site = new URL(".", location.href).href;
  const page = new DOMParser().parseFromString(await (await fetch(site)).text(), "text/html");
  const build = JSON.parse(page.getElementById("build").textContent);
  const files = new (await import(`${site}static/offline/files.js`)).Files(site);
  const lent = await fetch("lent");
  if (lent.ok) await files.keep(build.snapshot, await lent.arrayBuffer());
  const { WorkerTransport } = await import(`${site}static/offline/transport.js`);
  window.engine = new WorkerTransport(site, build);
  await engine.request("GET", "api/session", undefined, "en");
  const made = !lent.ok && (await files.cached(build.snapshot));
  if (made) await fetch("lent", { method: "PUT", body: made });
}"""
_LAYOUT = """async (id) => {
  const { Storage } = await import("./static/offline/storage.js");
  const { steps } = await new Storage(`minogram ${new URL(".", location.href).pathname}`).game(id);
  return steps.flatMap((step) => step.deals).at(-1).layout;
}"""


class Offline(ThreadingHTTPServer):
    """`cut` names the files that break off half way, and `asked` holds every path asked for."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.cut, self.asked, self.down, self.lent = folder, set(), [], False, None
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def ask(self, visit, path, body, language="en"):
        request = ["POST" if body else "GET", f"api/{path}", body or None, language]
        answer = self._other_tab(visit).evaluate("request => engine.request(...request)", request)
        assert answer["status"] < 300, answer
        return answer["body"]

    def admit(self, visit):
        self._other_tab(visit)

    def layout(self, visit):
        return self._other_tab(visit).evaluate(_LAYOUT, visit.api("session")["game"])

    def _other_tab(self, visit):
        for tab in visit.context.pages:
            if tab.url.endswith(LISTING):
                return tab
        tab = visit.context.new_page()
        tab.goto(self.url + LISTING)
        tab.evaluate(_START_ENGINE)
        visit.page.bring_to_front()
        return tab


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.path = urlsplit(self.path).path
        if self.server.down:
            return None
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH) or "index.html"
        self.directory = self.server.folder
        self.server.asked.append(self.path)
        with suppress(ConnectionError):
            if self.path == "lent" and self.server.lent:
                return self._send(self.server.lent)
            return super().do_GET()

    def do_PUT(self):
        self.server.lent = self.rfile.read(int(self.headers["content-length"]))
        self._send(b"")

    def _send(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body)

    def send_header(self, name, value):
        super().send_header(name, value)
        if name == "Last-Modified":
            super().send_header("Cache-Control", "max-age=600")  # as GitHub Pages does

    def copyfile(self, source, output):
        data = source.read()
        output.write(data[: len(data) // 2] if self.path in self.server.cut else data)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with Offline(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
