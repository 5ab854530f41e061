"""The odds lab, started when a host at this computer first asks for it."""

import asyncio
import re
import subprocess
import sys
from threading import Lock

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError

from legendry.hosting.plain_pages import turned_away

LAB_PATH = "odds-lab/"


class Lab:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._link = ""
        self._starting = Lock()

    def link(self) -> str:
        """Start the lab unless it is running, and return its link, or nothing if it failed."""
        with self._starting:
            if self._process is None or self._process.poll() is not None:
                command = [sys.executable, "-m", "legendry", "lab", "--no-browser"]
                self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
                assert self._process.stdout
                self._link = "".join(re.findall(r"http://\S+", self._process.stdout.readline()))
            return self._link

    def close(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.communicate()


class LabRedirect(JupyterHandler):
    """Sends the host on to the lab's own server."""

    def initialize(self, lab: Lab) -> None:
        self._lab = lab

    @allow_unauthenticated  # There is no login page to send anyone to.
    async def get(self) -> None:
        if not self.current_user:
            raise HTTPError(403)
        if not (link := await asyncio.to_thread(self._lab.link)):
            raise HTTPError(500)
        self.redirect(f"{link}?{self.request.query}")

    def write_error(self, status_code: int, **kwargs: object) -> None:
        self.finish(turned_away(status_code, self))
