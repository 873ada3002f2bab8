"""A yes never outlives a later no.

Each no is kept as a wish, which no restore, erasure or next event takes away. Wherever it meets
an earlier tick of the same box, it is written beside that as an answer.
"""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from minogram.event.people.answers import NO, YES, record
from minogram.event.people.details import fold
from minogram.event.questions import FormQuestion
from minogram.event.tokens import hashed
from minogram.store import answers, settings, wishes
from minogram.store.answers import FormAnswer
from minogram.store.people import Person
from minogram.store.wishes import Wish

EVERYONE = ""
WORDINGS = "wordings"  # each tick box's id with each wording that it has had
_BACKED_UP, _STRAYS = "backed_up", "strays"
_OUTWEIGHED = "(Outweighed by a later no, or by an erasure)"


def take(
    connection: Connection, who: Person, given: Sequence[FormAnswer], form: Sequence[FormQuestion]
) -> None:
    """Store a form's answers, and each no among them as a wish."""
    record(connection, who.id, given)
    refused = [
        Wish("refuse", who.id, hashed(who.email_key), each.at, _box(connection, each, form))
        for each in given
        if (each.kind, each.value) == ("tick", NO)
    ]
    wishes.add(connection, refused)
    for wish in refused:
        outweigh(connection, who.id, wish)


def outweigh(connection: Connection, person_id: str, wish: Wish) -> None:
    """Put a no beside each tick that this wish takes back."""
    theirs = [each for each in answers.of_people(connection, [person_id]) if each.kind == "tick"]
    refused = {each.question_id for each in theirs if each.value == NO}
    wordings = set(map(fold, wish.about[1:]))
    for tick in theirs:
        is_meant = not wish.about or tick.question_id == wish.about[0]
        stands = tick.value == YES and tick.question_id not in refused and tick.at <= wish.at
        if stands and (is_meant or fold(tick.heading) in wordings):
            answers.add(connection, [tick._replace(wording=_OUTWEIGHED, value=NO, at=wish.at)])
            refused.add(tick.question_id)


def keep(connection: Connection, found: Iterable[Wish]) -> list[Wish]:
    """Add those of these refusals that are new here, and give them."""
    offered = {_identity(each): each for each in found if each.kind == "refuse"}
    ids = list({each.person_id for each in offered.values()})
    known = set(map(_identity, wishes.of_people(connection, ids)))
    wishes.add(connection, new := [each for key, each in offered.items() if key not in known])
    return new


def remember_wordings(connection: Connection, more: Iterable[Sequence[str]]) -> None:
    pairs = (*settings.load(connection).get(WORDINGS, ()), *more)
    settings.save(connection, {WORDINGS: sorted(set(map(tuple, pairs)))})


def note_backup(connection: Connection) -> None:
    settings.save(connection, {_BACKED_UP: True})


def note_strays(connection: Connection) -> None:
    """Emails are about to part from their ids, which a backup may still have together."""
    if settings.load(connection).get(_BACKED_UP):
        settings.save(connection, {_STRAYS: True})


def forget_strays(connection: Connection) -> None:
    settings.save(connection, {_BACKED_UP: False, _STRAYS: False})


def has_strays(connection: Connection) -> bool:
    """If so, a no reaches a restored person only by the hash of their email, which must stay."""
    return bool(settings.load(connection).get(_STRAYS))


def _identity(wish: Wish) -> tuple[object, ...]:
    return wish.person_id, wish.at, wish.about


def _box(connection: Connection, no: FormAnswer, form: Sequence[FormQuestion]) -> tuple[str, ...]:
    """Its id and all its wordings. A box is the same when reworded, or removed and added again."""
    pairs = [(key, fold(words)) for key, words in settings.load(connection).get(WORDINGS, ())]
    ids, wordings = {no.question_id}, {fold(no.heading)}
    while linked := [(key, words) for key, words in pairs if (key in ids) != (words in wordings)]:
        ids.update(key for key, _ in linked)
        wordings.update(words for _, words in linked)
    beside = {fold(each.main.text) for each in form if each.id != no.question_id}
    return no.question_id, *sorted(wordings - beside)
