"""Voilà, set up to serve the dashboard and nothing else."""

import asyncio
import logging
import os
import re
import signal
import tempfile
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any

import nbformat
from jinja2 import DictLoader, Environment, FileSystemLoader
from jupyter_client.kernelspec import KernelSpecManager
from tornado.httpserver import HTTPServer
from tornado.web import Application, GZipContentEncoding
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from legendry.hosting.channel import Socket
from legendry.hosting.door import Door
from legendry.hosting.front_end import FrontEnd, FrontEndFile
from legendry.hosting.kernels import Kernels
from legendry.hosting.page import Page
from legendry.hosting.ports import EVERY_INTERFACE, LOOPBACK, lan_addresses, listen
from legendry.hosting.voila_settings import SETTINGS, find_our_template, notebook
from legendry.table.folder import DATA_DIR_VARIABLE
from legendry.table.keys import COOKIE_SECRET, HOSTS_PLACE, SERVED_VARIABLE, Keyring
from legendry.ui.bell import BELLS_VARIABLE
from legendry.ui.visit import LAN_VARIABLE
from legendry.words import _

CULL_VARIABLE = "LEGENDRY_CULL_SECONDS"
HOST_KEY_VARIABLE = "LEGENDRY_HOST_KEY"
PING_SECONDS = 10


class ThisPython(KernelSpecManager):
    """Kernels run in the Python that has Legendry, whatever else is installed as `python3`."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class WithoutKeys(logging.Formatter):
    """Tornado's error messages quote the address that was asked for."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"key=[\w%-]+", "key=…", super().format(record))


def _config() -> Config:
    cull = int(os.environ.get(CULL_VARIABLE, 120))
    return Config(
        VoilaConfiguration={
            **SETTINGS,
            "kernel_spec_manager_class": ThisPython,
            "multi_kernel_manager_class": Kernels,
        },
        MappingKernelManager={
            "cull_idle_timeout": cull,
            "cull_interval": max(1, cull // 4),
            "cull_connected": False,
            "buffer_offline_messages": False,  # A page that comes back asks to be repainted.
        },
        # The stream of a busy table or a large download is not runaway output.
        ZMQChannelsWebsocketConnection={"limit_rate": False},
        KernelRestarter={"restart_limit": 0},  # A page whose kernel dies reloads for a new one.
        KernelManager={"transport": "ipc" if os.name == "posix" else "tcp"},
    )


class Server(Voila):  # type: ignore[misc]
    def __init__(self, folder: Path, base_url: str) -> None:
        super().__init__(config=_config())
        self.folder = folder
        self.base_url = base_url
        self.keyring = Keyring(folder)
        if key := os.environ.pop(HOST_KEY_VARIABLE, ""):
            self.keyring.set_key(HOSTS_PLACE, key)
        self.notebook_path = str(notebook())
        self.identity_provider_class = Door
        self.cookie_secret = self.keyring.key(COOKIE_SECRET).encode()
        self.log = logging.getLogger(__name__)
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()

    def application(self) -> Application:
        settings = self.init_settings()
        # Jupyter's own error pages need files that Voilà does not serve.
        settings["jinja2_env"] = Environment(loader=DictLoader({"error.html": "{{ status_code }}"}))
        config = get_page_config(self.base_url, settings, self.log, self.voila_configuration)
        front_end = FrontEnd(self.static_paths, self.labextensions_path, config)
        page = {
            "keyring": self.keyring,
            "templates": Environment(
                loader=FileSystemLoader(self.template_paths), enable_async=True
            ),
            "notebook": nbformat.read(self.notebook_path, 4),
            "config": {**config, **front_end.addresses(self.base_url)},
        }
        handlers: list[Any] = [
            *(
                (route, Socket if route.endswith("/channels") else handler, *options)
                for route, handler, *options in self.init_handlers()
                if "/api/" in route
            ),
            (
                f"{self.base_url}front-end/{front_end.stamp}/(.*)",
                FrontEndFile,
                {"front_end": front_end},
            ),
            (f"{self.base_url}?(.*)", Page, page),
        ]
        return Application(
            handlers,
            transforms=[GZipContentEncoding],
            log_function=lambda handler: None,  # An access log would hold the keys.
            websocket_compression_options={"compression_level": 1},
            ws_ping_interval=PING_SECONDS * 1000,
            ws_ping_timeout=3 * PING_SECONDS * 1000,
            **settings,
        )

    def announce(self, port: int, lan: bool) -> str:
        link = f"http://{LOOPBACK}:{port}{self.base_url}?key={self.keyring.key(HOSTS_PLACE)}"
        lines = [
            _("Legendry is ready. Open this link, and keep it to yourself:"),
            f"\n    {link}\n",
        ]
        if lan and (addresses := lan_addresses()):
            os.environ[LAN_VARIABLE] = f"http://{addresses[0]}:{port}{self.base_url}"
            lines.append(
                _(
                    "Phones can reach it at {address}: press Invite at a table.",
                    address=addresses[0],
                )
            )
            lines.append(
                _("This is plain HTTP, with no encryption. Use it only on a network you trust.")
            )
        elif lan:
            lines.append(_("This machine seems to be on no network, so phones cannot reach it."))
        lines.append(_("Tables are saved in {folder}. Press Ctrl-C to stop.", folder=self.folder))
        print("\n".join(lines), flush=True)
        return link

    async def run(self, port: int | None, lan: bool, open_browser: bool) -> None:
        sockets = listen(self.folder, port, EVERY_INTERFACE if lan else LOOPBACK)
        stopped = asyncio.Event()
        loop = asyncio.get_running_loop()
        for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopped.set))
        # The kernels' sockets go here, and a socket's path is limited to about 100 characters.
        short = "/tmp" if os.name == "posix" else None
        with tempfile.TemporaryDirectory(prefix="legendry-", dir=short) as self.connection_dir:
            if os.name == "posix":
                os.environ[BELLS_VARIABLE] = self.connection_dir
            server = HTTPServer(self.application(), xheaders=True)
            server.add_sockets(sockets)
            link = self.announce(sockets[0].getsockname()[1], lan)
            self.kernel_manager.keep_a_spare()
            if open_browser:
                Thread(target=webbrowser.open, args=[link], daemon=True).start()
            await stopped.wait()
            server.stop()
            await self.kernel_manager.close()


def serve(folder: Path, port: int | None, base_url: str, *, lan: bool, open_browser: bool) -> None:
    """Serve until interrupted. Kernels learn the rest from the environment."""
    os.environ[SERVED_VARIABLE] = "1"
    os.environ[DATA_DIR_VARIABLE] = str(folder)
    find_our_template()
    errors = logging.StreamHandler()
    errors.setFormatter(WithoutKeys())
    logging.basicConfig(level=logging.ERROR, handlers=[errors])
    base_url = f"/{base_url.strip('/')}/".replace("//", "/")
    asyncio.run(Server(folder, base_url).run(port, lan, open_browser))
