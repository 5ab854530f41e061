"""Choosing a playbook, from the table's packs, from ours, or by its name in the book."""

from collections.abc import Callable, Iterator

from legendry.look.pictures import face_picture
from legendry.rules.elements.heroes.creation import BeginCharacter
from legendry.rules.elements.heroes.playbooks import Playbook, from_packs, playbooks
from legendry.rules.elements.heroes.showcase import Showcase, showcase
from legendry.ui.shared.blocks import Blocks, Button, Do, Image, Para, group, label, row, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, shortened

BOOK_FOLD = "book playbooks"


def _begin(screen: TableScreen, book: Playbook) -> Do:
    return screen.do(BeginCharacter, "playbooks", playbook=book.id)


def _card(screen: TableScreen, book: Playbook, shown: Showcase | None) -> Button:
    name, do = str(book.name), _begin(screen, book)
    if shown is None:
        return Button(name, do, "offer", shortened(str(book.introduction), 240))
    words = group(
        "words", Para(str(shown.kind), "kind", name), Para(str(shown.pitch), "pitch"), tag="span"
    )
    return Button("", do, "offer playbook", inside=(Image(face_picture(shown.face)), words))


def playbook_choice(
    screen: TableScreen, around: Callable[[Blocks], Blocks] = lambda buttons: buttons
) -> Iterator[Blocks]:
    """The playbooks on offer. `around` wraps the buttons that begin a character, and no others."""
    packed = [book for book in from_packs(screen.view) if not book.sub]
    shipped = [book for book in playbooks(screen.view) if not book.sub][len(packed) :]
    shown = showcase()
    for title, cards in (
        (_("From your packs"), [_card(screen, book, None) for book in packed]),
        (
            _("Legendry's own playbooks"),
            [_card(screen, book, shown.get(book.id)) for book in shipped if not book.by_hand],
        ),
    ):
        if cards:
            # A phone shows three at a time, so the count says that there are more below.
            yield label(f"{title} ({len(cards)})"), around(group("grid playbooks", cards))
    if named := [Button(str(book.name), _begin(screen, book)) for book in shipped if book.by_hand]:
        # The names lie outside this fold, so that picking one closes any fold around the list.
        is_open = BOOK_FOLD in screen.opened
        toggle = screen.toggle(Button(_("I have the book"), style="more"), BOOK_FOLD)
        yield group(f"fold{' open' * is_open}", toggle, key=BOOK_FOLD)
        if is_open:
            yield small(_("With the book to hand, pick one of its playbooks and fill it in:"))
            yield around(row(named))
