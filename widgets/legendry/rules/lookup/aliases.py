"""The words that players have for each rule."""

from functools import cache
from pathlib import Path

from legendry.prepared import read_yaml
from legendry.rules.game import Game
from legendry.rules.rulebook import RuleEntry
from legendry.words import SOURCE_LANGUAGE, Shipped, language_spoken, speaking


@cache
def shipped_aliases(game: str) -> dict[str, Shipped]:
    """Each entry's aliases as one message, so that a translation can have more or fewer."""
    path = Path(__file__).parents[1] / game / "aliases.yaml"
    lines: dict[str, str] = read_yaml(path)
    return {id: Shipped(context=f"{id}.aliases", source=line) for id, line in lines.items()}


def aliases(game: str, entry: str) -> list[str]:
    line = str(shipped_aliases(game).get(entry, ""))
    return [alias.strip() for alias in line.split(",") if alias.strip()]


def source_terms(game: Game, entry: RuleEntry) -> list[str]:
    """An entry's name and then its aliases in the source language, if another is being spoken."""
    if language_spoken() == SOURCE_LANGUAGE:
        return []
    with speaking(SOURCE_LANGUAGE):
        return [game.rules.say(entry.name), *aliases(game.id, entry.id)]
