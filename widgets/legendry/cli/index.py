"""`legendry index`."""

import click


@click.command()
def index() -> None:
    """Rebuild the search's index after a change to the rules."""
    from legendry.rules.game import load_game
    from legendry.rules.lookup.shipped import index_file, index_text
    from legendry.rules.registry import GAMES
    from legendry.words import languages

    for game in map(load_game, GAMES):
        for language in languages():
            file = index_file(game, language)
            file.parent.mkdir(exist_ok=True)
            file.write_text(index_text(game, language), "utf-8", newline="\n")
            click.echo(file)
