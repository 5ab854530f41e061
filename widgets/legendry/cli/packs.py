"""`legendry new`, `legendry check` and `legendry schema`."""

import json
import sys
from io import TextIOWrapper
from pathlib import Path

import click

from legendry.cli import options
from legendry.words import printable


@click.command()
@click.argument("kind", metavar="playbook|scenario|adventure")
@click.argument("file", type=click.Path(path_type=Path))
def new(kind: str, file: Path) -> None:
    """Start a pack: write a commented example to type over.

    Nothing is overwritten.
    """
    from legendry.rules.packs.formats import ADVENTURE_STARTER, formats

    starters = {one.noun: one.starter for one in formats()} | {"adventure": ADVENTURE_STARTER}
    starter = starters[click.Choice(starters, case_sensitive=False).convert(kind, None, None)]
    try:
        with file.open("xb") as pack:
            pack.write(starter.read_bytes())
    except FileExistsError:
        raise click.ClickException(
            f"{file} is already there, and has been left as it is."
        ) from None
    click.echo(f"Wrote {file}. Edit it, then try it with `legendry check`.")


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.EXISTING_FILE)
def check(files: tuple[Path, ...]) -> None:
    """Sum up what a pack holds, or list every mistake in it."""
    from legendry.rules.packs.problems import BadPack
    from legendry.rules.packs.reading import read_whole_file
    from legendry.rules.packs.story.summary import gist
    from legendry.rules.registry import cover_of

    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows code page may lack a name's letters.
    failed = False
    for file in files:
        try:
            pack = read_whole_file(file)
        except BadPack as bad:
            click.echo(bad, err=True)
            failed = True
            continue
        for game, items in pack.items.items():
            click.echo(f"{file} is ready for {cover_of(game).name}.")
            for item in items:
                click.echo(printable(f"  {item.name}: {item.gist()}"))
                parts = [str(part.name) for part in item.passages()][1:]
                if parts:
                    click.echo(printable(f"    {'; '.join(parts)}"))
        for adventure in pack.adventures:
            click.echo(f"{file} has an adventure that is ready to load.")
            click.echo(printable(f"  {adventure.name}: {gist(adventure)}"))
    if failed:
        raise click.exceptions.Exit(1)


@click.command()
def schema() -> None:
    """Print the JSON Schema by which an editor checks a pack."""
    from legendry.rules.packs.reading import json_schema

    click.echo(json.dumps(json_schema(), indent=2))
