import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, tap
from tests.support.jupyter import answers, free_port, until

pytestmark = pytest.mark.slow


@pytest.fixture
def hub(install, checkout, tmp_path):
    bin = install(".", "jupyterhub")
    subprocess.run(
        ["npm", "install", "--silent", "--prefix", tmp_path, "configurable-http-proxy"], check=True
    )
    public, own = free_port(), free_port()
    options = [
        f"--JupyterHub.bind_url=http://127.0.0.1:{public}",
        f"--JupyterHub.hub_port={own}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        "--JupyterHub.authenticator_class=dummy",
        "--Authenticator.allow_all=True",
    ]
    path = f"{tmp_path / 'node_modules/.bin'}:{os.environ['PATH']}"
    with (tmp_path / "hub.log").open("w") as log:
        process = subprocess.Popen(
            [bin / "jupyterhub", "-f", checkout / "hub/jupyterhub_config.py", *options],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            stdout=subprocess.DEVNULL,
            stderr=log,
        )
    try:
        until(lambda: answers(public) and answers(own))
        yield f"http://127.0.0.1:{public}"
    finally:
        process.terminate()
        process.wait(60)


def test_two_hosts_each_with_their_own_tables_and_players(hub, new_page, tmp_path):
    hosts, seats = {}, {}
    for name in ("first", "second"):
        page = hosts[name] = new_page()
        until(lambda page=page: page.goto(hub).ok)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill("anything")
        page.get_by_label("Password").press("Enter")
        expect(button(page, "Play Leyenda")).to_be_visible(timeout=90_000)
        expect(button(page, "The Stolen Monsoon")).to_have_count(0)
        tap(page, "Play Legend of the Elements", "Invite")
        seats[name] = page.get_by_role("link", name="Seat link: Tam").get_attribute("href")

    player = new_page(PHONE)
    player.goto(seats["first"])
    tap(player, "Meditate", "Roll")
    tap(hosts["first"].get_by_role("navigation"), "Table")
    expect(hosts["first"].get_by_role("log")).to_contain_text("Tam: Meditate")

    for one, other in (("first", "second"), ("second", "first")):
        for link in (seats[one], hosts[one].url):
            crossed = link.replace(f"/user/{one}/", f"/user/{other}/")
            assert hosts[one].request.get(crossed).status == 403
        assert f"/user/{one}/" in hosts[one].request.get(f"{hub}/user/{other}/").url
        assert len(list(tmp_path.glob(f"legendry-data/host-{one}/tables/*.sqlite"))) == 1
        assert (
            hosts[one].url.split("key=")[1].split("&")[0] not in (tmp_path / "hub.log").read_text()
        )
