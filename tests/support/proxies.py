"""Real proxies in front of a server of the test's own, on loopback."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support.jupyter import answers, free_port, until

HOSTING_PAGE = Path(__file__).parents[2] / "site/docs/manual/hosting.md"


@contextmanager
def running(command, ports, log, **options):
    with log.open("w") as printed:
        process = subprocess.Popen(command, stdout=printed, stderr=printed, **options)
    try:
        until(lambda: process.poll() is not None or all(map(answers, ports)))
        assert process.poll() is None, log.read_text()
        yield
    finally:
        process.terminate()
        process.wait(60)


@pytest.fixture(scope="session")
def hubs_proxy(tmp_path_factory):
    """The program that JupyterHub and Binder put in front of each server."""
    folder = tmp_path_factory.mktemp("proxy")
    install = ["npm", "install", "--silent", "--prefix", folder, "configurable-http-proxy"]
    subprocess.run(install, check=True)
    return folder / "node_modules/.bin/configurable-http-proxy"


@contextmanager
def behind_the_hubs_proxy(program, address, log):
    """Yields the address at which it offers that one."""
    port, target = free_port(), urlsplit(address)
    command = [program, "--ip=127.0.0.1", f"--port={port}", f"--api-port={free_port()}"]
    command += ["--api-ip=127.0.0.1", f"--default-target=http://{target.netloc}"]
    with running(command, [port], log):
        yield f"http://127.0.0.1:{port}{target.path}"


@contextmanager
def behind_caddy(port, own_port, home):
    """The manual's snippet, moved to loopback and kept away from the system's certificates."""
    if not shutil.which("caddy"):
        pytest.skip("It needs Debian's caddy")
    [snippet] = re.findall(r"```caddyfile\n(.*?)```", HOSTING_PAGE.read_text("utf-8"), re.DOTALL)
    local = "admin off\nskip_install_trust\nlocal_certs\nauto_https disable_redirects"
    snippet = snippet.replace("{", f"{{\n{local}\ndefault_bind 127.0.0.1\n", 1)
    snippet = snippet.replace("play.example.org", f"127.0.0.1:{port}")
    home.mkdir()
    (home / "Caddyfile").write_text(snippet.replace(":8866", f":{own_port}"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))
    with running(["caddy", "run"], [port], home / "log", cwd=home, env={**os.environ, **homes}):
        until(lambda: "certificate obtained" in (home / "log").read_text())
        yield home / "log"
