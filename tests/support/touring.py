"""Every screen of a game, in each of its situations, with every fold opened."""

from importlib import import_module

from tests.support.fuzzing import laid
from tests.support.screen import seated

TABS = ("story", "sheet", "cast", "rules", "notes", "history", "chronicle", "settings", "limits")
STARTS = ("pick_move", "start_test", "take_up", "act_for", "open_page", "whisper", "speak_as")


def unfolded(screen, most=60):
    """Yields the screen again after each fold that it opens."""
    yield screen
    opened = set()
    for _ in range(most):
        folds = [one for one in screen.controls() if one.action == "unfold" and one.args()["on"]]
        new = [one for one in folds if (one.args()["key"], one.name) not in opened]
        if not new:
            return
        opened.add((new[0].args()["key"], new[0].name))
        new[0].press()
        yield screen


def looked_over(screen, tabs=TABS):
    """Each tab, and the first and the last of each kind of thing that can be opened on it."""
    for tab in tabs:
        screen.tap("show_tab", {"tab": tab}, screen="table")
        yield from unfolded(screen)
        for action in STARTS:
            for place in (0, -1):
                if found := [one for one in screen.controls() if one.action == action]:
                    found[place].press()
                    yield from unfolded(screen, 8)


def toured(game, **visit):
    situations = import_module(f"tests.rules.{game}.situations").SITUATIONS
    for place, (_aims, situation) in enumerate(situations):
        table = laid(game, situation, seed=1)
        tabs = ("gm", *TABS[1:], "story") if place < 2 else ("sheet", "story", "gm")
        yield from looked_over(seated(table, **visit), tabs)
        for seat in table.seats[1:] if place < 2 else ():
            yield from unfolded(seated(table, seat.id, **visit))
