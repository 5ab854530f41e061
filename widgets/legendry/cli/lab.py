"""`legendry lab`."""

from pathlib import Path

import click

from legendry.cli import options


@click.command()
@options.port
@options.no_browser
@click.option("--proxied", is_flag=True, help="Admit pages from any address, for a reverse proxy.")
@options.packs
def lab(port: int | None, no_browser: bool, proxied: bool, packs: tuple[Path, ...]) -> None:
    """Serve the odds lab, and print its link."""
    from legendry.lab.serving import serve_lab

    serve_lab(port, options.items_in(packs), open_browser=not no_browser, proxied=proxied)
