import os
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A background job or nohup ignores these, and so would every command that a test sends them to.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


# What `--fast` leaves out: the tests that need a browser or a server, and the slowest of the rest.
_NOT_FAST = (
    *("browser", "server", "released/test_*event.py", "released/test_boards.py"),
    *("released/test_surface.py", "store/test_postgres.py", "event/test_stopping.py"),
    *("lab/test_cluster.py", "test_install.py", "offline/test_site.py", "jit/test_wasm.py"),
    *("jit/test_cache.py", "jit/test_loading.py", "agents/test_regret.py", "lab/test_report.py"),
    *("lab/test_resume.py", "lab/test_stale_code.py", "event/test_next_event.py"),
    *("event/test_archives.py", "terminal/test_pseudo_terminal.py", "terminal/test_screen.py"),
    *("lab/test_user_agents.py", "offline/test_library.py"),
)


def pytest_addoption(parser):
    parser.addoption("--fast", action="store_true", help="only the quick tests")


def pytest_ignore_collect(collection_path, config):
    is_slow = any(collection_path.match(f"tests/{pattern}") for pattern in _NOT_FAST)
    return True if config.getoption("fast") and is_slow else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("fast"):
        items[:] = [item for item in items if "postgres" not in item.name]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """In CI every program is installed, so a skip there hides a fault."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's own scores and saved game."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
    monkeypatch.delenv("MINOGRAM_DB", raising=False)
