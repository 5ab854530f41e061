"""What the search knows of a language, read from `languages/`."""

from functools import cache
from pathlib import Path

from legendry.prepared import read_yaml
from legendry.rules.lookup.folding import folded, folded_words
from legendry.rules.model import Model
from legendry.words import SOURCE_LANGUAGE


class Language(Model):
    """One file in `languages/`. Any field may be left out."""

    stemmer: str = ""
    """The name of its Snowball stemmer. Without one, words keep their endings."""
    filler: str = ""
    """Words that are left out of every text and question."""
    asking: str = ""
    """Words that make a question, such as "how"."""
    weak: str = ""
    """Words that help to choose between rules, but are not enough to find one."""
    apart: tuple[str, ...] = ()
    """Words that the stemmer would confuse with others. Each line gets a stem of its own."""
    alike: tuple[str, ...] = ()
    """Words that mean the same at a table, divided by commas. Each line is one idea."""
    alike_in_help: tuple[str, ...] = ()
    """Like `alike`, for the answers about using Legendry, where "cast" is no spell."""


def file_for_language(folder: Path, language: str) -> Path:
    """The language's YAML file in a folder, or the source language's if it has none."""
    own = folder / f"{language}.yaml"
    return own if own.exists() else folder / f"{SOURCE_LANGUAGE}.yaml"


def language_file(language: str) -> Path:
    return file_for_language(Path(__file__).parent / "languages", language)


@cache
def language_data(language: str) -> Language:
    return Language(**read_yaml(language_file(language)))


@cache
def _fixed_stems(language: str) -> dict[str, str]:
    known = language_data(language)
    lines = map(folded_words, (*known.filler.split(), *known.apart))
    return {word: line[0] for line in lines for word in line}


def stem(word: str, language: str) -> str:
    """The word's stem, folded. Give the word with its accents, which the stemmer relies on."""
    import snowballstemmer  # It is slow to load, and a built index does not need it.

    name = language_data(language).stemmer
    # Each call makes its own stemmer, because threads cannot share one.
    root = snowballstemmer.stemmer(name).stemWord(word) if name else word
    return _fixed_stems(language).get(folded(word)) or folded(root)
