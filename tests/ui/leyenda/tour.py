"""A short legend that passes the controls which a wandering player seldom reaches."""

from legendry import Dashboard, Table
from tests.support.screen import Screen

TRAIT = "Trait helps:"
STEPS = [
    (["Roll"], {"dice[]": [1]}),
    (["Try Again"], {}),
    (["That is the price", "Roll"], {"dice[]": [1]}),
    (["Carry on", TRAIT, "Roll"], {"dice[]": [1, 8]}),
    (["Legendary Die"], {}),
    (["That is the Consequence", TRAIT, "Roll"], {"dice[]": [1, 12]}),
    (["Legendary Die"], {}),
    (["Legendary · 10", TRAIT, "Roll"], {"dice[]": [1, 1]}),
    (["Legendary Die"], {}),
    (["Mark Eliminate", "Mark Eliminate", "Avoid or Reduce", "Tam opposes"], {}),
    (["Roll"], {"dice[]": [3, 3]}),
    (["They all succeed", "Deal the Strike"], {}),
    (["Director"], {}),
    (["Table", "Leave it on a cliffhanger"], {}),
    (["End the Act anyway"], {}),
    (["Answered", "Begin the Epilogue", "That is the last scene"], {}),
]


def tour():
    table = Table.quick_start("leyenda", seed=1)
    screen = Screen(Dashboard(table))
    for names, values in STEPS:
        screen.do(*names, **values)
        yield screen

    screen = Screen(Dashboard(Table.empty("leyenda")))
    for name in [
        *("Her Worship the Goat", "Begin the Introduction", "Local worthy"),
        *("Next", "Next", "Next", "Finish", "Begin with one hero", "The coach is early"),
    ]:
        screen.do(name)
        yield screen
