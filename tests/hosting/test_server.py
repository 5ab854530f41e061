import gzip
import json
import re
import socket
import subprocess
import sys
import time
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, Request, build_opener

import psutil
import pytest

from tests.support.browsing import button
from tests.support.jupyter import until


def get(address, opener=None, **headers):
    try:
        return (opener or build_opener()).open(Request(address, headers=headers), timeout=60)
    except HTTPError as error:
        return error


def test_only_the_key_opens_the_page_and_only_on_loopback(serve):
    server = serve()
    spare = until(server.kernels)
    for query in ("", "?key=", "?key=wrong", "?key=%C3%B1", "?token=x"):
        answer = get(f"{server.origin}/{query}")
        assert (answer.status, b"needs the whole link" in answer.read()) == (403, True)
    assert server.kernels() == spare

    browser = build_opener(HTTPCookieProcessor(CookieJar()))
    answer = get(server.link, browser, **{"Accept-Encoding": "gzip"})
    [kernel] = re.findall(r'"kernelId": "([\w-]+)"', gzip.decompress(answer.read()).decode())
    assert get(f"{server.origin}/api/kernels/{kernel}", browser).status == 200
    assert get(f"{server.origin}/api/kernels/{kernel}").status == 403
    assert get(f"{server.origin}/", browser).status == 403, "a cookie is not a key"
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
        assert get(server.origin).status == 403
        command = [sys.executable, "-m", "legendry", "play", "--port", str(port)]
        refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert f"Port {port} is not free" in refused.stderr


def test_kernels_go_with_their_pages_and_a_quiet_page_keeps_its_own(serve, page):
    server = serve(LEGENDRY_CULL_SECONDS="6")
    for _ in range(3):
        page.goto(server.link)
        button(page, "Play Leyenda").wait_for()
    button(page, "Play Leyenda").click(trial=True)
    kept = server.kernel_of(page)
    get(server.link).read()  # A tab that was killed before it could say goodbye.
    until(lambda: len(server.kernels()) >= 3)
    until(lambda: len(server.kernels()) == 2)  # The page's own, and a spare.
    assert kept in server.kernels()


def test_kernels_do_not_outlive_a_killed_server(serve):
    server = serve()
    get(server.link).read()
    family = psutil.Process(server.process.pid).children(recursive=True)
    server.process.kill()
    until(lambda: not any(one.is_running() and one.status() != "zombie" for one in family))


@pytest.mark.parametrize("options", [["--port", "-1"], ["--data-dir", __file__]])
def test_bad_options_get_a_plain_message(options):
    command = [sys.executable, "-m", "legendry", "play", *options]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert refused.returncode
    assert "Traceback" not in refused.stderr


def test_stopping_as_soon_as_the_link_is_printed_is_clean(serve):
    server = serve()
    assert (server.stop().count("Traceback"), server.process.returncode) == (0, 0)


def test_a_page_that_leaves_while_connecting_is_counted_neither_in_nor_out(serve):
    server, jar = serve(), CookieJar()
    browser = build_opener(HTTPCookieProcessor(jar))
    [id] = re.findall(r'"kernelId": "([\w-]+)"', get(server.link, browser).read().decode())
    kernel, address = server.kernels()[0], server.origin.removeprefix("http://")
    handshake = [
        f"GET /api/kernels/{id}/channels?session_id=one HTTP/1.1",
        f"Host: {address}",
        f"Cookie: {'; '.join(f'{cookie.name}={cookie.value}' for cookie in jar)}",
        *("Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"),
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    ]
    kernel.suspend()
    with socket.create_connection(address.split(":")) as leaving:
        leaving.sendall("\r\n".join([*handshake, "", ""]).encode())
        time.sleep(1)
    time.sleep(1)
    kernel.resume()
    assert json.load(get(f"{server.origin}/api/kernels/{id}", browser))["connections"] == 0
    assert "Traceback" not in server.stop()
