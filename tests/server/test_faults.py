"""No answered move is lost or counted twice, whatever fails."""

import random
import resource
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import httpx
import pytest

from minogram.event.data import archives, backups
from minogram.event.rankings import scores
from minogram.store import games, people
from minogram.store.database import Database
from tests.server.running import refusal, running, wait_for
from tests.store.databases import new_cluster, shared_cluster


class Stubborn:
    """Plays as the page does, sending each request until it is answered. Notes what it is told."""

    def __init__(self, server, number):
        self.email = f"stubborn{number}@example.com"
        self.player = server.join(email=self.email)
        self.random = random.Random(number)
        self.moves, self.scores, self.answers, self.retries = {}, {}, 0, 0

    def play_until(self, stop):
        while not stop.is_set():
            view = self.send("api/games", {"preset": "beginner", "key": str(len(self.moves))})
            told = self.moves[view["id"]] = []
            while view["status"] == "playing":
                rows = view["position"].splitlines()[1:]
                hidden = [(r, c) for r in range(9) for c in range(9) if rows[r][c] == "H"]
                if not hidden:
                    view = self.send(f"api/games/{view['id']}/resign", None)
                    break
                kind, (row, col) = (
                    self.random.choice(["reveal", "flag"]),
                    self.random.choice(hidden),
                )
                move = {"turn": view["turn"], "kind": kind, "row": row, "col": col}
                view = self.send(f"api/games/{view['id']}/moves", move)
                told.append((kind, (row, col)))
                assert view["turn"] == len(told)
            self.scores[view["id"]] = view["score"]

    def send(self, path, body):
        return wait_for(lambda: self.try_once(path, body))

    def try_once(self, path, body):
        try:
            answer = self.player.post(path, json=body)
        except httpx.TransportError:
            answer = None
        if answer is None or answer.status_code == 503:
            self.retries += 1
            time.sleep(0.03)
            return None
        assert answer.is_success, answer.text
        self.answers += 1
        return answer.json()

    def check(self, database):
        found = [(each.game_id, each.score) for each in scores.with_email(database, self.email)]
        assert sorted(found) == sorted(self.scores.items())
        for game_id, told in self.moves.items():
            stored = database.read(games.load, database.read(games.record, game_id))
            assert [each.move for each in stored.moves] == told


@contextmanager
def crowd_playing(server):
    """Gives a function that waits for more answers, and at the end checks all that was told."""
    crowd, stop = [Stubborn(server, number) for number in range(4)], threading.Event()

    def let_play(answers):
        target = sum(each.answers for each in crowd) + answers
        wait_for(
            lambda: sum(each.answers for each in crowd) >= target or any(p.done() for p in plays)
        )

    with ThreadPoolExecutor() as pool:
        plays = [pool.submit(each.play_until, stop) for each in crowd]
        try:
            yield let_play, crowd
        finally:
            stop.set()
    for play in plays:
        play.result()
    with Database(server.db_url) as database:
        for each in crowd:
            each.check(database)


def test_fifty_kills_lose_nothing(tmp_path):
    with running(tmp_path) as server, crowd_playing(server) as (let_play, crowd):
        for kill in range(50):
            let_play(4 + kill % 7)
            server.kill()
            server.start()
        assert sum(each.retries for each in crowd) >= 50


def test_restarting_postgresql_loses_nothing(tmp_path):
    with (
        new_cluster() as cluster,
        running(tmp_path, db_url=cluster.new_database()) as server,
        crowd_playing(server) as (let_play, crowd),
    ):
        for _ in range(2):
            let_play(40)
            cluster.crash()
            assert refusal(server.visitor().get("health")) == (503, "not_stored")
            cluster.start()
        let_play(40)
        assert sum(each.retries for each in crowd) > 0
        assert "Traceback" not in server.output


def test_a_backup_made_during_play_is_whole(tmp_path):
    with running(tmp_path) as server, crowd_playing(server) as (let_play, crowd):
        let_play(60)
        told = dict(crowd[0].scores)
        backups.back_up(server.database, tmp_path / "backup.db")
    with Database(f"sqlite:///{tmp_path}/backup.db") as backup:
        kept = {each.game_id: each.score for each in scores.with_email(backup, crowd[0].email)}
        assert kept.items() >= told.items()
        for record in backup.read(games.live):
            assert len(backup.read(games.load, record).moves) == record.turn


def test_no_told_score_falls_between_one_event_and_the_next(tmp_path, db_url):
    def play(_number):
        player, told = server.join(), set()
        while (dealt := player.post("api/games", json={"preset": "beginner"})).is_success:
            ended = player.post(f"api/games/{dealt.json()['id']}/resign")
            told |= {ended.json()["id"]} if ended.is_success else set()
        return told

    with running(tmp_path, db_url=db_url) as server, ThreadPoolExecutor() as pool:
        console, plays = server.organiser(), pool.map(play, range(4))
        wait_for(lambda: server.database.read(people.count)[1] > 30)
        form = console.form("data", "next-event")
        assert console.post("organiser/next-event", data=form).is_redirect
        told = set().union(*plays)
        assert console.post("organiser/next-event", data=form | {"once": "x"}).status_code == 409
        (file,) = server.database.read(archives.listed)
        assert file in console.read_page("organiser/data") and server.join().deal()["ranked"]
    with running(tmp_path, "--console-only", db_url=file) as earlier:
        assert told and all(earlier.database.read(games.record, each).over for each in told)
        assert "Test Player" in earlier.organiser().read_page("organiser/players")


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.database.place, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full(server):
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the size of another process's files.")
    before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    yield
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(server):
    name = server.db_url.split("/")[3].partition("?")[0]

    def set_read_only(value):
        cluster = shared_cluster()
        cluster.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
        cluster.execute(
            f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
        )

    set_read_only("on")
    yield
    set_read_only("off")


@pytest.mark.parametrize("unwritable", [locked, disk_full, read_only])
def test_a_move_that_cannot_be_stored_gets_503_and_can_be_sent_again(tmp_path, unwritable):
    url = shared_cluster().new_database() if unwritable is read_only else None
    with running(tmp_path, db_url=url) as server:
        player = server.join("Zyxwv")
        view = player.win(player.deal(board="*.\n.."), but=1)
        (last,) = player.hidden(view, ".")
        with unwritable(server):
            assert refusal(player.send_move(view, "reveal", last)) == (503, "not_stored")
            assert player.look(view)["position"] == view["position"]
            assert refusal(player.get("health")) == (503, "not_stored")
        won = player.move(view, "reveal", last)
        assert (won["status"], won["turn"]) == ("won", view["turn"] + 1)
        assert [game["score"] for game in player.get("api/history").json()["games"]] == [
            won["score"]
        ]
        assert "Cannot write" in server.output


def test_a_game_begun_on_one_server_goes_on_at_another(tmp_path, db_url):
    with running(tmp_path, db_url=db_url) as one, running(tmp_path, db_url=db_url) as two:
        here, there = one.join(), two.visitor()
        there.cookies = here.cookies
        start = here.deal(preset="beginner")
        flagged = there.move(start, "flag", (8, 8))
        assert refusal(here.send_move(start, "flag", (0, 0))) == (409, "stale")
        view = there.move(here.move(flagged, "unflag", (8, 8)), "reveal", (0, 0))
        while view["status"] == "playing":
            here, there = there, here
            cell = here.hidden(view, ".")[0]
            after = here.move(view, "reveal", cell)
            assert there.move(view, "reveal", cell)["position"] == after["position"]
            view = after
        assert [score.score for score in two.top("beginner")] == [view["score"]]
