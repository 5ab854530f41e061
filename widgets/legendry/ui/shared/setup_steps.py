"""What the screens for making characters and setting up a table have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.commands import Command
from legendry.rules.inventing.ideas import PEOPLE
from legendry.rules.names import suggested_names
from legendry.rules.state import View
from legendry.rules.world.cast import NonPlayer
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Heading,
    Para,
    group,
    holds,
    row,
    small,
)
from legendry.ui.shared.character_transfer import CharacterTransfer
from legendry.ui.shared.packs import PackTools
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act
from legendry.words import Text, _

M = TypeVar("M", bound=PlayerCharacter)


@dataclass(frozen=True)
class Starting:
    """What a game gives the four steps by which a group starts to play."""

    has_begun: Callable[[View], bool]
    before_heroes: Callable[[], Command] | None
    """What must be done, if anything, before a group can make its own heroes."""
    begin: Callable[[], Command]
    """What starts play in the first scene."""
    adjusting: Callable[[TableScreen], Blocks]
    """Folds in which the story and the house rules can be changed."""
    left_out: Callable[[View], str]
    """A note on what beginning now would skip, if anything."""
    pick_item: Callable[[str], Command] | None = None
    """For a game whose packs' items are stories: what picks the one with this id."""


def host_runs_it(sitting: Sitting) -> bool:
    """Whether nobody has the MC's or the Director's own seat open on another page."""
    return not any(one.here and one.seat.is_gm and not one.seat.is_host for one in sitting.people())


def card(key: str, *blocks: Blocks) -> Group:
    return group(
        "card stack", blocks, tag="section", key=key, data={"data-focus": "", "tabindex": "-1"}
    )


def scrolling(*blocks: Blocks) -> Group:
    """The part of a panel that scrolls, above buttons that do not."""
    return group("stack scrolling", blocks, data={"tabindex": "0"})


def with_its_bar_at_the_foot(panel: Group, above: Blocks = None) -> Group:
    """The panel, with all but its onward bar in a part that scrolls."""
    bars = [one for one in panel.blocks if holds(one, "onward-bar")]
    rest = (one for one in panel.blocks if one not in bars)
    return panel._replace(blocks=(scrolling(above, rest), *bars))


def leading(form: Group) -> Group:
    """The form that is this seat's next step. Its buttons stay in sight while it scrolls."""
    *fields, buttons = form.blocks
    return form._replace(style=f"{form.style} leading", blocks=(scrolling(fields), buttons))


def onward_bar(button: Button | Group | None) -> Group | None:
    """The button that moves the table on. It stays in sight at the foot of the whole panel."""
    return button and group("onward-bar", button, key="onward")


def portrait(screen: TableScreen, id: str, note: str, needed: bool = False) -> Group:
    """Unless it is `needed`, a phone leaves it out for a seat's only character."""
    spare = not needed and screen.seat.characters == (id,)
    return group(
        f"head portrait-line{' spare' * spare}",
        parts.face(screen.sitting.picture(id)),
        group("words", Heading(screen.view.name(id)), small(note)),
    )


def creation_card(
    screen: TableScreen,
    id: str,
    note: str,
    steps: Sequence[str],
    place: int,
    form: Group,
    shortcut: Blocks = None,
) -> Group:
    """One step of making a character. A `shortcut` past the steps takes the portrait's place."""
    step = _(
        "Step {number} of {count}: {step}", number=place + 1, count=len(steps), step=steps[place]
    )
    head = Heading(step, "unseen"), parts.steps(steps, place)
    whose = shortcut or portrait(screen, id, note, needed=not place)
    return card(f"{id} {place}", head, whose, leading(form))


def name_field(screen: TableScreen, example: Text) -> Blocks:
    def names() -> Blocks:
        offered = suggested_names(screen.view, screen.sitting.game.id, screen.skipped)
        more = Button(_("Others"), act(screen.other_ideas), "more", marks="repeats")
        return row((Button(name, style="pill", marks="page:fill") for name in offered), more)

    return group(
        "stack naming",
        parts.text(_("Name"), "name", example),
        screen.fold(_("Suggest names"), "names", names),
    )


def wants_field(screen: TableScreen) -> Field | None:
    """What a new person wants, with an example that changes as the cast grows."""
    if not screen.sitting.runs_the_game:
        return None
    example = PEOPLE[sum(isinstance(one, NonPlayer) for one in screen.view) % len(PEOPLE)].wants
    return Field(_("What they want (a secret)"), "wants", hint=str(example))


class SetupScreen(TableScreen):
    """The base of the screen for what comes before, between and after scenes."""

    name = "interval"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.packs, self.transfer = PackTools(self), CharacterTransfer(self)
        self.tools = self.packs, self.transfer

    def made_here(self, characters: Sequence[M]) -> list[M]:
        """The characters that this seat may make, leaving out any whose player has a page open."""
        return [
            one
            for one in characters
            if self.seat.plays(one.id) and not self.sitting.played_elsewhere(one.id)
        ]

    def so_far(self, characters: Sequence[PlayerCharacter]) -> Blocks:
        def chip(one: PlayerCharacter) -> Group:
            name = self.view.name(one.id)
            words = name if one.made else _("{name}, being made", name=name)
            return group("chip", parts.face(self.sitting.picture(one.id)), Para(words), key=one.id)

        return row(map(chip, characters))
