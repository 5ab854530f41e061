"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from legendry.rules.shelf import Item

FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

data_dir = click.option(
    "--data-dir", type=FOLDER, help="Where tables are kept, if not in your own data folder."
)
port = click.option("--port", type=click.IntRange(0, 65535), help="By default, one that is free.")
no_browser = click.option("--no-browser", is_flag=True, help="Print the link without opening it.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
packs = click.option(
    "--pack",
    "packs",
    type=EXISTING_FILE,
    multiple=True,
    help="A pack whose playbooks are compared too. Repeat it for several.",
)


def items_in(files: Iterable[Path]) -> "dict[str, list[Item]]":
    """What some packs hold, by game. A later item replaces an earlier one of the same name."""
    from legendry.rules.packs.problems import BadPack
    from legendry.rules.packs.reading import read_file
    from legendry.rules.shelf import not_replaced_by

    found: dict[str, list[Item]] = {}
    for file in files:
        try:
            for game, items in read_file(file).items():
                found[game] = [*not_replaced_by(items, found.get(game, ())), *items]
        except BadPack as bad:
            raise click.ClickException(str(bad)) from None
    return found
