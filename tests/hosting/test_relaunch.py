"""On Binder: where the link to a new launch leads, and what a launch with no copy says."""

from urllib.parse import parse_qs, urlsplit

import pytest

from legendry import Table
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.screen import Screen, seated

LAUNCH = "/v2/gh/a/b/HEAD?urlpath=voila/render/notebooks/play.ipynb"


def links_on(hub, binderhub):
    venue = Venue(rests_after=600, relaunch=f"https://{binderhub}{LAUNCH}")
    host = seated(Table.quick_start("elements"), venue=venue)
    host.page.receive({"hello": {"origin": f"https://{hub}"}})
    return [urlsplit(link.get("href")) for link in host.select("[data-relaunch] a")]


@pytest.mark.parametrize(
    ("hub", "binderhub", "hosts"),
    [
        ("hub.gesis.mybinder.org", "mybinder.org", ["gesis.mybinder.org", "mybinder.org"]),
        ("hub.gesis.mybinder.org.example", "mybinder.org", ["mybinder.org"]),
        ("hub.binder.example", "binder.example", ["binder.example"]),
    ],
)
def test_carrying_on_tries_the_same_host_first(hub, binderhub, hosts):
    assert [link.hostname for link in links_on(hub, binderhub)] == hosts


def test_a_launch_that_finds_no_copy_says_why_and_asks_for_the_save(tmp_path):
    [link] = links_on("hub.binder.example", "binder.example")
    [path] = parse_qs(link.query)["urlpath"]
    query = {name: value for name, [value] in parse_qs(urlsplit(path).query).items()}
    host = Screen(Visit(Venue(tmp_path, rests_after=600), query), DashboardScreen)
    assert "no copy" not in host.text(), "not before the browser has looked"

    host.tap("offer_copies", {"copies": []}, screen="first")
    assert host.text().index("one of several addresses") < host.text().index("Play alone")
    copy = {"key": "k", "kept": "2026-01-01T00:00:00Z", "locked": True}
    host.tap("offer_copies", {"copies": [copy]}, screen="first")
    assert "no copy" not in host.text()
