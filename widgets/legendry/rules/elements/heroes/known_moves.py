"""The moves that a character has beyond the basic ones: a playbook's, or typed in at the table."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from legendry.rules.commands import CharacterCommand, Command, Turn
from legendry.rules.elements.book import RULES, Stat
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.counters import counter_added, counter_named
from legendry.rules.elements.heroes.playbooks import (
    Playbook,
    move_passage,
    moves_open_to,
    playbooks,
)
from legendry.rules.elements.moves.shape import BasicMove, Move, Option, Outcome, Tier
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable, Lines
from legendry.rules.refusal import need
from legendry.rules.shelf import Passage, slug
from legendry.rules.state import Public, PublicThing, Seat, State, Thing, View
from legendry.rules.telling import Weight
from legendry.words import Filled, Text, Words, _


class KnownMove(PublicThing):
    character: Public[str]
    move: Public[Move]
    source: Public[Text] = ""
    """The name of the playbook or sub-playbook that it comes from."""
    forgotten: Public[bool] = False
    """A forgotten move is off the sheet, but is kept for the rolls that used it."""

    def called(self, state: State) -> str:
        return str(self.move.name)


def known_moves(state: State, character: str) -> list[KnownMove]:
    return [k for k in state.all(KnownMove) if k.character == character and not k.forgotten]


def moves_in_play(state: State) -> list[Passage]:
    moves = {str(k.move.name): k for k in state.all(KnownMove) if not k.forgotten}
    return [move_passage(known.move, known.source) for known in moves.values()]


def find_move(state: State, id: str) -> Move:
    return RULES.get(BasicMove, id) if id in RULES else state.get(KnownMove, id).move


def move_name(state: State, id: str) -> str:
    return RULES.name(id) if id in RULES else state.name(id)


def moves_to_roll(state: State, character: str) -> dict[str, Move]:
    basic = {move.id: move for move in RULES.all(BasicMove) if move.listed}
    return basic | {k.id: k.move for k in known_moves(state, character) if k.move.rolled}


def moves_to_learn(state: State, character: Character) -> dict[str, tuple[Playbook, Move]]:
    known = {known.move.id for known in known_moves(state, character.id)}
    on_offer = moves_open_to(state, character.playbook)
    return {id: pair for id, pair in on_offer.items() if id not in known}


class MoveLearned(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    known: KnownMove

    def apply(self, state: State) -> State:
        state.get(Character, self.known.character)
        return state.add(self.known)

    def tell(self, view: View) -> str:
        name = view.name(self.known.character)
        return _("{name} learns {move}", name=name, move=self.known.move.name)


class MoveRewritten(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"
    known: KnownMove

    def apply(self, state: State) -> State:
        state.get(KnownMove, self.known.id)
        return state.put(self.known)

    def tell(self, view: View) -> str:
        words = {"name": view.name(self.known.character), "move": self.known.move.name}
        if self.known.forgotten:
            return _("{name} gives up {move}", **words)
        return _("{name}'s move {move} is rewritten", **words)


class MoveRequest(Thing):
    """A sub-playbook's move, which waits for the MC to agree that the hero qualifies."""

    entry: Public[int]
    known: Public[KnownMove]
    improvement: Public[str | None] = None
    """The Improvement that will pay for it."""

    @property
    def character(self) -> str:
        return self.known.character

    def seen_by(self, seat: Seat, state: State) -> bool:
        return state.has(self.character)


class MoveRequested(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    request: MoveRequest

    def apply(self, state: State) -> State:
        state.get(Character, self.request.character)
        return state.add(self.request)

    def tell(self, view: View) -> str:
        known = self.request.known
        name = view.name(known.character)
        return _("{name} asks the MC for the move {move}", name=name, move=known.move.name)


def sub_playbook_names(state: State) -> list[Text]:
    """The names of the sub-playbooks in the table's packs, in ours, and in the book."""
    loaded = (book.name for book in playbooks(state) if book.sub)
    return [*loaded, *(choice.text for choice in RULES["sub-playbooks"].choices)]


def sub_playbook_of(state: State, character: str, move: str) -> Playbook | None:
    """The sub-playbook that a move on offer comes from, if it does come from one."""
    offer = moves_to_learn(state, state.get(Character, character)).get(move)
    return offer[0] if offer and offer[0].sub else None


def qualifying_question(state: State, known: KnownMove) -> str:
    return _(
        "{move} is a move from {source}. Does the MC agree that {name} qualifies?",
        move=known.move.name,
        source=known.source,
        name=state.name(known.character),
    )


def as_known_move(turn: Turn, character: str, move: str) -> KnownMove:
    """A move from the character's playbook or from a sub-playbook, as it would be on the sheet."""
    on_offer = moves_to_learn(turn.state, turn.state.get(Character, character))
    need(move in on_offer, _("That move is known already, or is not one that can be learned."))
    source, learned = on_offer[move]
    return KnownMove(id=turn.new_id("move"), character=character, move=learned, source=source.name)


def put_on_the_sheet(turn: Turn, known: KnownMove) -> Iterator[Event]:
    if turn.state.has(known.id):
        yield MoveRewritten(known=known)
        return
    yield MoveLearned(known=known)
    if known.move.counter and not counter_named(turn.state, known.character, known.move.counter):
        yield counter_added(turn, known.character, known.move.counter)


def learn(turn: Turn, character: str, move: str) -> Iterator[Event]:
    return put_on_the_sheet(turn, as_known_move(turn, character, move))


def ask_to_learn(turn: Turn, known: KnownMove, improvement: str | None = None) -> Iterator[Event]:
    asked = (one.known for one in turn.state.all(MoveRequest) if one.character == known.character)
    again = any(one.move.name == known.move.name for one in asked)
    need(not again, _("The MC has been asked about that move already."))
    id = turn.new_id("request")
    request = MoveRequest(id=id, entry=turn.entry, known=known, improvement=improvement)
    yield MoveRequested(request=request)


def _spellings(name: Text) -> set[str]:
    """A name's slugs, in the source language and in the language of whoever is typing."""
    return {slug(name), slug(str(name))}


Picks = Annotated[int, Field(ge=0, le=20)]


class WriteMove(CharacterCommand):
    """Type in a move, or rewrite one.

    With no stat and no text for either tier it is not rolled. A player's move from a sub-playbook
    waits for the MC.
    """

    known: Blankable[str] = None
    name: Filled
    trigger: Words = ""
    source: Words = ""
    stat: Blankable[str] = None
    aimed: bool = False
    full: Words = ""
    partial: Words = ""
    options: Annotated[Lines[Filled], Field(max_length=20)] = ()
    full_picks: Picks = 0
    partial_picks: Picks = 0

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(
            max(self.full_picks, self.partial_picks) <= len(self.options),
            _("A result cannot give more options than the move lists."),
        )
        id = self.known or turn.new_id("move")
        move = Move(
            id=id,
            name=self.name,
            text=self.trigger,
            stat=RULES.get(Stat, self.stat).id if self.stat else None,
            aimed=self.aimed,
            full=self._outcome("full", self.full, self.full_picks),
            partial=self._outcome("partial", self.partial, self.partial_picks),
            options=tuple(Option(id=str(n), text=text) for n, text in enumerate(self.options)),
        )
        known = KnownMove(id=id, character=self.character, move=move, source=self.source)
        was = turn.state.get(KnownMove, self.known) if self.known else None
        need(not was or was.character == self.character, _("That move is someone else's."))
        subs = {name for one in sub_playbook_names(turn.state) for name in _spellings(one)}
        agreed = turn.seat.is_gm or (was and slug(self.source) in _spellings(was.source))
        if slug(self.source) in subs and not agreed:
            yield from ask_to_learn(turn, known)
        else:
            yield from put_on_the_sheet(turn, known)

    def _outcome(self, tier: Tier, text: Text, picks: int) -> Outcome | None:
        if text or picks:
            return Outcome(text=text, choose=picks)
        return Outcome(text=RULES[tier].text) if self.stat else None


class ForgetMove(Command):
    """Take a move off a hero's sheet."""

    known: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(KnownMove, self.known).character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield MoveRewritten(known=turn.state.get(KnownMove, self.known).but(forgotten=True))
