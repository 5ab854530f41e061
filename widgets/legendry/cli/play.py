from pathlib import Path

from legendry.cli import main, options


@main.command()
@options.port
@options.no_browser
@options.data_dir
def play(port: int | None, no_browser: bool, data_dir: Path | None) -> None:
    """Serve the dashboard, and print the host's link."""
    from legendry.hosting.server import serve
    from legendry.table import data_folder

    serve(data_folder(data_dir), port, open_browser=not no_browser)
