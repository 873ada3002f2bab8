"""A yes never outlives a later no, whatever comes between."""

import asyncio
import csv
import io
import random
import time
from contextlib import ExitStack, suppress

import pytest

from minogram.event import settings
from minogram.event.data import archives, backups, contacts, restoring
from minogram.event.data.catching_up import catch_up
from minogram.event.people import directory, erasure
from minogram.event.people.answers import Given
from minogram.event.people.details import Details
from minogram.event.people.sessions import Caller, FilledForm, Sessions
from minogram.event.questions import FormQuestion, Wording
from minogram.play.errors import RefusedError
from minogram.store import answers, people
from minogram.store.schema import new_id

EMAILS = ("a@example.com", "b@example.com", "c@example.com")
STEADY = "steady@example.com"  # ticks, and never takes it back


class Story:
    """Acts on a database, and keeps its own account of who said no, and when."""

    def __init__(self, database, folder, chance=None):
        self.database, self.folder, self.chance = database, folder, chance
        self.noes, self.backups, self.moved_at = [], [], {}
        self.put_box(new_id(), "News")

    @property
    def box(self):
        return self.database.read(settings.load).questions[0]

    def put_box(self, key, words):
        question = FormQuestion(key, "tick", False, {"": Wording(words)})
        settings.put_question(self.database, "test", question)

    def events(self, stack):
        catch_up(self.database)
        paths = self.database.read(archives.listed)
        return [self.database, *(stack.enter_context(archives.opened(path)) for path in paths)]

    def ids_of(self, email):
        found = archives.ask(self.database, lambda each: each.read(people.with_email, email))
        everywhere = [self.database.read(people.with_email, email), *dict(found).values()]
        return {person.id for person in everywhere if person}

    def says_no(self, email):
        self.noes.append((email, self.ids_of(email), time.time()))

    def join(self, email, value=None):
        box = self.box
        given = {} if value is None else {box.id: Given(value, box.token_of(box.main))}
        form = FilledForm(Details("Test", "Player", email), False, given)
        asyncio.run(Sessions(self.database, False, None).join(Caller(), form))

    def tick(self, email):
        self.join(email, True)

    def refuse(self, email):
        self.says_no(email)
        self.join(email, False)

    def withdraw(self, email):
        with suppress(RefusedError):
            who = directory.with_email(self.database, email)
            self.says_no(email)
            directory.set_withdrawn(self.database, "test", who, True)

    def erase(self, email):
        with suppress(RefusedError):
            who = directory.with_email(self.database, email)
            self.says_no(email)
            erasure.erase(self.database, "test", who)

    def correct(self, email):
        new = EMAILS[EMAILS.index(email) - 1]
        with suppress(RefusedError):
            person_id = directory.id_of(self.database, email)
            player = directory.profile_anywhere(self.database, person_id)[0].found.players[0]
            ids = self.ids_of(email)
            directory.correct(self.database, "test", player, Details("Test", "Player", new))
            self.moved_at |= {(each, new): time.time() for each in ids}

    def reword(self, _email):
        self.put_box(self.box.id, f"News {new_id()}")

    def add_again(self, _email):
        box = self.box
        settings.remove_question(self.database, "test", box.id)
        self.put_box(new_id(), box.main.text)

    def back_up(self, _email):
        self.backups.append(self.folder / f"{new_id()}.db")
        backups.back_up(self.database, self.backups[-1])

    def restore(self, _email):
        if self.backups:
            file = self.chance.choice(self.backups) if self.chance else self.backups[0]
            with restoring.opened(file) as backup:
                restoring.restore(backup, self.database, keep_access=True)

    def next_event(self, _email):
        backups.archive(self.database, "test", self.folder / f"{new_id()}.db")

    def erase_everyone(self, _email):
        erasure.erase_everyone(self.database, "test")

    def erase_all_events(self, _email):
        erasure.erase_all_events(self.database, "test", self.database.read(archives.listed))

    def check(self):
        """Gives every email that some event's export has a yes for."""
        agreed = set()
        with ExitStack() as stack:
            for event in self.events(stack):
                text = b"".join(contacts.chunks(event, "test")).decode("utf-8-sig")
                for row in csv.DictReader(io.StringIO(text)):
                    ticked = {name for name in row if name[:4] == "News" and row[name] == "yes"}
                    if ticked:
                        agreed.add(row["email"])
                        self.check_yes(event, row["email"], ticked)
                    assert row["email"] != STEADY or ticked
        return agreed

    def check_yes(self, event, email, wordings):
        person = event.read(people.with_email, email)
        theirs = event.read(answers.of_people, [person.id])
        for words in wordings:
            ticked_at = max(each.at for each in theirs if each.heading == words)
            for said_by, ids, at in self.noes:
                had_email = said_by == email and self.moved_at.get((person.id, email), 0) < at
                assert not (at > ticked_at and (had_email or person.id in ids)), (email, words)


@pytest.mark.parametrize(
    "steps",
    [
        "back_up refuse next_event restore",
        "add_again refuse",
        "back_up erase restore",
        "reword add_again reword refuse",
        "back_up next_event erase restore",
        "back_up erase_everyone refuse erase restore",
        "back_up erase_all_events restore",
        "next_event refuse",
    ],
)
def test_a_tick_is_taken_back_by(database, tmp_path, steps):
    story = Story(database, tmp_path)
    story.tick(EMAILS[0])
    assert story.check() == {EMAILS[0]}
    for step in steps.split():
        getattr(story, step)(EMAILS[0])
    assert story.check() == set()


def test_a_yes_after_a_no_counts_in_a_new_event_and_erasing_everyone_is_no_no(database, tmp_path):
    story = Story(database, tmp_path)
    for step in ("refuse", "erase", "tick", "back_up", "erase_everyone", "restore"):
        getattr(story, step)(EMAILS[0])
    for step in ("refuse", "next_event", "tick"):
        getattr(story, step)(EMAILS[1])
    assert story.check() == set(EMAILS[:2])


def test_a_no_to_one_box_leaves_another(database, tmp_path):
    story = Story(database, tmp_path)
    story.tick(EMAILS[0])
    settings.remove_question(database, "test", story.box.id)
    story.put_box(new_id(), "Sponsors")
    story.join(EMAILS[0], False)
    assert story.check() == {EMAILS[0]}


WEIGHTS = {"join": 1, "tick": 7, "refuse": 2, "withdraw": 1, "erase": 2, "correct": 2, "reword": 1}
WEIGHTS |= {"add_again": 1, "back_up": 2, "restore": 3, "next_event": 2, "erase_everyone": 1}


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 40))]
)
def test_a_yes_never_outlives_a_later_no(database, tmp_path, seed):
    chance = random.Random(seed)
    story = Story(database, tmp_path, chance)
    for email in (STEADY, *EMAILS):
        story.tick(email)
    story.back_up(None)
    for step in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=30):
        print(step, email := chance.choice(EMAILS))
        getattr(story, step)(email)
        if step not in ("join", "tick", "reword", "add_again", "back_up"):
            story.check()
