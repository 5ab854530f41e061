"""The gallery of our own playbooks, with a page and printed sheets for each."""

from contextlib import closing

from legendry.chronicle.documents import character_sheets, sheet_to_make_a_hero
from legendry.chronicle.elements.playbooks import picks
from legendry.reference.elements.charts import playbook_chart
from legendry.reference.guide import Card, Gallery
from legendry.rules.elements.book import STATS
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.creation import BeginCharacter
from legendry.rules.elements.heroes.playbooks import Playbook, our_pack
from legendry.rules.elements.heroes.ready_heroes import PlayReadyHero
from legendry.rules.elements.heroes.showcase import showcase
from legendry.rules.elements.moves.shape import told_aloud
from legendry.rules.state import HOST
from legendry.table import Table
from legendry.words import _, language_spoken


def _card(book: Playbook) -> Card:
    if shown := showcase().get(book.id):
        return Card(book.id, book.name, shown.kind, shown.pitch, shown.hero.name, shown.face)
    return Card(book.id, book.name, book.gist(), book.introduction)


def _cards() -> list[Card]:
    return [_card(book) for book in sorted(our_pack().playbooks, key=lambda book: book.sub)]


def _playbook(card: Card) -> Playbook:
    return next(book for book in our_pack().playbooks if book.id == card.id)


def _context(card: Card) -> dict[str, object]:
    return {
        "book": _playbook(card),
        "shown": showcase().get(card.id),
        "STATS": STATS,
        "odds": playbook_chart,
        "picks": picks,
        "told_aloud": told_aloud,
    }


def _sheets(card: Card) -> dict[str, str]:
    """A sheet to fill in and the ready-made hero's. A sub-playbook has neither."""
    if card.id not in showcase():
        return {}
    language = language_spoken()
    with closing(Table.empty("elements")) as table:
        blank = "".join(sheet_to_make_a_hero(table, _playbook(card), language))
        table.submit(HOST.id, BeginCharacter(playbook=card.id))
        table.submit(HOST.id, PlayReadyHero(character=table.state.all(Character)[0].id))
        ready = "".join(character_sheets(table, language=language))
    return {"blank.html": blank, "ready-made.html": ready}


GALLERY = Gallery("playbooks", lambda: _("Playbooks"), _cards, _context, _sheets)
