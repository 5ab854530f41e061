"""`legendry play`."""

import os
import re
import webbrowser
from pathlib import Path
from urllib.parse import urlsplit

import click

from legendry.cli import options
from legendry.words import _

HOST_KEY_VARIABLE = "LEGENDRY_HOST_KEY"
HUB_VARIABLE = "JUPYTERHUB_SERVICE_URL"


def _web_address(context: click.Context, option: click.Parameter, address: str) -> str:
    if address and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%@/-]*)?", address):
        raise click.BadParameter(_("Give a whole address, such as https://play.example.org"))
    return address and f"{address.rstrip('/')}/"


@click.command()
@options.port
@options.no_browser
@options.data_dir
@click.option(
    "--lan", is_flag=True, help="Listen on every network from the start, over plain HTTP."
)
@click.option("--base-url", default="/", help="The path under which a reverse proxy serves it.")
@click.option(
    "--public-url",
    default="",
    callback=_web_address,
    metavar="URL",
    help="The address at which a tunnel or proxy offers it, for the guests' links.",
)
@click.option("--jupyterhub", is_flag=True, help="Listen where JupyterHub's spawner says to.")
def play(
    port: int | None,
    no_browser: bool,
    data_dir: Path | None,
    lan: bool,
    base_url: str,
    public_url: str,
    jupyterhub: bool,
) -> None:
    """Serve the dashboard, and print the host's link."""
    from legendry.hosting.ports import LOOPBACK
    from legendry.hosting.single_server import printable, running_link
    from legendry.table import data_folder

    interface, key = LOOPBACK, os.environ.pop(HOST_KEY_VARIABLE, "")
    if jupyterhub:
        if HUB_VARIABLE not in os.environ:
            raise click.UsageError(_("--jupyterhub is for a server that JupyterHub starts."))
        asked = urlsplit(os.environ[HUB_VARIABLE])
        interface, port, base_url = asked.hostname or LOOPBACK, asked.port, asked.path
    folder, base_url = data_folder(data_dir), f"/{base_url.strip('/')}/".replace("//", "/")
    if public_url.count("/") == 3:  # An address with no path gets the base URL's.
        public_url += base_url[1:]
    with running_link(folder) as link:
        if not link:
            from legendry.hosting.server import Server

            Server(folder, port, base_url, public_url, lan, not no_browser, key, interface).serve()
            return
        click.echo(_("Legendry is running already. Open this link, and keep it to yourself:"))
        click.echo(f"\n    {printable(link, key)}\n")
        if not no_browser:
            webbrowser.open(link)
