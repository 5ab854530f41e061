"""The indexes of each game and of the help, built ahead of time and kept in `index/` folders."""

import json
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from legendry.rules.game import Game
from legendry.rules.lookup.documents import Document, of_entry, of_help
from legendry.rules.lookup.help import FOLDER, help_answers
from legendry.rules.lookup.index import Index
from legendry.rules.lookup.indexing import build_index
from legendry.rules.lookup.language import file_for_language, language_data, language_file
from legendry.rules.lookup.questions import questions_file, with_questions
from legendry.words import speaking


def index_file(game: Game, language: str) -> Path:
    return Path(__file__).parents[1] / game.id / "index" / f"{language}.json"


def _entries(game: Game, language: str) -> list[Document]:
    with speaking(language):
        return [of_entry(game, entry) for entry in game.rules]


class _Recipe(NamedTuple):
    """All that an index is built from."""

    documents: list[Document]
    questions: Path
    language: str
    about_play: bool = True

    def checksum(self) -> str:
        files = (self.questions, language_file(self.language))
        sources = [*map(vars, self.documents), *(file.read_text("utf-8") for file in files)]
        return sha256(json.dumps(sources).encode()).hexdigest()

    def built(self) -> Index:
        known = language_data(self.language)
        alike = known.alike if self.about_play else known.alike_in_help
        return build_index(
            with_questions(self.documents, self.questions), self.language, alike=alike
        )

    def text(self) -> str:
        saved = {"made_from": self.checksum(), "index": asdict(self.built())}
        return json.dumps(saved, separators=(",", ":")) + "\n"

    def read(self, file: Path) -> Index:
        """The file's index. If that is missing or stale it is built afresh, which is slower."""
        saved = json.loads(file.read_bytes()) if file.exists() else {}
        return (
            Index(**saved["index"]) if saved.get("made_from") == self.checksum() else self.built()
        )


def _of_game(game: Game, language: str) -> _Recipe:
    return _Recipe(_entries(game, language), questions_file(game.id, language), language)


def _of_help(language: str) -> _Recipe:
    with speaking(language):
        documents = [of_help(answer) for answer in help_answers().values()]
    questions = file_for_language(FOLDER / "questions", language)
    return _Recipe(documents, questions, language, about_play=False)


def index_text(game: Game, language: str) -> str:
    """The JSON that the index's file should hold."""
    return _of_game(game, language).text()


@cache
def index_of(game: Game, language: str) -> Index:
    return _of_game(game, language).read(index_file(game, language))


def help_index_file(language: str) -> Path:
    return FOLDER / "index" / f"{language}.json"


def help_index_text(language: str) -> str:
    """The JSON that the help index's file should hold."""
    return _of_help(language).text()


@cache
def help_index(language: str) -> Index:
    return _of_help(language).read(help_index_file(language))
