"""Running `legendry play` as a person would."""

import os
import re
import signal
import subprocess
import sys

import psutil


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
            cwd=self.data_dir.parent,
            env={**os.environ, **self._variables},
        )
        printed = ""
        while not (link := re.search(r"http://\S+", printed)):
            line = self.process.stdout.readline()
            assert line, f"The server stopped without printing a link:\n{printed}"
            printed += line
        self.link = link[0]
        self.origin = self.link.split("/?")[0]

    def kernels(self):
        """Oldest first, and with the spare."""
        return sorted(psutil.Process(self.process.pid).children(), key=lambda kernel: kernel.pid)

    def kernel_of(self, page):
        id = page.evaluate("jupyterapp.widgetManager.kernel.id")
        [kernel] = [
            k for k in self.kernels() if any(id in c.laddr for c in k.net_connections("unix"))
        ]
        return kernel

    def stop(self, how=signal.SIGINT):
        """Returns the rest of what it printed."""
        self.process.send_signal(how)
        self.process.wait(30)
        with self.process.stdout as printed:
            return printed.read()
