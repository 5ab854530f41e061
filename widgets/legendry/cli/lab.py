"""`legendry lab`."""

import click

from legendry.cli import options


@click.command()
@options.port
@options.no_browser
@click.option("--proxied", is_flag=True, help="Admit pages from any address, for a reverse proxy.")
def lab(port: int | None, no_browser: bool, proxied: bool) -> None:
    """Serve the odds lab, and print its link."""
    from legendry.lab.serving import serve_lab

    serve_lab(port, open_browser=not no_browser, proxied=proxied)
