"""`legendry tables`, `legendry export` and `legendry import`."""

import json
import sys
from pathlib import Path

import click

from legendry.cli import options
from legendry.words import printable


@click.command()
@options.as_json
@options.data_dir
def tables(as_json: bool, data_dir: Path | None) -> None:
    """List the saved tables, the most lately played first."""
    from legendry.table.folder import saved_tables

    rows = [
        {
            "id": table.id,
            "title": str(table.title),
            "game": table.cover.id if table.cover else None,
            "draft": table.is_draft,
            "entries": table.entries,
            "played": table.played.isoformat(timespec="seconds"),
            "problem": table.problem or None,
        }
        for table in saved_tables(data_dir)
    ]
    if as_json:
        click.echo(json.dumps(rows))
        return
    for row in rows:
        title = printable(row["problem"] or row["title"]) + (" (draft)" if row["draft"] else "")
        click.echo(f"{row['id']}  {str(row['played'])[:10]}  {row['game'] or '':<8}  {title}")
    if not rows:
        click.echo("There are no saved tables yet.")


@click.command()
@click.argument("table", metavar="ID")
@click.option("--out", type=options.FILE, required=True)
@options.data_dir
def export(table: str, out: Path, data_dir: Path | None) -> None:
    """Write a whole table, secrets included, as one save file."""
    from legendry.table import Table
    from legendry.table.saves import export_save, is_save

    if out.exists() and out.stat().st_size and not is_save(out):
        raise click.ClickException(f"{out} is not a save, so it has been left as it is.")
    export_save(Table.read(table, data_dir=data_dir), out)


@click.command("import")
@click.argument("file", type=options.EXISTING_FILE)
@options.data_dir
def import_(file: Path, data_dir: Path | None) -> None:
    """Add a save to your tables, and print its id. Nothing is overwritten."""
    from legendry.table.saves import import_save

    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        table = import_save(file, data_dir, lambda done: bar.update(round(done * 100) - bar.pos))
    click.echo(f"{table.id}  {printable(table.title)}")
