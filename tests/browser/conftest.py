"""One browser and one server for each file, and a fresh visitor for each test."""

import pytest

from minogram.offline.site import build
from tests.browser.hosts import Served
from tests.browser.offline_host import hosting
from tests.browser.visit import DESKTOP, Visit, chromium
from tests.server.running import running

TRANSPORTS = ["served", pytest.param("offline", marks=pytest.mark.thorough)]  # fixtures of hosts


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
def served(server):
    return Served(server)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder, None)
    return folder


@pytest.fixture(scope="session")
def offline(site):
    with hosting(site) as host:
        yield host


@pytest.fixture
def arrive(browser):
    """Gives a visitor to a host. The test fails if their page meets a fault."""
    visits = []

    def new_visit(host, screen=DESKTOP, **options):
        visits.append(Visit(browser, host, screen, **options))
        return visits[-1]

    yield new_visit
    for each in visits:
        each.context.close()
    assert [fault for each in visits for fault in each.faults] == []


@pytest.fixture
def visit(arrive, server):
    """Gives a visitor to a server."""
    return lambda screen=DESKTOP, server=server, **more: arrive(Served(server), screen, **more)


@pytest.fixture(params=TRANSPORTS)
def play(request, arrive):
    """Gives a visitor, for a test that holds whatever the transport."""
    host = request.getfixturevalue(request.param)
    return lambda screen=DESKTOP, **more: arrive(host, screen, **more)
