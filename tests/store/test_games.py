import asyncio
import threading

import pytest

from minogram.play.record import Change, TimedMove
from minogram.rules import Move
from minogram.store import games, people
from minogram.store.batches import Batches
from minogram.store.errors import StoreError
from minogram.store.writer import Writer
from tests.store.filling import DEAL, MOVE, add_game, add_player


def next_move(record, revision):
    move = TimedMove(1, Move("flag", (0, revision % 3)), 2.0)
    return Change(record.revision, record._replace(revision=revision, turn=2), [move])


def test_a_game_reads_back_as_it_was_stored(database):
    record = add_game(database, add_player(database), seed=-(2**63), running_since=1.7e9 + 0.001)
    assert database.read(games.record, record.id) == record
    assert database.read(games.load, record) == (record, [DEAL], [MOVE])


def test_only_the_first_change_from_a_revision_is_kept(database):
    record = add_game(database, add_player(database))
    first, second = next_move(record, 2), next_move(record, 3)
    assert database.write(games.save, [first, second]) == [first.record, None]
    assert database.write(games.save, [second]) == [None]
    assert database.read(games.load, record).moves == [MOVE, *first.moves]


def test_a_write_that_fails_keeps_nothing(database):
    record = add_game(database, add_player(database))
    clash = next_move(record, 2)._replace(moves=[MOVE])
    with pytest.raises(StoreError):
        database.write(games.save, [clash])
    assert database.read(games.record, record.id) == record


def test_waiting_changes_share_a_commit_and_an_erased_game_spoils_none(database, monkeypatch):
    kept, erased = add_player(database), add_player(database, email="gone@example.com")
    records = [add_game(database, player) for player in (kept, erased, kept)]
    database.write(people.erase, erased.person_id)
    sizes, save = [], games.save
    monkeypatch.setattr(
        games, "save", lambda c, changes: sizes.append(len(changes)) or save(c, changes)
    )

    async def save_all():
        batches = Batches(database)
        return await asyncio.gather(*(batches.save(next_move(each, 2)) for each in records))

    assert list(map(bool, asyncio.run(save_all()))) == [True, False, True]
    assert sizes == [3]


def test_moves_are_written_first_and_a_failure_refuses_the_whole_queue():
    writer, release, order = Writer(), threading.Event(), []

    def fail():
        raise StoreError("Cannot write.")

    writer.submit(release.wait, urgent=True)
    writer.submit(lambda: order.append("deal"))
    writer.submit(fail)
    behind = writer.submit(lambda: order.append("behind"))
    writer.submit(lambda: order.append("move"), urgent=True)
    release.set()
    assert isinstance(behind.exception(), StoreError)
    writer.submit(lambda: order.append("later")).result()
    writer.close()
    assert order == ["move", "deal", "later"]
