"""One browser and one server for each file, and a fresh visitor for each test."""

import pytest

from tests.browser.visit import DESKTOP, Visit, chromium
from tests.server.running import running


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright's event loop would be in other tests' way.
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server")) as started:
        yield started


@pytest.fixture
def visit(browser, server):
    visits = []

    def arrive(screen=DESKTOP, server=server, **options):
        visits.append(Visit(browser, server, screen, **options))
        return visits[-1]

    yield arrive
    for each in visits:
        each.context.close()
    assert [fault for each in visits for fault in each.faults] == []
