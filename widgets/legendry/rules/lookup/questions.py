"""What players ask of each entry, read from `rules/<game>/questions/`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from legendry.prepared import read_yaml
from legendry.rules.lookup.documents import Document
from legendry.rules.lookup.language import file_for_language
from legendry.rules.model import Model


class Questions(Model):
    asks: tuple[str, ...] = ()
    """Questions that the entry answers."""
    situations: tuple[str, ...] = ()
    """Things that a character might do that call for the entry."""
    actions: tuple[str, ...] = ()
    """Like `situations`, but for an entry with a button, which the search then offers."""
    exactly: tuple[str, ...] = ()
    """Questions with no telling word, such as "what is this". Each counts as its name."""


def questions_file(game: str, language: str) -> Path:
    return file_for_language(Path(__file__).parents[1] / game / "questions", language)


def read_questions(file: Path) -> dict[str, Questions]:
    entries = read_yaml(file)
    return {id: Questions(**lists) for id, lists in entries.items()}


def with_questions(documents: Iterable[Document], file: Path) -> list[Document]:
    questions = read_questions(file)
    return [replace(one, **dict(questions.get(one.id, Questions()))) for one in documents]
