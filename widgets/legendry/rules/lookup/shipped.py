"""Each game's index, built ahead of time and kept in `rules/<game>/index/`."""

import json
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from pathlib import Path

from legendry.rules.game import Game
from legendry.rules.lookup.documents import Document, of_entry
from legendry.rules.lookup.index import Index
from legendry.rules.lookup.indexing import build_index
from legendry.rules.lookup.language import language_file
from legendry.rules.lookup.questions import questions_file, with_questions
from legendry.words import speaking


def index_file(game: Game, language: str) -> Path:
    return Path(__file__).parents[1] / game.id / "index" / f"{language}.json"


def _entries(game: Game, language: str) -> list[Document]:
    with speaking(language):
        return [of_entry(game, entry) for entry in game.rules]


def _checksum(game: Game, language: str) -> str:
    """A checksum of all the text that the index is built from."""
    files = (questions_file(game.id, language), language_file(language))
    sources = [*map(vars, _entries(game, language)), *(file.read_text("utf-8") for file in files)]
    return sha256(json.dumps(sources).encode()).hexdigest()


def _built(game: Game, language: str) -> Index:
    documents = with_questions(_entries(game, language), questions_file(game.id, language))
    return build_index(documents, language)


def index_text(game: Game, language: str) -> str:
    """The JSON that the index's file should hold."""
    saved = {"made_from": _checksum(game, language), "index": asdict(_built(game, language))}
    return json.dumps(saved, separators=(",", ":")) + "\n"


@cache
def index_of(game: Game, language: str) -> Index:
    """The game's index. It is built afresh, which is slower, if its file is missing or stale."""
    file = index_file(game, language)
    saved = json.loads(file.read_bytes()) if file.exists() else {}
    if saved.get("made_from") == _checksum(game, language):
        return Index(**saved["index"])
    return _built(game, language)
