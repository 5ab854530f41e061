"""`legendry chronicle` and `legendry sheets`."""

from collections.abc import Iterator
from pathlib import Path

import click

from legendry.cli import options
from legendry.words import SOURCE_LANGUAGE, printable

language_option = click.option(
    "--language", default=SOURCE_LANGUAGE, help="Such as es. By default, English."
)


def _check_language(language: str) -> None:
    from legendry.words import languages

    if language not in languages():
        known = ", ".join(languages())
        raise click.UsageError(f"--language is one of {known}, not {printable(language)}.")


def _write_or_print(pieces: Iterator[str], out: Path | None) -> None:
    from legendry.chronicle.files import write

    if out:
        write(out, pieces)
        return
    for piece in pieces:
        click.echo(piece.encode(errors="replace"), nl=False)


@click.command()
@click.argument("table", metavar="ID")
@click.option("--out", type=options.FILE, help="By default, it is printed.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "html"], case_sensitive=False),
    help="By default Markdown, unless --out ends in .html.",
)
@click.option("--secrets", is_flag=True, help="Include what only the host may see.")
@language_option
@options.data_dir
def chronicle(
    table: str,
    out: Path | None,
    form: str | None,
    secrets: bool,
    language: str,
    data_dir: Path | None,
) -> None:
    """Retell a table's play as a story, in Markdown or HTML."""
    from legendry.chronicle import as_html, as_markdown
    from legendry.table import Table

    _check_language(language)
    is_html = form == "html" if form else out and out.suffix.lower() in (".html", ".htm")
    retell = as_html if is_html else as_markdown
    _write_or_print(
        retell(Table.read(table, data_dir=data_dir), secrets=secrets, language=language), out
    )


@click.command()
@click.argument("table", metavar="[ID]", required=False)
@click.option("--blank", metavar="GAME", help="An empty sheet for that game.")
@click.option("--out", type=options.FILE, required=True, help="The HTML file to write.")
@language_option
@options.data_dir
def sheets(
    table: str | None, blank: str | None, out: Path, language: str, data_dir: Path | None
) -> None:
    """Write a table's character sheets, or a blank one, to print."""
    from legendry.chronicle import character_sheets
    from legendry.table import Table

    if bool(table) == bool(blank):
        raise click.UsageError("Give either a table's ID or --blank.")
    _check_language(language)
    source = Table.read(table, data_dir=data_dir) if table else Table.empty(str(blank))
    _write_or_print(character_sheets(source, blank=not table, language=language), out)
