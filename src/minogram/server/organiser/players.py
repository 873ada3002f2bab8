"""Searching for players, and what can be seen of one and done about them."""

from typing import Annotated, Any

from fastapi import Form, Query, Response

from minogram.event.people import directory, erasure
from minogram.event.people.details import Details
from minogram.play.errors import FieldsError, RefusedError
from minogram.server.organiser.console import Console, OnShow, PageNumber
from minogram.server.organiser.forms import Edited, new_router, was_field
from minogram.server.organiser.game_picture import draw
from minogram.store.players import Player

router, reading = new_router(), new_router()


@reading.get("/players")
def search(
    console: OnShow, q: Annotated[str, Query(max_length=300)] = "", page: PageNumber = 1
) -> Response:
    found, total = directory.search(console.database, q, page)
    paging = {"page": page, "total": total, "size": directory.PAGE_SIZE, "query": {"q": q}}
    before = console.elsewhere(directory.search, q, 1) if q.strip() and page == 1 else []
    before = [each for each in before if each[1][0]]
    return console.page("players.html", found=found, before=before, paging=paging, form={"q": q})


@reading.get("/players/{person_id}")
def person(console: OnShow, person_id: str) -> Response:
    profile, path = directory.profile_anywhere(console.database, person_id)
    return console.page("player.html", profile=profile, only_in=path)


@router.post("/players/{person_id}/hide")
def hide(console: Console, person_id: str, hidden: Annotated[bool, Form()] = True) -> Response:
    directory.set_hidden(console.database, console.name, person_id, hidden)
    return console.done(f"players/{person_id}", "hidden" if hidden else "shown")


@router.post("/players/{person_id}/grant")
def grant(
    console: Console, person_id: str, granted: Annotated[int | None, Form()] = None
) -> Response:
    directory.grant_attempt(console.database, console.name, person_id, granted)
    return console.done(f"players/{person_id}", "granted")


@router.post("/players/{person_id}/withdraw")
def withdraw(
    console: Console, person_id: str, withdrawn: Annotated[bool, Form()] = True
) -> Response:
    who = directory.locate(console.database, person_id)
    directory.set_withdrawn(console.database, console.name, who, withdrawn)
    return console.done(f"players/{person_id}", "withdrawn" if withdrawn else "lifted")


@router.get("/players/{person_id}/details/{player_id}")
def details(console: Console, person_id: str, player_id: str) -> Response:
    player = _player(console, person_id, player_id)
    return _details_page(console, player, _as_form(player), {})


@router.post("/players/{person_id}/details/{player_id}")
def correct(console: Console, person_id: str, player_id: str, edit: Edited) -> Response:
    player = _player(console, person_id, player_id)
    form = edit.over(_as_form(player))
    try:
        edit.check(_as_form(player))
        checked = Details.checked(form["first_name"], form["last_name"], form["email"], True)
        directory.correct(console.database, console.name, player, checked)
    except FieldsError as error:
        return _details_page(console, player, form, error.fields)
    return console.done(f"players/{person_id}", "saved")


@router.post("/players/{person_id}/erase")
def erase(console: Console, person_id: str) -> Response:
    erasure.erase(console.database, console.name, directory.locate(console.database, person_id))
    return console.done("players", "erased")


@reading.get("/games/{game_id}")
def game(
    console: OnShow, game_id: str, turn: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    player, timed, moves = directory.inspect(console.database, game_id)
    turn = len(moves) if turn is None else min(turn, len(moves))
    board = draw(timed.game, turn)
    return console.page(
        "game.html", player=player, game=timed.record, moves=moves, turn=turn, board=board
    )


def _player(console: Console, person_id: str, player_id: str) -> Player:
    for player in directory.profile_anywhere(console.database, person_id)[0].found.players:
        if player.id == player_id:
            return player
    raise RefusedError("not_found", "This person gave no such details.")


def _as_form(player: Player) -> dict[str, str]:
    return {name: getattr(player, name) for name in Details._fields}


def _details_page(
    console: Console, player: Player, form: dict[str, str], faults: dict[str, str]
) -> Response:
    values: dict[str, Any] = {"form": form, "faults": faults, "was": was_field(_as_form(player))}
    names = directory.profile_anywhere(console.database, player.person_id or "")[0].found.names
    values["others"] = [name for name in names if name != player.name]
    return console.page("details.html", 422 if faults else 200, player=player, **values)
