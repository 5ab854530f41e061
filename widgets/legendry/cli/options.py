"""Options that several commands share."""

from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

data_dir = click.option(
    "--data-dir", type=FOLDER, help="Where tables are kept, if not in your own data folder."
)
port = click.option("--port", type=click.IntRange(0, 65535), help="By default, one that is free.")
no_browser = click.option("--no-browser", is_flag=True, help="Print the link without opening it.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
