import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.support.browsing",
    "tests.support.other_browsers",
    "tests.support.proxies",
]

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


QUICK = (
    "tests/rules",
    "tests/ui",
    "tests/table/test_table.py",
    "tests/table/test_formats.py",
    "tests/test_shape.py",
)
"""What `--quick` runs: the rules and the screens, none of which needs a browser or a server."""


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the rules and the screens")
    parser.addoption("--all", action="store_true", help="also run clean installs and soak tests")


def pytest_collection_modifyitems(config, items):
    left_out = [] if config.getoption("--all") else ["slow"]
    left_out += ["exhaustive"] if config.getoption("--quick") else []
    items[:] = [item for item in items if not any(map(item.get_closest_marker, left_out))]


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may touch the tables of whoever runs it."""
    monkeypatch.setenv("LEGENDRY_DATA_DIR", os.fspath(tmp_path / "data"))


def pytest_configure(config):
    if config.getoption("--quick") and not config.getoption("file_or_dir"):
        config.args = [os.fspath(config.rootpath / path) for path in QUICK]
    # A notebook's kernel starts outside any fixture, and needs a data folder of its own too.
    folder = tempfile.TemporaryDirectory(prefix="legendry-test-")
    config.add_cleanup(folder.cleanup)
    os.environ["LEGENDRY_DATA_DIR"] = folder.name
