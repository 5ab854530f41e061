"""`legendry play`: the host's dashboard and the guests' pages, on one port."""

import asyncio
import logging
import os
import re
import signal
import tempfile
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.web import Application, GZipContentEncoding

from legendry.hosting import systems
from legendry.hosting.guests.handlers import routes
from legendry.hosting.guests.house import House
from legendry.hosting.host.dashboard import HostsVoila
from legendry.hosting.host.page import SIGN_IN_VARIABLE
from legendry.hosting.ports import EVERY_INTERFACE, IDLE_SECONDS, LOOPBACK, listen
from legendry.hosting.single_server import note_address, printable
from legendry.hosting.voila_settings import find_our_template
from legendry.hosting.warm_up import warm_up
from legendry.hosting.wifi import Wifi, lan_addresses, links_at
from legendry.table.access.keys import HOSTS_ACCESS
from legendry.table.access.lobby import Lobby, ServerNews
from legendry.table.folder import DATA_DIR_VARIABLE
from legendry.ui.carriers.kernel import GUESTS_VARIABLE, SERVED_VARIABLE
from legendry.ui.shared.visit import Venue, with_key
from legendry.words import _

THREADS = 32


class WithoutKeys(logging.Formatter):
    """Hides keys in the log, since Tornado's errors quote the address that was asked for."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"(?<=[?&])key=[\w%-]+", "key=…", super().format(record))


@dataclass(frozen=True)
class Server:
    folder: Path
    port: int | None
    base_url: str
    public_url: str
    lan: bool
    open_browser: bool
    given_key: str
    """The host's key, if whoever started the server chose one."""
    interface: str = LOOPBACK
    """The interface to listen on, unless `lan` opens them all."""

    def serve(self) -> None:
        """Serve until interrupted. Kernels learn of their server from the environment."""
        variables = {GUESTS_VARIABLE: self.base_url, DATA_DIR_VARIABLE: str(self.folder)}
        os.environ.update({SERVED_VARIABLE: "1", **variables})
        systems.allow_many_sockets()
        find_our_template()
        errors = logging.StreamHandler()
        errors.setFormatter(WithoutKeys())
        logging.basicConfig(level=logging.ERROR, handlers=[errors])
        with (
            tempfile.TemporaryDirectory(
                prefix="legendry-", dir=systems.folder_for_sockets()
            ) as scratch,
            # ZeroMQ needs this kind of loop, which is not the usual one on Windows.
            asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
        ):
            runner.run(self._run(scratch))

    def _announce(self, link: str, news: ServerNews) -> None:
        lines = [
            _("Legendry is ready. Open this link, and keep it to yourself:"),
            f"\n    {link}\n",
        ]
        if news.wifi:
            lines.append(
                _(
                    "Phones can reach it at {address}: press Invite at a table.",
                    address=news.wifi[0],
                )
            )
            lines.append(
                _("This is plain HTTP, with no encryption. Use it only on a network you trust.")
            )
        elif self.lan:
            lines.append(_("This machine seems to be on no network, so phones cannot reach it."))
        lines.append(_("Tables are saved in {folder}. Press Ctrl-C to stop.", folder=self.folder))
        print("\n".join(lines), flush=True)

    async def _run(self, scratch: str) -> None:
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        loop.set_default_executor(ThreadPoolExecutor(THREADS))
        for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopped.set))
        house = House(Venue(self.folder, Lobby(self.folder), guest_path=self.base_url))
        if self.given_key:
            house.keyring.set_key(HOSTS_ACCESS, self.given_key)
        sockets = listen(self.folder, self.port, EVERY_INTERFACE if self.lan else self.interface)
        port = sockets[0].getsockname()[1]
        voila = HostsVoila(house.keyring, self.base_url, scratch)
        voila.kernel_manager.keep_a_spare()
        # A proxy may pass its own path on or take it off, so guests are served under both.
        paths = sorted({self.base_url, urlsplit(self.public_url).path or self.base_url}, key=len)
        application = Application(
            [*voila.routes(), *(route for path in paths[::-1] for route in routes(house, path))],
            transforms=[GZipContentEncoding],
            log_function=lambda handler: None,  # An access log would hold older links' keys.
            **voila.settings,
        )
        server = HTTPServer(
            application, xheaders=True, max_body_size=100_000, idle_connection_timeout=IDLE_SECONDS
        )
        server.add_sockets(sockets)

        news = ServerNews(
            public_url=self.public_url,
            can_open_wifi=not (self.lan or SIGN_IN_VARIABLE in os.environ),
            wifi=links_at(lan_addresses() if self.lan else [], port, self.base_url),
        )
        news.post_in(house.lobby)
        wifi = Wifi(house, port, news)
        house.start(house.watch_for_changes())
        if news.can_open_wifi:
            house.start(wifi.obey_the_host())
        address = f"http://{LOOPBACK}:{port}{self.base_url}"
        note_address(self.folder, address)
        link = with_key(address, house.keyring.key(HOSTS_ACCESS))
        self._announce(printable(link, self.given_key), news)
        house.start(asyncio.to_thread(warm_up))
        if self.open_browser:
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        await stopped.wait()
        server.stop()
        await wifi.close()
        await house.close()
        await voila.kernel_manager.close()
        voila.lab.close()
