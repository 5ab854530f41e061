"""What the search knows of a language, read from `languages/`."""

from functools import cache
from pathlib import Path

from legendry.prepared import read_yaml
from legendry.rules.lookup.folding import folded, folded_words
from legendry.rules.model import Model


class Language(Model):
    stemmer: str
    """Its name in Snowball."""
    filler: str
    asking: str
    weak: str
    apart: tuple[str, ...]
    alike: tuple[str, ...]


def in_language(folder: Path, language: str) -> Path:
    """A language with no file of its own makes do with the English."""
    own = folder / f"{language}.yaml"
    return own if own.exists() else folder / "en.yaml"


def language_file(language: str) -> Path:
    return in_language(Path(__file__).parent / "languages", language)


@cache
def known_of(language: str) -> Language:
    return Language(**read_yaml(language_file(language)))


@cache
def _fixed_stems(language: str) -> dict[str, str]:
    known = known_of(language)
    lines = map(folded_words, (*known.filler.split(), *known.apart))
    return {word: line[0] for line in lines for word in line}


def stem(word: str, language: str) -> str:
    """Folded. The word should have its accents, by which the stemmer knows its ending."""
    import snowballstemmer  # It is slow to load, and a built index needs none of it.

    stemmer = snowballstemmer.stemmer(known_of(language).stemmer)  # Threads cannot share one.
    return _fixed_stems(language).get(folded(word)) or folded(stemmer.stemWord(word))
