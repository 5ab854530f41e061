"""Rule entries, pack passages and help as texts to be indexed, in the language being spoken."""

from dataclasses import dataclass

from legendry.rules.game import Game
from legendry.rules.lookup.aliases import aliases, source_terms
from legendry.rules.lookup.details import details
from legendry.rules.lookup.help import HelpAnswer
from legendry.rules.rulebook import RuleEntry
from legendry.rules.shelf import Passage


@dataclass(frozen=True)
class Document:
    id: str
    name: str
    text: str
    aliases: tuple[str, ...] = ()
    source_terms: tuple[str, ...] = ()
    """Its name and then its aliases in the source language, if it is in another language."""
    asks: tuple[str, ...] = ()
    situations: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    exactly: tuple[str, ...] = ()

    @property
    def questions(self) -> tuple[str, ...]:
        return (*self.asks, *self.situations, *self.actions)


def of_entry(game: Game, entry: RuleEntry) -> Document:
    """An entry as a document. `with_questions` adds its questions."""
    rules, more = game.rules, details(game.rules, entry)
    return Document(
        id=entry.id,
        name=rules.say(entry.name),
        text=" ".join([rules.say(entry.text), *more.outcomes.values(), *more.items]),
        aliases=tuple(aliases(game.id, entry.id)),
        source_terms=tuple(source_terms(game, entry)),
    )


def of_passage(id: str, passage: Passage) -> Document:
    lists = (text for label, texts in passage.lists for text in (label, *texts))
    text = " ".join(map(str, (passage.source, passage.text, *lists)))
    return Document(id=id, name=str(passage.name), text=text)


def of_help(answer: HelpAnswer) -> Document:
    return Document(id=answer.id, name=str(answer.question), text=str(answer.text))
