"""What players ask of each entry, read from `rules/<game>/questions/`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from legendry.prepared import read_yaml
from legendry.rules.lookup.documents import Document
from legendry.rules.lookup.language import in_language
from legendry.rules.model import Model


class Questions(Model):
    asks: tuple[str, ...] = ()
    situations: tuple[str, ...] = ()
    """What a character might do that calls for it."""
    actions: tuple[str, ...] = ()
    """The same, for an entry that has a button, which is then offered."""


def questions_file(game: str, language: str) -> Path:
    return in_language(Path(__file__).parents[1] / game / "questions", language)


def read_questions(file: Path) -> dict[str, Questions]:
    entries = read_yaml(file)
    return {id: Questions(**lists) for id, lists in entries.items()}


def with_questions(documents: Iterable[Document], file: Path) -> list[Document]:
    questions = read_questions(file)
    return [replace(one, **dict(questions.get(one.id, Questions()))) for one in documents]
