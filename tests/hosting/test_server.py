import gzip
import json
import re
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.cookiejar import CookieJar
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, build_opener

import psutil
import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.hosting.host.kernels import MOST_KERNELS
from tests.support.browsing import button, join, link_to, more, sit_at, tap
from tests.support.guests import Remote
from tests.support.jupyter import free_port, until
from tests.support.proxies import behind_caddy
from tests.support.serving import get, hosts_page


def test_only_the_key_opens_the_page_and_only_on_loopback(serve):
    server = serve()
    spare = until(server.kernels)
    for key in ("", "wrong", "%C3%B1"):
        assert hosts_page(f"{server.origin}/#key={key}").status == 403
        answer = get(f"{server.origin}/?key={key}")
        reason = b"does not open a table" if key else b"needs the whole link"
        assert (answer.status, reason in answer.read()) == (403, True)
    assert b"kernelId" not in get(server.link).read()
    assert server.kernels() == spare

    browser = build_opener(HTTPCookieProcessor(CookieJar()))
    answer = hosts_page(server.link, browser, **{"Accept-Encoding": "gzip"})
    [kernel] = re.findall(r'"kernelId": "([\w-]+)"', gzip.decompress(answer.read()).decode())
    assert get(f"{server.origin}/api/kernels/{kernel}", browser).status == 200
    assert get(f"{server.origin}/api/kernels/{kernel}").status == 403
    assert hosts_page(f"{server.origin}/", browser).status == 403, "a cookie is not a key"
    assert get(f"{server.origin}/voila/files/play.ipynb", browser).status == 404

    process = psutil.Process(server.process.pid)
    listening = [
        c for p in (process, *server.kernels()) for c in p.net_connections() if c.status == "LISTEN"
    ]
    assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}

    kernels = server.kernels()
    printed = server.stop()
    assert server.process.returncode == 0
    assert kernels and not any(kernel.is_running() for kernel in kernels)
    assert "Traceback" not in printed
    assert server.link.split("key=")[1] not in printed


@pytest.mark.slow
def test_a_restart_keeps_the_link_unless_its_port_is_taken(serve):
    server = serve()
    link = server.link
    server.stop()
    server.start()
    assert server.link == link
    server.stop()
    port = int(server.origin.rpartition(":")[2])
    with socket.create_server(("127.0.0.1", port)):
        server.start()
        assert f":{port}/" not in server.link
        assert hosts_page(server.origin).status == 403
        command = [sys.executable, "-m", "legendry", "play", "--port", str(port)]
        refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert f"Port {port} is not free" in refused.stderr


@pytest.mark.slow
def test_kernels_go_with_their_pages_and_a_quiet_page_keeps_its_own(serve, page):
    server = serve(LEGENDRY_CULL_SECONDS="6")
    for _ in range(3):
        page.goto(server.link)
        button(page, "Play Leyenda").wait_for()
    button(page, "Play Leyenda").click(trial=True)
    kept = server.kernel_of(page)
    hosts_page(server.link).read()  # A tab that was killed before it could say goodbye.
    until(lambda: len(server.kernels()) >= 3)
    until(lambda: len(server.kernels()) == 2)  # The page's own, and a spare.
    assert kept in server.kernels()


@pytest.mark.slow
def test_kernels_do_not_outlive_a_killed_server(serve):
    server = serve()
    hosts_page(server.link).read()
    family = psutil.Process(server.process.pid).children(recursive=True)
    server.process.kill()
    until(lambda: not any(one.is_running() and one.status() != "zombie" for one in family))


@pytest.mark.parametrize(
    "options",
    [["--port", "-1"], ["--data-dir", __file__], ["--public-url", "nowhere"], ["--jupyterhub"]],
)
def test_bad_options_get_a_plain_message(options):
    command = [sys.executable, "-m", "legendry", "play", *options]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert refused.returncode
    assert "Traceback" not in refused.stderr


@pytest.mark.slow
def test_stopping_as_soon_as_the_link_is_printed_is_clean(serve):
    server = serve()
    assert (server.stop().count("Traceback"), server.process.returncode) == (0, 0)


@pytest.mark.slow
def test_a_page_that_leaves_while_connecting_is_counted_neither_in_nor_out(serve):
    server, jar = serve(), CookieJar()
    browser = build_opener(HTTPCookieProcessor(jar))
    [id] = re.findall(r'"kernelId": "([\w-]+)"', hosts_page(server.link, browser).read().decode())
    kernel, address = server.kernel_called(id), server.origin.removeprefix("http://")
    handshake = [
        f"GET /api/kernels/{id}/channels?session_id=one HTTP/1.1",
        f"Host: {address}",
        f"Cookie: {'; '.join(f'{cookie.name}={cookie.value}' for cookie in jar)}",
        *("Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"),
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    ]
    for seconds in (0, 0.001, 0.003, 0.01, 0.03):
        with socket.create_connection(address.split(":")) as leaving:
            leaving.sendall("\r\n".join([*handshake, "", ""]).encode())
            time.sleep(seconds)
    time.sleep(1)
    assert kernel.is_running()
    assert json.load(get(f"{server.origin}/api/kernels/{id}", browser))["connections"] == 0
    assert "Traceback" not in server.stop()


def test_a_second_play_on_the_folder_prints_the_first_ones_link(served):
    port = (served.data_dir / "port").read_text()
    command = [sys.executable, "-m", "legendry", "play", "--no-browser"]
    second = subprocess.run(
        [*command, "--data-dir", served.data_dir], capture_output=True, text=True, timeout=60
    )
    assert (second.returncode, served.link in second.stdout) == (0, True)
    assert (served.data_dir / "port").read_text() == port


@pytest.mark.slow
def test_behind_a_proxy_only_our_addresses_are_served_and_links_are_public(serve, new_page):
    options = ["--base-url", "/api/play/", "--public-url", "https://play.example.org/club"]
    server = serve(*options, LEGENDRY_HOST_KEY="the-hosts-own")
    assert server.link.endswith("/api/play/#key=…")
    server.link = server.link.replace("…", "the-hosts-own")
    host, table = new_page(), Table.quick_start("elements", data_dir=server.data_dir)
    sit_at(host, server, table)
    for path in ("voila/files/play.ipynb", "voila/static/voila.js", "voila/render/x", "tree"):
        assert host.request.get(f"{server.origin}/{path}").status == 404
    assert hosts_page(server.link, Host="play.example.org").status == 200

    more(host, "Invite")
    expect(button(host, "Let phones on this Wi-Fi in")).to_have_count(0)
    link = host.get_by_role("link", name="Seat link: Tam").get_attribute("href")
    assert link.startswith("https://play.example.org/club/?table=")
    query, guest = link.partition("?")[2], new_page()
    # A proxy may pass its path on, or swap it for ours. A person may drop the last slash.
    for path in ("/club/", "/api/play/", "/api/play"):
        join(guest, f"{server.origin.removesuffix('/api/play')}{path}?{query}")
        tap(guest, "Sheet")
        guest.wait_for_function("() => [...document.images].some((one) => one.naturalWidth)")
    assert "the-hosts-own" not in server.stop()


@pytest.mark.slow
def test_the_host_always_gets_in_and_a_guest_waits_for_room(serve, page):
    server = serve(LEGENDRY_MOST_PAGES="1")
    table = Table.quick_start("elements", data_dir=server.data_dir)
    with closing(Remote(link_to(server, table, "Tam"))):
        page.goto(link_to(server, table, "Suyin"))
        expect(page.get_by_text("Too many pages are open")).to_be_visible()
        assert {hosts_page(server.link).status for _ in range(MOST_KERNELS + 3)} == {200}
        until(lambda: len(server.kernels()) <= MOST_KERNELS + 1)
    tap(page, "Stand Fast")


@pytest.mark.slow
def test_the_manuals_caddy_snippet_carries_play_and_logs_no_key(serve, new_page, tmp_path):
    port = free_port()
    server = serve("--public-url", f"https://127.0.0.1:{port}")
    table = Table.quick_start("elements", data_dir=server.data_dir)
    host, phone = (new_page(ignore_https_errors=True) for _ in range(2))
    with behind_caddy(port, urlsplit(server.link).port, tmp_path / "caddy") as log:
        hosts = server.link.replace(server.origin, f"https://127.0.0.1:{port}")
        host.goto(f"{hosts}&table={table.id}")
        more(host, "Invite")
        link = host.get_by_role("link", name="Seat link: Tam").get_attribute("href")
        phone.goto(link)
        tap(phone, "Stand Fast", "Roll")
        tap(host, "Story")
        expect(host.get_by_role("status")).to_contain_text("Stand Fast")
        server.stop()
        for page in (host, phone):
            expect(page.get_by_text("Out of touch")).to_be_visible()
        assert [
            page.request.get(page.url, headers={"Referer": page.url}).status
            for page in (host, phone)
        ] == [502, 502]
    logged = log.read_text()
    assert logged.count('"status":502') >= 4
    for address in (hosts, link):
        assert address.rpartition("key=")[2] not in logged
