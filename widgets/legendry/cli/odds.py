"""`legendry odds`, which has a subcommand for each game."""

import click

from legendry.rules.registry import GAMES, part_of


@click.group(commands=[part_of(game, "cli", click.Command) for game in GAMES])
def odds() -> None:
    """Exact chances, from the functions that resolve real rolls."""
