"""Running `legendry play` as a person would."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlencode, urlsplit
from urllib.request import Request, build_opener

import psutil


def key_in(link):
    parts = urlsplit(link)
    return parse_qs(f"{parts.query}&{parts.fragment}").get("key", [""])[-1]


def get(address, opener=None, data=None, **headers):
    """The answer, whatever its status."""
    try:
        return (opener or build_opener()).open(Request(address, data, headers), timeout=60)
    except HTTPError as error:
        return error


def hosts_page(link, opener=None, **headers):
    """Post the link's key, as the page at that link does."""
    return get(link, opener, urlencode({"key": key_in(link)}).encode(), **headers)


def as_if_on(system):
    """A command for `Served` that takes another system's branches."""
    start = "from legendry.cli.main import main; main()"
    forced = f"from legendry.hosting import systems; systems.SYSTEM = {system!r}; {start}"
    return sys.executable, "-c", forced


class Served:
    def __init__(self, data_dir, *options, command=(sys.executable, "-m", "legendry"), **variables):
        self.data_dir = data_dir
        self._command = [*command, "play", "--no-browser", "--data-dir", str(data_dir), *options]
        self._variables = variables
        self.start()
        if "--port" in options:  # A restart has to find its last port by itself.
            del self._command[(place := self._command.index("--port")) : place + 2]

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            cwd=self.data_dir.parent,
            env={**os.environ, **self._variables},
        )
        printed = ""
        while not (link := re.search(r"http://\S+", printed)):
            line = self.process.stdout.readline()
            assert line, f"The server stopped without printing a link:\n{printed}"
            printed += line
        self.link = link[0]
        self.origin = self.link.split("/#")[0]

    def _sockets_by_kernel(self):
        found = {}
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                paths = [one.laddr for one in child.net_connections("unix")]
                found[child] = [path for path in paths if "kernel-" in path]
        return {kernel: paths for kernel, paths in found.items() if paths}

    def kernels(self):
        """Oldest first, and with the spare."""
        return sorted(self._sockets_by_kernel(), key=lambda kernel: kernel.pid)

    def kernel_called(self, id):
        [kernel] = [one for one, paths in self._sockets_by_kernel().items() if id in paths[0]]
        return kernel

    def kernel_of(self, page):
        return self.kernel_called(page.evaluate("legendryKernel().id"))

    def stop(self, how=signal.SIGINT):
        """Returns the rest of what it printed."""
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else how)
        self.process.wait(30)
        with self.process.stdout as printed:
            return printed.read()
