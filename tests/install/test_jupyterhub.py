import os
import re
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from legendry.hosting.guests.handlers import TURNED_AWAY
from tests.support.browsing import PHONE, button, more, tap
from tests.support.guests import closing_code
from tests.support.jupyter import free_port, until
from tests.support.proxies import running
from tests.support.serving import hosts_page, key_in

pytestmark = pytest.mark.slow

A_CLUBS_OWN = """
from jupyterhub.spawner import SimpleLocalProcessSpawner

class Clubs(SimpleLocalProcessSpawner):
    def user_env(self, env):
        return {**super().user_env(env), "FROM_THE_SPAWNER": "1"}

async def hook(spawner):
    spawner.environment["FROM_THE_HOOK"] = "1"

c.JupyterHub.spawner_class = Clubs
c.JupyterHub.log_level = "DEBUG"
c.Clubs.home_dir_template = "HOMES/{username}"
c.Spawner.environment = {"LEGENDRY_MOST_PAGES": "7"}
c.Spawner.args = ["--LabApp.some_option=1"]
c.Spawner.pre_spawn_hook = hook
"""


@pytest.fixture
def hub(install, checkout, hubs_proxy, tmp_path):
    """Start one with some settings of a club's own. All that it prints is in `hub.log`."""
    bin, public, own = install(".", "jupyterhub"), free_port(), free_port()
    options = [
        f"--JupyterHub.bind_url=http://127.0.0.1:{public}",
        f"--JupyterHub.hub_port={own}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        "--JupyterHub.authenticator_class=dummy",
        "--Authenticator.allow_all=True",
    ]
    environment = {**os.environ, "PATH": f"{hubs_proxy.parent}:{os.environ['PATH']}"}

    @contextmanager
    def start(settings=""):
        (tmp_path / "club.py").write_text(settings)
        example = '# load_subconfig("/etc/jupyterhub/jupyterhub_config.py")'
        before, after = (checkout / "hub/jupyterhub_config.py").read_text().split(example)
        (tmp_path / "config.py").write_text(f'{before}load_subconfig("club.py"){after}')
        command = [bin / "jupyterhub", "-f", tmp_path / "config.py", *options]
        with running(command, [public, own], tmp_path / "hub.log", cwd=tmp_path, env=environment):
            yield f"http://127.0.0.1:{public}"

    return start


def invite(page, hub, name):
    """Sign in, start a table, and return a seat's link."""
    until(lambda: page.goto(hub).ok)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("anything")
    page.get_by_label("Password").press("Enter")
    expect(button(page, "Play Leyenda")).to_be_visible(timeout=90_000)
    expect(button(page, "The Stolen Monsoon")).to_have_count(0)
    tap(page, "Play Legend of the Elements")
    more(page, "Invite")
    expect(button(page, "Let phones on this Wi-Fi in")).to_have_count(0)
    return page.get_by_role("link", name="Seat link: Tam").get_attribute("href")


def test_two_hosts_each_with_their_own_tables_and_players(hub, new_page, tmp_path):
    hosts = {name: new_page() for name in ("first", "second")}
    with hub() as address:
        seats = {name: invite(page, address, name) for name, page in hosts.items()}
        player = new_page(PHONE)
        player.goto(seats["first"])
        tap(player, "Meditate", "Roll")
        tap(hosts["first"], "Story")
        expect(hosts["first"].get_by_role("status")).to_contain_text("Meditate")

        for one, other in (("first", "second"), ("second", "first")):
            seat, own = (
                link.replace(f"/user/{one}/", f"/user/{other}/")
                for link in (seats[one], hosts[one].url)
            )
            assert (closing_code(seat), hosts_page(own).status) == (TURNED_AWAY, 403)
            hosts[one].goto(f"{address}/user/{other}/")
            expect(hosts[one]).to_have_url(re.compile(f"/user/{one}/host#key="))
            assert len(list(tmp_path.glob(f"legendry-data/host-{one}/tables/*.sqlite"))) == 1
    log = (tmp_path / "hub.log").read_text()
    assert "Legendry is ready" in log
    for link in (*seats.values(), *(page.url for page in hosts.values())):
        assert key_in(link) not in log


def test_a_clubs_own_spawner_stays_and_a_stopped_server_logs_no_key(hub, new_page, tmp_path):
    host, player = new_page(), new_page(PHONE)
    with hub(A_CLUBS_OWN.replace("HOMES", str(tmp_path / "homes"))) as address:
        links = [invite(host, address, "first"), host.url]
        links = [link.replace("#", "&") for link in links]  # As older links were written.
        assert len(list(tmp_path.glob("homes/first/**/tables/*.sqlite"))) == 1
        ours = psutil.Process().children(recursive=True)
        [server] = [one for one in ours if one.is_running() and "--jupyterhub" in one.cmdline()]
        told = server.environ()
        assert {"FROM_THE_SPAWNER", "FROM_THE_HOOK", "LEGENDRY_MOST_PAGES"} <= told.keys()

        host.goto("about:blank")
        server.terminate()
        until(lambda: player.request.get(links[0]).status == 503)
        until(lambda: "/hub/login" in player.request.get(links[0]).url)  # The Hub has noticed.
        for page, link in zip((player, host), links, strict=True):
            page.goto(link)
    log = (tmp_path / "hub.log").read_text()
    assert "key%3D[secret]" in log
    assert [link for link in links if key_in(link) in log] == []
