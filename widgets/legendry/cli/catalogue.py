"""`legendry catalogue`."""

import click


def shipped_content() -> dict[str, object]:
    """The loaded YAML for each `.po` file. A file's name is also that of the folders it covers."""
    from legendry import lessons
    from legendry.look.pictures import part_labels
    from legendry.reference.guide import reference_of
    from legendry.rules.game import load_game
    from legendry.rules.lookup.aliases import shipped_aliases
    from legendry.rules.lookup.help import help_topics
    from legendry.rules.registry import GAMES
    from legendry.table.old_formats import old_formats

    references = [(reference_of(game).guide, reference_of(game).examples) for game in GAMES]
    return {
        "lessons": lessons.wording(),
        "reference": [references, [shipped_aliases(game) for game in GAMES]],
        "using": help_topics(),
        "chronicle": [],
        "lab": [],
        "look": list(part_labels().values()),
        **{game: [load_game(game).wording(), old_formats(game).wording] for game in GAMES},
    }


@click.command()
@click.argument("language")
def catalogue(language: str) -> None:
    """Start or update the files of a translation, such as fr."""
    from babel import localedata

    from legendry.words.catalogue import LOCALES
    from legendry.words.extraction import extract, update

    if not localedata.exists(language):
        raise click.BadParameter(f"“{language}” is not a language code.")
    missing = update(LOCALES / language, extract(shipped_content()))
    click.echo(f"{LOCALES / language}: {missing} to translate.")
