"""Voilà, set up to serve the dashboard and nothing else."""

import asyncio
import logging
import os
import re
import signal
import socket
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from jupyter_client.kernelspec import KernelSpecManager
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, GZipContentEncoding
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.tornado.handler import TornadoVoilaHandler

from legendry.hosting.door import Door
from legendry.hosting.page import Page
from legendry.rules.refusal import Refusal
from legendry.table.folder import DATA_DIR_VARIABLE
from legendry.table.keys import SERVED_VARIABLE, host_key, kept_secret
from legendry.words import _

HERE = Path(__file__).parent
LOOPBACK = "127.0.0.1"
FIRST_PORT = 8866
CULL_VARIABLE = "LEGENDRY_CULL_SECONDS"
EXTENSIONS = [
    "anywidget",
    "@voila-dashboards/widgets-manager8",
    "@jupyter-widgets/jupyterlab-manager",
]


def notebook() -> Path:
    """Inside an installed wheel, or else at the root of a checkout."""
    installed = HERE.parent / "notebooks"
    return (installed if installed.is_dir() else HERE.parents[2] / "notebooks") / "play.ipynb"


class ThisPython(KernelSpecManager):
    """Kernels run in the Python that has Legendry, whatever else is installed as `python3`."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class Gzip(GZipContentEncoding):
    GZIP_LEVEL = 4


class WithoutKeys(logging.Formatter):
    """Tornado's error messages quote the address that was asked for."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"key=[\w%-]+", "key=…", super().format(record))


def settings() -> Config:
    cull = int(os.environ.get(CULL_VARIABLE, 120))
    return Config(
        VoilaConfiguration={
            "template": "legendry",
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "extension_allowlist": EXTENSIONS,
            "file_allowlist": [],
            "kernel_spec_manager_class": ThisPython,
        },
        MappingKernelManager={
            "cull_idle_timeout": cull,
            "cull_interval": max(1, cull // 4),
            "cull_connected": False,
        },
        KernelManager={"transport": "ipc" if os.name == "posix" else "tcp"},
    )


def _listen(folder: Path, port: int | None) -> list[socket.socket]:
    """On the port asked for. Otherwise on the last one if it is free, so that links still work."""
    last = folder / "port"
    if port is not None:
        wanted = [port]
    else:
        remembered = last.read_text() if last.exists() else ""
        wanted = [int(remembered) if remembered.isdecimal() else FIRST_PORT, 0]
    for candidate in wanted:
        with suppress(OSError, OverflowError):
            sockets = bind_sockets(candidate, LOOPBACK)
            last.write_text(str(sockets[0].getsockname()[1]))
            return sockets
    raise Refusal(_("Port {port} is not free. Leave out --port to have one found.", port=port))


class Server(Voila):  # type: ignore[misc]
    def __init__(self, folder: Path) -> None:
        super().__init__(config=settings())
        self.folder = folder
        self.notebook_path = str(notebook())
        self.identity_provider_class = Door
        self.cookie_secret = kept_secret(folder, "cookie-secret").encode()
        self.log = logging.getLogger(__name__)
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()

    def application(self) -> Application:
        handlers = [
            (route, Page if handler is TornadoVoilaHandler else handler, *rest)
            for route, handler, *rest in self.init_handlers()
        ]
        return Application(
            handlers,  # type: ignore[arg-type]
            transforms=[Gzip],
            log_function=lambda handler: None,  # An access log would hold the keys.
            **self.settings,
        )

    async def run(self, port: int | None, open_browser: bool) -> None:
        sockets = _listen(self.folder, port)
        stopped = asyncio.Event()
        loop = asyncio.get_running_loop()
        for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopped.set))
        with tempfile.TemporaryDirectory(prefix="legendry-") as self.connection_dir:
            self.settings = self.init_settings()
            server = HTTPServer(self.application())
            server.add_sockets(sockets)
            link = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/?key={host_key(self.folder)}"
            print(_("Legendry is ready. Open this link, and keep it to yourself:"))
            print(f"\n    {link}\n")
            print(
                _("Tables are saved in {folder}. Press Ctrl-C to stop.", folder=self.folder),
                flush=True,
            )
            if open_browser:
                Thread(target=webbrowser.open, args=[link], daemon=True).start()
            await stopped.wait()
            server.stop()
            await self.kernel_manager.shutdown_all(now=True)


def serve(folder: Path, port: int | None, open_browser: bool) -> None:
    """Serve until interrupted. Kernels learn the rest from the environment."""
    os.environ[SERVED_VARIABLE] = "1"
    os.environ[DATA_DIR_VARIABLE] = str(folder)
    paths = [str(HERE / "share"), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    errors = logging.StreamHandler()
    errors.setFormatter(WithoutKeys())
    logging.basicConfig(level=logging.ERROR, handlers=[errors])
    asyncio.run(Server(folder).run(port, open_browser))
