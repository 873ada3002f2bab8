"""The console's front page, and the look-ups."""

from typing import Literal

from fastapi import Response

from minogram.event.rankings import scores
from minogram.rules import PRESETS
from minogram.server.organiser.console import Console, PageNumber
from minogram.server.organiser.forms import new_router

router = new_router()

Deals = Literal["fair", "random"] | None


def as_fair(deals: Deals) -> bool | None:
    return None if deals is None else deals == "fair"


@router.get("/")
def overview(
    console: Console, preset: str | None = None, deals: Deals = None, page: PageNumber = 1
) -> Response:
    top = scores.top(console.database, preset, as_fair(deals))
    review, total = scores.for_review(console.database, page)
    query = {"preset": top.preset, "deals": "fair" if top.fair else "random"}
    paging = {"page": page, "total": total, "size": scores.REVIEWS_A_PAGE, "query": query}
    return console.page("overview.html", top=top, review=review, paging=paging, presets=PRESETS)


@router.get("/find")
def find(console: Console, email: str = "", first_name: str = "", last_name: str = "") -> Response:
    found, faults = None, {}
    if email.strip():
        found = scores.with_email(console.database, email)
    elif first_name.strip():
        found = scores.with_names(console.database, first_name, last_name.strip() or None)
    elif last_name.strip():
        faults = {"first_name": "Give the first name too."}
    form = {"email": email, "first_name": first_name, "last_name": last_name}
    return console.page("find.html", found=found, form=form, faults=faults)


@router.get("/claim")
def claim(console: Console, code: str = "") -> Response:
    found = scores.with_claim(console.database, code)
    return console.page("claim.html", claim=found, form={"code": code})
