"""Every command, and how a refusal is printed."""

import click

from legendry.cli import catalogue, chronicle, index, lab, odds, packs, play, saves, site
from legendry.rules.refusal import Refusal

COMMANDS = [
    catalogue.catalogue,
    chronicle.chronicle,
    chronicle.sheets,
    index.index,
    lab.lab,
    odds.odds,
    packs.check,
    packs.new,
    packs.schema,
    play.play,
    saves.export,
    saves.import_,
    saves.tables,
    site.site,
]


class PlainErrors(click.Group):
    """Prints a refusal or a file error as one line, with no traceback."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OSError as error:
            raise click.ClickException(f"{error.strerror}: {error.filename}") from None
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None


@click.group(cls=PlainErrors, commands=COMMANDS)
@click.version_option(package_name="legendry")
def main() -> None:
    """A play companion for tabletop story games."""
