"""Organisers' accounts."""

from fastapi import APIRouter, Response

from minogram.event import organisers, passwords
from minogram.event.errors import FieldsError
from minogram.server.organiser.desk import Desk
from minogram.server.organiser.doors import Text, enter
from minogram.server.site import client_of

router = APIRouter()


@router.get("/accounts")
def show(desk: Desk) -> Response:
    return _page(desk, 200)


@router.post("/accounts")
def add(desk: Desk, name: Text = "", password: Text = "") -> Response:
    try:
        organisers.add(desk.database, desk.name, name, password)
    except FieldsError as error:
        return _page(desk, 422, faults=error.fields, form={"name": name})
    return desk.done("accounts", "added")


@router.post("/remove-organiser")
def remove(desk: Desk, name: Text = "") -> Response:
    organisers.remove(desk.database, desk.name, name)
    return desk.done("accounts", "removed")


@router.post("/password")
def change_password(desk: Desk, current_password: Text = "", new_password: Text = "") -> Response:
    address = client_of(desk.request)
    try:
        token = organisers.change_password(
            desk.database, desk.name, current_password, new_password, address
        )
    except FieldsError as error:
        return _page(desk, 422, faults=error.fields)
    return enter(desk.request, token, "organiser/accounts?done=password")


@router.post("/sign-out")
def sign_out(desk: Desk) -> Response:
    organisers.sign_out(desk.database, desk.token)
    return enter(desk.request, "", "sign-in")


def _page(desk: Desk, status: int, **values: object) -> Response:
    names, (shortest, _) = organisers.names(desk.database), passwords.LENGTHS
    return desk.page("accounts.html", status, names=names, shortest=shortest, **values)
