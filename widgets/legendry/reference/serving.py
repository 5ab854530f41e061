"""Show a fresh build on this machine alone."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from legendry.reference.building import AddPlay, build_site
from legendry.serving import port_not_free, until_stopped
from legendry.words import _


class _Files(SimpleHTTPRequestHandler):
    # Windows' registry may say otherwise, and a browser then refuses to run them.
    extensions_map = {**SimpleHTTPRequestHandler.extensions_map, ".js": "text/javascript"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reader has moved on before the page finished loading.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are of no interest to a reader."""


def file_server(folder: Path, port: int | None = None) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port or 0), partial(_Files, directory=folder))
    except OSError:
        raise port_not_free(port) from None


def serve_site(
    command_help: Mapping[str, str],
    packs: Sequence[Path],
    port: int | None,
    *,
    open_browser: bool,
    add_play: AddPlay | None = None,
) -> None:
    with TemporaryDirectory() as folder, file_server(Path(folder), port) as server:
        build_site(Path(folder), command_help, packs=packs, add_play=add_play)
        link = f"http://127.0.0.1:{server.server_port}/"
        news = _("The rules are at {link}\nPress Ctrl+C to stop.", link=link)
        until_stopped(server.serve_forever, news, link, open_browser=open_browser)
