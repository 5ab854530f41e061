"""`legendry site build` and `legendry site serve`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from legendry.cli import options

if TYPE_CHECKING:
    from legendry.reference.building import AddPlay

pack_option = click.option(
    "--pack",
    "packs",
    type=options.EXISTING_FILE,
    multiple=True,
    help="Add a pack of your own, for a private site. May be given several times.",
)

play_option = click.option(
    "--with-play",
    is_flag=True,
    help="Add play/, where people play and learn with no server. It needs Node.js, and the "
    "network the first time.",
)


@click.group()
def site() -> None:
    """The rules and the manual, as a website."""


def command_help(
    command: click.Command, name: str = "legendry", parent: click.Context | None = None
) -> Iterator[tuple[str, str]]:
    """Each command as it is typed, with what its `--help` prints."""
    context = click.Context(command, parent, name, terminal_width=78)
    yield context.command_path, command.get_help(context)
    if isinstance(command, click.Group):
        for name, subcommand in sorted(command.commands.items()):
            if not subcommand.hidden:
                yield from command_help(subcommand, name, context)


def _all_help() -> dict[str, str]:
    return dict(command_help(click.get_current_context().find_root().command))


def _play_builder(wanted: bool) -> "AddPlay | None":
    if not wanted:
        return None
    from legendry.hosting.static.building import add_play
    from legendry.hosting.static.staging import libraries

    libraries()  # Fails now if a tool is missing, before the long build starts.
    return add_play


@site.command()
@click.option(
    "--out",
    type=options.FOLDER,
    required=True,
    help="A new or empty folder, or an earlier build to replace.",
)
@pack_option
@play_option
@click.option(
    "--repository",
    metavar="ADDRESS",
    help="The repository's public address, for the Binder buttons. By default it is the git "
    "remote origin, if that is on a public forge. An empty address leaves the buttons out.",
)
def build(out: Path, packs: tuple[Path, ...], with_play: bool, repository: str | None) -> None:
    """Build the website in every language, checking every link."""
    from legendry.reference.building import build_site

    build_site(out, _all_help(), packs=packs, address=repository, add_play=_play_builder(with_play))
    click.echo(f"The site is in {out}. Its search needs a web server: see `legendry site serve`.")


@site.command()
@options.port
@options.no_browser
@pack_option
@play_option
def serve(port: int | None, no_browser: bool, packs: tuple[Path, ...], with_play: bool) -> None:
    """Build the website and show it on this machine."""
    from legendry.reference.serving import serve_site

    serve_site(
        _all_help(), packs, port, open_browser=not no_browser, add_play=_play_builder(with_play)
    )
