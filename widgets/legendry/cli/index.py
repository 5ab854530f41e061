"""`legendry index`."""

import click


@click.command()
def index() -> None:
    """Rebuild the search's index, and the shelf of stories."""
    from legendry.rules.game import load_game
    from legendry.rules.lookup.shipped import (
        help_index_file,
        help_index_text,
        index_file,
        index_text,
    )
    from legendry.rules.packs.story.building import built_files
    from legendry.rules.registry import GAMES
    from legendry.words import languages

    texts = built_files()
    for language in languages():
        games = map(load_game, GAMES)
        texts |= {index_file(game, language): index_text(game, language) for game in games}
        texts[help_index_file(language)] = help_index_text(language)
    for file, text in texts.items():
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, "utf-8", newline="\n")
        click.echo(file)
