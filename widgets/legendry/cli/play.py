import re
import webbrowser
from pathlib import Path

import click

from legendry.cli import options
from legendry.words import _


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
def play(
    port: int | None,
    no_browser: bool,
    data_dir: Path | None,
    lan: bool,
    base_url: str,
    public_url: str,
) -> None:
    """Serve the dashboard, and print the host's link."""
    from legendry.hosting.running import running_link
    from legendry.table import data_folder

    folder, base_url = data_folder(data_dir), f"/{base_url.strip('/')}/".replace("//", "/")
    if public_url.count("/") == 3:  # With no path of its own, it leads to the server's root.
        public_url += base_url[1:]
    with running_link(folder) as link:
        if not link:
            from legendry.hosting.server import Server

            Server(folder, port, base_url, public_url, lan, not no_browser).serve()
            return
        click.echo(_("Legendry is running already. Open this link, and keep it to yourself:"))
        click.echo(f"\n    {link}\n")
        if not no_browser:
            webbrowser.open(link)
