"""Making a character, a step at a time. Every step starts with an example that will do."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from legendry.rules.character_creation import unfinished
from legendry.rules.commands import AnyonesCommand, CharacterCommand, Turn
from legendry.rules.elements.book import RULES, STATS
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import STEPS, Character, Progress
from legendry.rules.elements.heroes.counters import Counter
from legendry.rules.elements.heroes.known_moves import (
    KnownMove,
    MoveRequest,
    as_known_move,
    ask_to_learn,
    learn,
    sub_playbook_of,
)
from legendry.rules.elements.heroes.playbooks import Playbook, from_the_book, playbook
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolls import bonuses_of
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.ties.respect import Respect
from legendry.rules.elements.world.tags import Threat, tags_on
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Amount, Count, Lines
from legendry.rules.names import suggested_names
from legendry.rules.refusal import need
from legendry.rules.seats import seat_character, unseat_character
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.rules.world.pronouns import Pronouns, read_pronouns
from legendry.words import Filled, Text, Typed, _, as_offered, ngettext


def example_character(id: str, book: Playbook, taken: Iterable[str] = ()) -> Character:
    names = [name for name in book.names if str(name) not in set(taken)]
    count = RULES.number("chakras", "count")
    return Character(
        id=id,
        playbook=book,
        name=(names or book.names or [book.name])[0],
        look=tuple(options[0] for options in book.looks),
        chakras=(*book.chakras, *from_the_book().chakras)[:count],
        gear=tuple(options[0] for options in book.gear),
        stats=book.stats[0] if book.stats else dict.fromkeys(STATS, 0),
        fortune=book.fortune,
        max_fortune=book.fortune,
    )


class CharacterBegun(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    character: Character

    def apply(self, state: State) -> State:
        return state.add(self.character.but(last_roll=campaign(state).rolls))

    def tell(self, view: View) -> str:
        return _("A new character is begun: {playbook}", playbook=self.character.playbook.name)


class CharacterShaped(PublicEvent):
    """One step of making a character. The fields that the step did not set are None."""

    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"

    character: str
    stage: Progress
    name: Text | None = None
    pronouns: Pronouns | None = None
    look: tuple[Text, ...] | None = None
    chakras: tuple[Text, ...] | None = None
    gear: tuple[Text, ...] | None = None
    stats: dict[str, Amount] | None = None
    fortune: Count | None = None
    max_fortune: Count | None = None

    def apply(self, state: State) -> State:
        settled = {k: v for k, v in self if v is not None and k in Character.model_fields}
        return state.put(unfinished(state, Character, self.character).but(**settled))

    def tell(self, view: View) -> str:
        return _("A step in making {name}", name=view.name(self.character))


class CharacterFinished(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    character: str

    def apply(self, state: State) -> State:
        return state.put(unfinished(state, Character, self.character).but(stage="introducing"))

    def tell(self, view: View) -> str:
        return _("{name} joins the table", name=view.name(self.character))


class CharacterDiscarded(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"
    character: str
    loose_ends: tuple[str, ...] = ()
    """The ids of their Tags, their ties and whatever is open for them, which go too."""

    def apply(self, state: State) -> State:
        unfinished(state, Character, self.character)
        for id in filter(state.has, self.loose_ends):
            state = state.drop(id)
        owned: list[KnownMove | Counter] = [*state.all(KnownMove), *state.all(Counter)]
        for thing in owned:
            state = state.drop(thing.id) if thing.character == self.character else state
        return unseat_character(state, self.character).drop(self.character)

    def tell(self, view: View) -> str:
        return _("An unfinished character is set aside")


class BeginCharacter(AnyonesCommand):
    """Begin making a character from a playbook."""

    playbook: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        book = playbook(turn.state, self.playbook)
        need(not book.sub, _("A sub-playbook adds moves to a playbook. It cannot stand alone."))
        taken = [str(other.name) for other in turn.state.all(Character)]
        character = example_character(turn.new_id("pc"), book, taken)
        if str(character.name) in taken:
            character = character.but(name=suggested_names(turn.state, turn.game)[0])
        yield CharacterBegun(character=character)
        yield from seat_character(turn, character.id)


class ChooseLook(CharacterCommand):
    """Choose a new character's name, pronouns and Look."""

    name: Filled
    pronouns: Typed | None = None
    look: Lines[Filled] = ()

    def decide(self, turn: Turn) -> Iterator[Event]:
        lists = unfinished(turn.state, Character, self.character).playbook.looks
        look = as_offered(self.look, (item for items in lists for item in items))
        pronouns = None if self.pronouns is None else read_pronouns(self.pronouns)
        yield CharacterShaped(
            character=self.character, stage="chakras", name=self.name, pronouns=pronouns, look=look
        )


class ChooseChakras(CharacterCommand):
    """Choose a new character's Chakras."""

    chakras: Lines[Filled] = ()

    def decide(self, turn: Turn) -> Iterator[Event]:
        count = RULES.number("chakras", "count")
        need(
            len(set(self.chakras)) == len(self.chakras) == count,
            ngettext("Choose {count} Chakra.", "Choose {count} different Chakras.", count),
        )
        chakras = as_offered(
            self.chakras, unfinished(turn.state, Character, self.character).playbook.chakras
        )
        yield CharacterShaped(character=self.character, stage="gear", chakras=chakras)


class ChooseGear(CharacterCommand):
    """Choose a new character's Gear."""

    gear: Lines[Filled] = ()

    def decide(self, turn: Turn) -> Iterator[Event]:
        lists = unfinished(turn.state, Character, self.character).playbook.gear
        gear = as_offered(self.gear, (item for items in lists for item in items))
        yield CharacterShaped(character=self.character, stage="stats", gear=gear)


class ChooseStats(CharacterCommand):
    """Choose a new character's stats: one of the playbook's arrays, or numbers from the book."""

    array: Count = 0
    stats: dict[str, Amount] | None = None
    fortune: Count | None = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        book = unfinished(turn.state, Character, self.character).playbook
        need(
            self.stats or self.array < len(book.stats), _("The playbook has no such set of stats.")
        )
        stats = self.stats or book.stats[self.array]
        need(set(stats) == set(STATS), _("Give a number for each stat."))
        fortune = book.fortune if self.fortune is None else self.fortune
        yield CharacterShaped(
            character=self.character,
            stage="moves",
            stats={stat: stats[stat] for stat in STATS},
            fortune=fortune,
            max_fortune=fortune,
        )


class ChooseMoves(CharacterCommand):
    """Choose a new character's starting moves, which finishes them."""

    moves: tuple[str, ...] = ()

    def decide(self, turn: Turn) -> Iterator[Event]:
        book = unfinished(turn.state, Character, self.character).playbook
        ask = ngettext("Choose {count} move.", "Choose {count} moves.", book.starting_moves)
        ticked = _("Ticked now: {count}.", count=len(self.moves))
        need(book.by_hand or len(self.moves) == book.starting_moves, f"{ask} {ticked}")
        yield CharacterFinished(character=self.character)
        for move in self.moves:
            if turn.seat.is_gm or not sub_playbook_of(turn.state, self.character, move):
                yield from learn(turn, self.character, move)
            else:
                yield from ask_to_learn(turn, as_known_move(turn, self.character, move))


def _loose_ends(state: State, hero: str) -> Iterator[str]:
    """The ids of what is tied to a hero.

    An unfinished hero can have any of these once Undo has taken back their last step.
    """
    yield from (tag.id for tag in tags_on(state, hero))
    yield from (bonus.id for bonus in bonuses_of(state, hero))
    yield from (one.id for one in state.all(Threat) if one.character == hero)
    yield from (one.id for one in state.all(MoveRequest) if one.character == hero)
    yield from (one.id for one in state.all(Owed) if one.roller == hero)
    yield from (one.id for one in state.all(Oath) if hero in (one.by, one.to))
    yield from (one.id for one in state.all(Respect) if hero in (one.giver, one.receiver))


class StepBack(CharacterCommand):
    """Go back a step in making a character. From the first step, this discards the character."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        stage = unfinished(turn.state, Character, self.character).stage
        if stage == STEPS[0]:
            loose_ends = tuple(_loose_ends(turn.state, self.character))
            yield CharacterDiscarded(character=self.character, loose_ends=loose_ends)
        else:
            yield CharacterShaped(character=self.character, stage=STEPS[STEPS.index(stage) - 1])
