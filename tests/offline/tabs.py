"""The worker's Python as a tab runs it, on a stand-in for the browser's database."""

import asyncio
import json

from minogram.offline.worker.answering import Engine

STEP = ("deals", "moves")


class Database:
    """As web/offline/storage.js. `before_write` runs once, as another tab could."""

    def __init__(self):
        self.head, self.rows, self.full, self.before_write = None, {}, False, None
        self.blocked = False

    async def __call__(self, name, arguments):
        if name == "write" and self.before_write:
            interrupt, self.before_write = self.before_write, None
            await interrupt()
        if self.blocked or (name == "write" and self.full):
            return json.dumps({"failure": "QuotaExceededError"})
        return json.dumps({"result": getattr(self, f"_{name}")(*json.loads(arguments))})

    def _head(self):
        return self.head

    def _game(self, key):
        if key not in self.rows:
            return None
        steps = [json.loads(s) if isinstance(s, str) else s for s in self.rows[key]["steps"]]
        return {"record": self.rows[key]["record"], "steps": steps}

    def _finished(self, but):
        ended = (key for key, row in self.rows.items() if row["record"]["status"] != "playing")
        return [json.dumps(self._game(key)) for key in ended if key not in but]

    def _ids(self, least, most):
        return [key for key in self.rows if least <= key <= most]

    def _some(self, keys):
        return [self.rows[key]["record"] for key in keys if key in self.rows]

    def _records(self):
        return [row["record"] for row in self.rows.values()]

    def _listed(self, before, most):
        return [row["record"] for row in self.rows.values() if row["listed"]]

    def _write(self, expected, head, rows):
        if (self.head and self.head["stamp"]) != expected:
            return False
        self.head = head
        for row in rows:
            key = row["record"]["id"]
            steps = [] if row["whole"] or key not in self.rows else self.rows[key]["steps"]
            self.rows[key] = row | {"steps": steps + row["steps"]}
        return True


class Tab:
    def __init__(self, database=None):
        self.database = database or Database()
        self.engine = Engine(self.database, None)

    async def send(self, method, path, body=None):
        request = {"method": method, "path": f"api/{path}", "body": body, "language": "en"}
        answer = json.loads(await self.engine.answer(json.dumps(request)))
        self.status, self.kept = answer["status"], answer["kept"]
        return answer["body"]

    def get(self, path):
        return asyncio.run(self.send("GET", path))

    def post(self, path, **body):
        return asyncio.run(self.send("POST", path, body))

    def flag(self, view, col=0):
        return self.post(
            f"games/{view['id']}/moves", turn=view["turn"], kind="flag", row=0, col=col
        )

    def finish(self, **request):
        return self.post(f"games/{self.flag(self.post('games', **request))['id']}/resign")

    def load(self, file):
        """As web/js/more/history-file.js."""
        part = {"version": file["version"], "first": 0}
        part["records"] = [game["record"] for game in file["games"]]
        steps = [
            {key: [each for step in game["steps"] for each in step[key]] for key in STEP}
            for game in file["games"]
        ]
        if refusal := self.post("history/file", **part):
            return refusal
        return self.post("history/file", **part, steps=list(map(json.dumps, steps)))
