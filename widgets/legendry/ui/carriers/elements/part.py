"""The public widget that belongs to this game."""

from typing import cast

from legendry.rules.elements.rolls import Roll
from legendry.ui.carriers.screen_traits import ScreenTrait
from legendry.ui.carriers.widgets import DicePanel


class Roller(DicePanel):
    """The moves of a hero of Legend of the Elements, with their odds, and the dice to roll them.

    It shows the newest result, and asks for whatever that result leaves to be decided.

    Args:
        table: A table of Legend of the Elements. For Leyenda, use `TestWizard`.
        character: Who rolls, by name or by id. By default it is the seat's own hero, or else the
            first.
        seat: Who is playing, by name or by id. The host can roll for anyone, and a player only
            for their own heroes.

    Raises:
        Refusal: The table plays the other game, it has no such seat or character, or the seat
            does not play that character.

    Events:
        RollDeclared: A move was announced.
        DiceLanded: Its dice came down.
        RollLocked: Its result was kept, and can no longer be upgraded.
    """

    for_game = "elements"

    @ScreenTrait
    def result(self) -> Roll | None:
        """The newest roll at the table whose dice are down, whoever made it, or None.

        A `Roll` has an `id`, a `character`, its `dice`, a `total`, and a `tier` of `"miss"`,
        `"partial"` or `"full"`. Its move is `plan.move`. The trait changes again when the same
        roll is helped, upgraded or kept, so count rolls by `id`. Undo can set it back to None.
        """
        return cast(Roll | None, self.screen.newest())


PART = {"Roller": Roller}
