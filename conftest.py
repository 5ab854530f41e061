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


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run clean installs and soak tests")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may touch the tables of whoever runs it."""
    monkeypatch.setenv("LEGENDRY_DATA_DIR", os.fspath(tmp_path / "data"))


def pytest_configure(config):
    """Nor may a notebook, whose kernel starts outside any fixture."""
    folder = tempfile.TemporaryDirectory(prefix="legendry-test-")
    config.add_cleanup(folder.cleanup)
    os.environ["LEGENDRY_DATA_DIR"] = folder.name
