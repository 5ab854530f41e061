"""A short evening that passes the controls which a wandering player seldom reaches."""

from legendry import Dashboard, Table
from legendry.rules.elements.heroes.chi import GainChi
from tests.support.screen import Screen


def tour():
    table = Table.quick_start("elements", seed=1)
    screen = Screen(Dashboard(table))
    table.submit("host", GainChi(character="pc-oshi", amount=6))
    steps = [
        (["Auntie Oshi"], {}),
        (["Speak Honorably", "Roll"], {"dice[]": [1, 1]}),
        (["Keep this result"], {}),
        (["Stand Fast", "Roll"], {"dice[]": [4, 4]}),
        (["Keep this result"], {}),
        (["Speak Honorably"], {}),
        (["Roll"], {"dice[]": [6, 6], "plan.target": "pc-borro"}),
        (["Keep this result"], {}),
        (["MC"], {}),
        (["End session 1"], {}),
    ]
    for names, values in steps:
        screen.do(*names, **values)
        yield screen

    screen = Screen(Dashboard(Table.empty("elements")))
    for name in [
        *("Kite Courier", "Next", "Next", "Next", "Next", "Finish", "Bring them in"),
        *("Everyone is here:", "Next round", "Next round"),
    ]:
        screen.do(name)
        yield screen
