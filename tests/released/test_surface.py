"""Every name, parameter, flag and route of the released docs is there. More may be added."""

import pytest

from tests.released import surface
from tests.released.stored import SURFACE
from tests.server.running import running


def test_every_released_name_takes_the_arguments_that_it_took():
    library = surface.library()
    assert SURFACE["library"].keys() - library.keys() == set()
    for name, then in SURFACE["library"].items():
        if then is not None:
            now = library[name]
            by_place = [each.rstrip("=") for each in then if not each.startswith("*")]
            assert [each.rstrip("=") for each in now[: len(by_place)]] == by_place, name
            assert {each.strip("*=") for each in then} <= {each.strip("*=") for each in now}, name
            assert _required(now) <= _required(then), name


def _required(parameters):
    return {each.lstrip("*") for each in parameters if not each.endswith("=")}


@pytest.mark.parametrize("command", SURFACE["commands"])
def test_every_released_flag_is_still_taken(command):
    assert set(SURFACE["commands"][command]) - set(surface.flags(command)) == set()


def test_every_released_route_takes_the_fields_that_it_took(tmp_path):
    with running(tmp_path) as server:
        routes = surface.routes(server.visitor().get("openapi.json").json())
    for route, fields in SURFACE["routes"].items():
        assert set(fields) <= set(routes[route]), route
