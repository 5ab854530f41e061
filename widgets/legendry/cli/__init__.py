"""The `legendry` command. Each subcommand imports what it needs when it runs."""

import click

from legendry.cli.odds import odds
from legendry.cli.play import play


class PlainErrors(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OSError as error:
            raise click.ClickException(f"{error.strerror}: {error.filename}") from None
        except Exception as error:
            from legendry.rules.refusal import Refusal

            if isinstance(error, Refusal):
                raise click.ClickException(str(error)) from None
            raise


@click.group(cls=PlainErrors, commands=[play, odds])
@click.version_option(package_name="legendry")
def main() -> None:
    """A play companion for Legend of the Elements and Leyenda."""
