"""Listening beyond loopback. Each test runs itself again, in a network namespace of its own."""

import os
import socket
import subprocess
import sys
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from legendry import Table
from tests.support.browsing import PHONE, button, more, say, settle, sit_at, tap
from tests.support.jupyter import until
from tests.support.serving import get

pytestmark = pytest.mark.slow
INSIDE = "LEGENDRY_TEST_OUTER_NETWORK"
WIFI, VIRTUALBOX = "10.0.0.23", "192.168.56.1"


def ip(*commands):
    for command in commands:
        subprocess.run(["ip", *command.split()], check=True)


def on_its_own_network(test):
    """It starts with loopback alone."""

    @wraps(test)
    def run(request):
        here = str(Path("/proc/self/ns/net").readlink()) if sys.platform == "linux" else ""
        if os.environ.get(INSIDE, here) != here:
            ip("link set lo up")
            assert [name for name, one in psutil.net_if_stats().items() if one.isup] == ["lo"]
            return test(*map(request.getfixturevalue, signature(test).parameters))
        apart = ["unshare", "--net", "--map-root-user"]
        if not here or subprocess.run([*apart, "true"], capture_output=True).returncode:
            pytest.skip("It needs Linux's network namespaces")
        again = [sys.executable, "-m", "pytest", "--all", "-q", "--tb=short", request.node.nodeid]
        inner = subprocess.run(
            [*apart, *again], env={**os.environ, INSIDE: here}, capture_output=True, text=True
        )
        assert "1 passed" in inner.stdout and not inner.returncode, inner.stdout + inner.stderr
        return None

    run.__signature__ = Signature([Parameter("request", Parameter.POSITIONAL_OR_KEYWORD)])
    return run


def plug_in():
    """Both ends of the cable are in this namespace, so nothing leaves it."""
    ip("link add vboxnet0 type veth peer name wlan0", "link set vboxnet0 up", "link set wlan0 up")
    ip(f"address add {VIRTUALBOX}/24 dev vboxnet0", f"address add {WIFI}/24 dev wlan0")
    ip("route add default dev wlan0")


def listening(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return {one.laddr.ip for one in sockets if one.status == "LISTEN"}


def link_for(host, name):
    return host.get_by_role("link", name=f"Seat link: {name}")


@on_its_own_network
def test_one_tap_lets_phones_in_to_the_guests_pages_alone(serve, browser, page):
    plug_in()
    server, host = serve(), page
    port = urlsplit(server.link).port
    sit_at(host, server, Table.quick_start("elements", data_dir=server.data_dir))
    more(host, "Invite")
    expect(host.get_by_text("This is plain HTTP")).to_be_visible()
    assert listening(server) == {"127.0.0.1"}
    tap(host, "Let phones on this Wi-Fi in", "Open the door")
    expect(host.get_by_text("Phones on this Wi-Fi can join")).to_be_visible()
    link = host.get_by_role("link", name="Join link").get_attribute("href")
    assert link.startswith(f"http://{WIFI}:{port}/?")

    phone = browser.new_page(viewport=PHONE)
    errors = []
    phone.on("pageerror", errors.append)
    phone.goto(link)
    assert not phone.evaluate("isSecureContext")
    button(phone, "Suyin").click()
    say(phone, "From the sofa")
    tap(phone, "Stand Fast", "Roll")
    assert errors == []
    hosts, kernel = server.link.replace("127.0.0.1", WIFI), host.evaluate("legendryKernel().id")
    assert (get(hosts).status, get(hosts.replace("#", "?")).status) == (403, 403)
    assert get(f"http://{WIFI}:{port}/host").status == 404
    assert get(f"http://{WIFI}:{port}/api/kernels/{kernel}").status == 404

    tap(host, "Phones cannot reach it?")
    host.get_by_role("button", name=VIRTUALBOX).click()
    settle(host)
    assert link_for(host, "Tam").get_attribute("href").startswith(f"http://{VIRTUALBOX}:{port}/?")
    assert get(link_for(host, "Tam").get_attribute("href")).status == 200

    tap(host, "Close the Wi-Fi again")
    expect(phone.get_by_text("Out of touch")).to_be_visible()
    assert listening(server) == {"127.0.0.1"}
    tap(host, "Let phones on this Wi-Fi in")
    say(phone, "Back again")

    assert "Traceback" not in server.stop()
    server.start()
    expect(button(host, "Let phones on this Wi-Fi in")).to_be_visible()
    assert listening(server) == {"127.0.0.1"}


@on_its_own_network
def test_with_no_network_it_says_so(serve, page):
    server = serve()
    sit_at(page, server, Table.quick_start("elements", data_dir=server.data_dir))
    more(page, "Invite")
    tap(page, "Let phones on this Wi-Fi in")
    expect(page.get_by_text("seems to be on no network")).to_be_visible()
    assert "on no network" in serve("--lan").stop()
    plug_in()
    tap(page, "Let phones on this Wi-Fi in")
    until(lambda: WIFI in listening(server))


@on_its_own_network
def test_lan_gives_the_default_routes_address_and_shares_no_port(serve, page):
    plug_in()
    server = serve("--lan")
    assert listening(server) == {"0.0.0.0"}
    sit_at(page, server, Table.quick_start("elements", data_dir=server.data_dir))
    more(page, "Invite")
    assert link_for(page, "Tam").get_attribute("href").startswith(f"http://{WIFI}:")
    expect(button(page, "Close the Wi-Fi again")).to_have_count(0)
    page.goto("about:blank")
    printed, port = server.stop(), urlsplit(server.link).port
    assert WIFI in printed and "plain HTTP" in printed
    with socket.create_server(("127.0.0.1", port)):
        server.start()
    assert urlsplit(server.link).port != port
