"""The `legendry` command. Each module here adds its own, and imports what they need as they run."""

import pkgutil
from importlib import import_module

import click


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


@click.group(cls=PlainErrors)
@click.version_option(package_name="legendry")
def main() -> None:
    """A play companion for Legend of the Elements and Leyenda."""


for module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
