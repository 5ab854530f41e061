"""The campaign book: everyone and everywhere that this seat may know of, and all that was said."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from pydantic import NonNegativeInt

from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.state import Thing
from legendry.rules.talk import Previously, TellPreviously
from legendry.rules.world.cast import CastMember, Duplicate, File
from legendry.rules.world.handouts import Handout, RemoveHandout, WriteHandout
from legendry.table.notes import Pad, may_read
from legendry.table.search import SearchQuery, lines_about, lines_with
from legendry.table.story.feed import Line, Teller
from legendry.table.story.previously import draft_recap
from legendry.ui.screens.table.handouts import handout_body, showing, who_has_seen
from legendry.ui.screens.table.pasting import ListPaster
from legendry.ui.shared import parts
from legendry.ui.shared.appearance_editor import AppearanceEditor
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Heading,
    Para,
    flat,
    group,
    label,
    row,
    small,
    some,
)
from legendry.ui.shared.character_transfer import CharacterTransfer
from legendry.ui.shared.game_screens import Shelf, screens_of
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.portraits.enlarging import enlargeable
from legendry.ui.shared.portraits.pronouns import name_heading
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, act_elsewhere, act_on_input, action
from legendry.words import _, later, shortened

ON_A_SHELF = 12
SCENES_ON_A_SHELF = 6
"""A browser takes much longer to draw a scene than a face."""
FOUND = 12
HISTORY = 8
PADS: tuple[Pad, ...] = ("table", "secret", "private")


class CastScreen(TableScreen):
    name = "cast"
    remembered: ClassVar[dict[str, object]] = {
        "query": Query,
        "page": Query,
        "turned": tuple[Query, NonNegativeInt],
    }
    query = ""
    page = ""
    turned: tuple[str, int] = ("", 0)

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.appearance, self.transfer = AppearanceEditor(self), CharacterTransfer(self)
        self.paster = ListPaster(self)
        self.tools = self.appearance, self.appearance.cropper, self.transfer, self.paster

    def _teller(self) -> Teller:
        return Teller(self.sitting.game, self.view, self.sitting.table.view("display"))

    def _shelves(self) -> list[Shelf]:
        own = screens_of(self.sitting.game.id).shelves(self.view)
        return [*own, Shelf(_("Handouts"), self.view.all(Handout))]

    def body(self) -> Blocks:
        hint = _("Find a name, a place, a promise…")
        box = Field(
            _("Search the campaign"),
            "query",
            self.query,
            hint,
            "search",
            act_on_input(self.search),
            style="bare big",
            marks="eager",
        )
        shelves = self._found(SearchQuery(self.query)) if self.query.strip() else self._browsing()
        book = group(
            "shelves stack", group("row finder", box, self._adding()), shelves, key="shelves"
        )
        return book, self._page(self.view.thing(self.page)) if self.view.has(self.page) else None

    def _previously(self) -> Blocks:
        """The last recap and the form for the next, each folded away below the shelves."""

        def fields() -> Blocks:
            return Field(
                _("Previously…"), "text", draft_recap(self.sitting.table), kind="long", style="tall"
            )

        read = draft = None
        if told := self.view.find(Previously, "previously"):
            words = Para(str(told.text), "quote typed")
            read = self.fold(_("Previously…"), "previously", lambda: words)
        if self.seat.is_gm:
            draft = self.folded_form(
                _("Open an evening with “Previously…”"),
                _("Tell everyone"),
                self.do(TellPreviously),
                fields,
            )
        return some("folds recap", read, draft)

    def _adding(self) -> Blocks:
        """The fold for adding to the Cast, unless this seat may add nothing."""

        def fields() -> Blocks:
            hint = _("**Bold**, *italics*, # headings and - lists work here.")
            return parts.text(_("Title"), "name", later("A torn letter")), parts.text(
                _("Text"), "text", hint=hint, kind="long"
            )

        if not (self.seat.is_gm or self.seat.roles):
            return None
        handout = self.folded_form(_("New handout"), _("Add it"), self.do(WriteHandout), fields)
        ways = some(
            "card stack",
            self.paster.controls(),
            screens_of(self.sitting.game.id).adding(self),
            handout if self.sitting.runs_the_game else None,
            self.transfer.upload_button() if self.seat.is_gm else None,
        )
        button = Button(_("Add to the Cast"), style="btn", icon="plus")
        return self.fold(button, "add", lambda: ways, "wraps") if ways else None

    def _browsing(self) -> Iterator[Blocks]:
        archived: list[Thing] = []
        for title, things in self._shelves():
            filed: defaultdict[str, list[Thing]] = defaultdict(list)
            for thing in things:
                filed[_filed(thing)].append(thing)
            archived += filed["archived"]
            yield self._shelf(Shelf(title, filed["listed"]))
        yield screens_of(self.sitting.game.id).lore(self)
        yield self._previously()
        yield (
            self.fold(
                _("Archived"), "archived", lambda: self._shelf(Shelf(_("Archived"), archived))
            )
            if archived
            else None
        )

    def _shelf(self, shelf: Shelf) -> Blocks:
        if not shelf.things:
            return None
        count = SCENES_ON_A_SHELF if shelf.things[0].pictured == "scene" else ON_A_SHELF
        first = self.turned[1] if self.turned[0] == shelf.title else 0
        first = first if first < len(shelf.things) else 0
        shown = shelf.things[first : first + count]
        names, last = self.sitting.distinct_names(shown), first + len(shown)

        def turn(words: str, to: int) -> Button:
            do = act(self.turn_shelf, shelf=shelf.title, first=to)
            return Button(
                words, do, "backward more" if to < first else "forward more", about=shelf.title
            )

        turns = (
            turn(_("Previous"), max(0, first - count)) if first else None,
            small(
                _("{first} to {last} of {all}", first=first + 1, last=last, all=len(shelf.things))
            ),
            turn(_("Next"), last) if last < len(shelf.things) else None,
        )
        cards = group("grid cards", (self._card(thing, names[thing.id]) for thing in shown))
        return group(
            "stack",
            Heading(shelf.title, f"label ruled{' turned' * (self.turned[0] == shelf.title)}"),
            cards,
            row(turns) if shelf.things[count:] else None,
            key=shelf.title,
        )

    def _subtitle(self, thing: Thing) -> str:
        if isinstance(thing, Handout):
            return who_has_seen(self.sitting, thing) if self.sitting.runs_the_game else ""
        if isinstance(thing, PlayerCharacter):
            return screens_of(self.sitting.game.id).role(self.view, thing.id)
        return (
            _("Not met yet")
            if getattr(thing, "hidden", False)
            else shortened(self.say(getattr(thing, "about", "")))
        )

    def _card(self, thing: Thing, name: str) -> Button:
        secret = getattr(thing, "hidden", False) or (
            isinstance(thing, Handout) and not thing.shown_to
        )
        style = f"card is-{thing.pictured}{' private' * secret}"
        picture = parts.face(self.sitting.picture(thing.id), "view") or Para(
            "", "view", icon="sheet"
        )
        return Button(
            name,
            act(self.open_page, thing=thing.id),
            style,
            self._subtitle(thing),
            pressed=thing.id == self.page,
            inside=(picture,),
        )

    def _found(self, sought: SearchQuery) -> Iterator[Blocks]:
        found: list[Blocks] = []
        for title, things in self._shelves():
            kept = (one for one in things if _filed(one) != "removed")
            hits = [
                one
                for one in kept
                if sought.is_in(
                    *(getattr(one, field, "") for field in ("name", "about", "notes", "text"))
                )
            ]
            found.append(
                self._shelf(
                    Shelf(
                        title, sorted(hits, key=lambda one: not sought.is_in(one.called(self.view)))
                    )
                )
            )
        promises = screens_of(self.sitting.game.id).promises(self.view)
        hits_ = [
            Button(text, act(self.open_page, thing=id), "hit") if id else Para(text, "hit")
            for id, text in promises
            if sought.is_in(text)
        ]
        found.append(_section(_("Promises and facts"), hits_[:FOUND]))
        table = self.sitting.table
        notes = (table.note(self.sitting.id, pad).text for pad in PADS if may_read(self.seat, pad))
        noted = (
            line
            for text in notes
            for line in text.splitlines()
            if line.strip() and sought.is_in(line)
        )
        found.append(
            _section(
                _("Notes"),
                [
                    Button(shortened(line), act_elsewhere(Navigation.show_tab, tab="notes"), "hit")
                    for line in islice(noted, FOUND)
                ],
            )
        )
        lines = islice(lines_with(table, self.sitting.history, self._teller(), sought), FOUND)
        found.append(_section(_("In the story"), [_hit(line) for line in lines]))
        yield (
            found if [*flat(found)] else Para(_("Nothing in the campaign has those words."), "soft")
        )

    def _page(self, thing: Thing) -> Group:
        id, screens, picture = (
            thing.id,
            screens_of(self.sitting.game.id),
            self.sitting.picture(thing.id),
        )
        close = Button(
            "", act(self.open_page, thing=""), "round shut", icon="close", name=_("Close this page")
        )
        if isinstance(thing, Handout):
            head: Blocks = group("handout", handout_body(self.sitting, id, opens=True))
            own = self._handout_tools(thing) if self.sitting.runs_the_game else None
        else:
            about = self.say(getattr(thing, "about", "")) or self._subtitle(thing)
            name = self.sitting.distinct_names([thing])[id]
            words = group(
                "", _filing_label(thing), name_heading(name, thing), Para(about, "quote typed")
            )
            head = group(
                f"portrait is-{thing.pictured}",
                enlargeable(picture, name, thing.pictured or ""),
                words,
            )
            own = parts.secret(getattr(thing, "notes", "")), screens.page(self, id)
        lines = islice(
            lines_about(self.sitting.table, self.sitting.history, self._teller(), id), HISTORY
        )
        return group(
            f"opened stack {parts.colour(picture)}",
            close,
            head,
            own,
            self.appearance.controls(id),
            self._edit_fold(thing) if isinstance(thing, CastMember) and self.seat.is_gm else None,
            _section(_("History"), [_hit(line) for line in lines], "past"),
            tag="section",
            key=id,
            label=self.view.name(id),
            data={"data-focus": "first", "tabindex": "-1"},
        )

    def _handout_tools(self, handout: Handout) -> Blocks:
        remove = self.button(_("Remove"), RemoveHandout(handout=handout.id))
        edit = self.fold(_("Edit"), "edit", lambda: (self.editor(handout), row(remove)))
        return small(who_has_seen(self.sitting, handout)), group(
            "folds", showing(self, handout), edit
        )

    def _edit_fold(self, member: CastMember) -> Blocks:
        def contents() -> Blocks:
            id, listed = member.id, member.filed == "listed"
            return self.editor(member), row(
                Button(_("Duplicate"), act(self.duplicate, thing=id))
                if self.sitting.runs_the_game
                else None,
                self.button(
                    _("Archive") if listed else _("Bring it back"),
                    File(thing=id, filed="archived" if listed else "listed"),
                ),
                self.button(_("Remove"), File(thing=id, filed="removed"))
                if member.filed != "removed"
                else None,
                _filing_label(member),
            )

        return self.fold(_("Edit"), "edit", contents)

    @action
    def search(self, query: Query) -> None:
        self.query, self.turned = query, ("", 0)

    @action
    def open_page(self, thing: Query) -> None:
        self.page, self.opened = thing, []

    @action
    def duplicate(self, thing: Query) -> None:
        """Copy someone or somewhere, and open the copy's page ready to be renamed."""
        self.submit(Duplicate(thing=thing))
        self.page, self.opened = self.view.all(type(self.view.thing(thing)))[-1].id, ["edit"]

    @action
    def turn_shelf(self, shelf: Query, first: int) -> None:
        self.turned = shelf, max(0, first)


def _filed(thing: Thing) -> str:
    return str(vars(thing).get("filed", "listed"))


def _filing_label(thing: Thing) -> Blocks:
    words = {"archived": _("Archived"), "removed": _("Removed")}.get(_filed(thing))
    return label(words) if words else None


def _hit(line: Line) -> Button:
    return Button(
        shortened(line.sentence, 240), act_elsewhere(Navigation.open_line, line=line.key), "hit"
    )


def _section(
    title: str, blocks: list[Button] | list[Button | Para], style: str = ""
) -> Group | None:
    return (
        group(f"stack {style}", Heading(title, "label ruled", 3), blocks, key=title)
        if blocks
        else None
    )
