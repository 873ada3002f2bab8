"""The console's front page, and the look-ups."""

from typing import Literal

from fastapi import Response

from minogram.event.rankings import scores
from minogram.rules import PRESETS
from minogram.server.organiser.console import OnShow, PageNumber
from minogram.server.organiser.forms import new_router
from minogram.store.database import Database
from minogram.store.scores import Score

reading = new_router()

Deals = Literal["fair", "random"] | None


def as_fair(deals: Deals) -> bool | None:
    return None if deals is None else deals == "fair"


@reading.get("/")
def overview(
    console: OnShow, preset: str | None = None, deals: Deals = None, page: PageNumber = 1
) -> Response:
    top = scores.top(console.database, preset, as_fair(deals))
    review, total = scores.for_review(console.database, page)
    query = {"preset": top.preset, "deals": "fair" if top.fair else "random"}
    paging = {"page": page, "total": total, "size": scores.REVIEWS_A_PAGE, "query": query}
    return console.page("overview.html", top=top, review=review, paging=paging, presets=PRESETS)


@reading.get("/find")
def find(console: OnShow, email: str = "", first_name: str = "", last_name: str = "") -> Response:
    def look_up(database: Database) -> list[Score]:
        if email.strip():
            return scores.with_email(database, email)
        return scores.with_names(database, first_name, last_name.strip() or None)

    form = {"email": email, "first_name": first_name, "last_name": last_name}
    if email.strip() or first_name.strip():
        before = [each for each in console.elsewhere(look_up) if each[1]]
        return console.page("find.html", found=look_up(console.database), before=before, form=form)
    faults = {"first_name": "Give the first name too."} if last_name.strip() else {}
    return console.page("find.html", found=None, before=[], form=form, faults=faults)


@reading.get("/claim")
def claim(console: OnShow, code: str = "") -> Response:
    found = scores.with_claim(console.database, code)
    before = [] if found else console.elsewhere(scores.with_claim, code)
    paths = [path for path, there in before if there]
    return console.page("claim.html", claim=found, before=paths, form={"code": code})
