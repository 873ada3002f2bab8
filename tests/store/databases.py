"""Fixtures that run a test on SQLite and on PostgreSQL. Each folder's conftest imports them."""

import atexit
from contextlib import ExitStack
from functools import cache

import pytest

from minogram.store.database import Database
from tests.store.cluster import HOW_TO_GET, Cluster, find_programs

KINDS = ("sqlite", "postgresql")


def new_cluster():
    programs = find_programs()
    if programs is None:
        pytest.skip(HOW_TO_GET)
    return Cluster(programs)


@cache
def shared_cluster():
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(new_cluster())


def new_url(kind, folder):
    return f"sqlite:///{folder}/scores.db" if kind == "sqlite" else shared_cluster().new_database()


@pytest.fixture(params=KINDS)
def db_url(request, tmp_path):
    return new_url(request.param, tmp_path)


@pytest.fixture
def database(db_url):
    with Database(db_url) as opened:
        yield opened
