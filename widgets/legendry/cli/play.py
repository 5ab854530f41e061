from pathlib import Path

import click

from legendry.cli import options


@click.command()
@options.port
@options.no_browser
@options.data_dir
@click.option("--lan", is_flag=True, help="Let phones on this network join, over plain HTTP.")
@click.option("--base-url", default="/", help="The path under which a reverse proxy serves it.")
def play(
    port: int | None, no_browser: bool, data_dir: Path | None, lan: bool, base_url: str
) -> None:
    """Serve the dashboard, and print the host's link."""
    from legendry.hosting.forking import warm_up
    from legendry.hosting.unneeded import leave_out_the_unneeded

    warm_up()  # It loads on another core while this process loads Voilà.
    leave_out_the_unneeded()
    from legendry.hosting.server import serve
    from legendry.table import data_folder

    serve(data_folder(data_dir), port, base_url, lan=lan, open_browser=not no_browser)
