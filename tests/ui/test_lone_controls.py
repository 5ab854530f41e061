"""Every control of a widget that stands alone does something."""

import re
from collections import deque
from functools import cache
from types import SimpleNamespace

import pytest

import legendry
from legendry import Coach, Table
from legendry.reference.api import documented_events
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.talk import Say
from legendry.ui.carriers.component import Component
from legendry.ui.screens.standalone import Alone
from tests.support.screen import Screen, marks_of, seated

PLAYERS = {"elements": "Suyin", "leyenda": "Ysolde"}
FOR_ANY_GAME = ("Sheet", "Log", "Notes", "Cast", "Stage")
WORD = "lantern"
"""It is in the story and in the notes, so that a search for it finds both."""
ANSWERED_IN_ANY_BROWSER_VIEW = {
    "dismiss",
    "enlarge",
    "fill",
    "latest",
    "more",
    "onward",
    "reload",
    "share",
    "show",
}
"""The other `page:` marks have a script only on a page that owns the browser's tab."""
LEAVES_THE_WORKSHOP = {"stop_writing", "try_it", "play_it_alone", "run_it_for_friends"}
"""Each is pressed, but what it opens is the dashboard, which is explored apart."""
OPENS_THE_WORKSHOP = {"write_an_adventure", "make_a_draft", "copy_story"}
"""Each is pressed, but the workshop is explored apart."""
SEPARATE_BY = {"unfold": "key", "show_tab": "tab", "Override": "field", "StepTrack": "field"}


def made(name, game, seat):
    """A widget on a table at which something has been said, noted and rolled."""
    if name == "Coach":
        coach = Coach(game, seat=seat)
        return coach, coach.page.root.practice.table
    if name == "Workshop":
        workshop = legendry.Workshop(game)
        return workshop, workshop.draft
    table = Table.quick_start(game, seed=1)
    table.submit(seat, Say(text=f"Mind the {WORD}"))
    table.write_note(seat, "table", f"The {WORD} is lit")
    if name not in cover_of(game).components:
        seated(table).do(*(["Stand Fast"] if game == "elements" else []), "Roll")
    return getattr(legendry, name)(table, seat=seat), table


def kind_of(control):
    """Controls that differ only in whom or what they name are of one kind."""
    element = control.element
    detail = str(control.args().get(SEPARATE_BY.get(control.action), ""))
    screen = element.xpath("ancestor::*[@data-screen][1]/@data-screen")
    return *screen, control.action, re.split(r"[\s\d]", detail)[0], element.get("name")


def live(screen):
    """The first control of each kind, but for a choice already made, or a shut panel's way out."""
    found = {}
    for control in screen.controls():
        element = control.element
        chosen = element.get("aria-pressed") == "true" and "fold" not in marks_of(element)
        chosen |= element.get("type") == "radio" and element.get("checked") is not None
        put_away = control.action == "leave" and not screen.select(".sides.out")
        if control.usable and not (chosen or put_away) and "readonly" not in marks_of(element):
            found.setdefault(kind_of(control), control)
    return found


def typed_into(control):
    """A value that the field does not hold yet or, for a form, words and its last choices."""
    values = {}
    for field in control.fields:
        name, own = field.get("name"), field is control.element
        if field.tag == "select":
            others = field.xpath("option[not(@selected)]/@value")
            values.update({name: others[-1]} if own and others else {})
        elif field.get("type") == "checkbox":
            if own:
                ticks = field.get("checked") is None
                values[name] = ticks if field.get("value") is None else [field.get("value")] * ticks
        elif field.get("inputmode") or field.get("type") == "number":
            values.update({name: int(field.get("value") or 0) + 1} if own else {})
        elif field.get("type") == "radio":
            values.update({name: field.get("value")} if "[" not in name else {})
        elif own or name == "text":
            values[name] = (
                "lamp" if WORD in (field.get("value"), field.text_content().strip()) else WORD
            )
    return values


def snapshot(screen, table):
    """The page, what its screens remember for later, and the table."""
    return screen.page.html, screen.page.facts["memory"], table.stamp


@cache
def explored(name, game, seat):
    """Press each kind of control once. One that has gone from sight is reached on a new table."""
    routes, pressed, dead, events = {}, set(), [], set()
    waiting = deque([()])
    while waiting:
        route = waiting.popleft()
        if route and route[-1] in pressed:
            continue
        widget, table = made(name, game, seat)
        screen, taken = Screen.of(widget), ()
        while True:
            controls = live(screen)
            marks = {mark for one in screen.select("[data-marks]") for mark in marks_of(one)}
            scripted = {mark[5:] for mark in marks if mark.startswith("page:")}
            dead += [f"page:{mark}" for mark in scripted - ANSWERED_IN_ANY_BROWSER_VIEW]
            for kind in controls.keys() - routes.keys():
                routes[kind] = (*taken, kind)
            ahead = route[len(taken) : len(taken) + 1] or sorted(controls.keys() - pressed, key=str)
            if not ahead or ahead[0] not in controls:
                break
            control, taken = controls[ahead[0]], (*taken, ahead[0])
            before, newest = snapshot(screen, table), table.history.newest
            refusal = control.press(typed_into(control))
            answered = {"notice", "download"} & screen.answer.keys()
            idle = not answered and snapshot(screen, table) == before
            if idle or "can be done here" in refusal or "someone else at the table" in refusal:
                dead.append(f"{control.name} {ahead[0]} {refusal}")
            if table.history.newest > newest:
                entries = table.entries(table.history.newest - newest)
                events |= {type(event).__name__ for entry in entries for event in entry.events}
            pressed.add(ahead[0])
            exits = LEAVES_THE_WORKSHOP if name == "Workshop" else OPENS_THE_WORKSHOP
            if control.action in exits:
                break
        widget.close()
        dead += [f"never reached: {route}"] if route and route[-1] not in pressed else []
        pressed.update(route)
        waiting = deque(sorted((routes[kind] for kind in routes.keys() - pressed), key=str))
    return SimpleNamespace(dead=sorted(set(dead)), pressed=pressed, events=events)


def cases(names, games=GAMES):
    return [
        (name, game, seat) for game in games for name in names for seat in ("host", PLAYERS[game])
    ]


CASES = [
    *cases(FOR_ANY_GAME),
    *(case for game in GAMES for case in cases(cover_of(game).components, [game])),
]
WHOLE_APPS = [pytest.param(*case, marks=pytest.mark.slow) for case in cases(["Dashboard", "Coach"])]
WHOLE_APPS += [pytest.param("Workshop", game, "host", marks=pytest.mark.slow) for game in GAMES]


@pytest.mark.parametrize(("name", "game", "seat"), [*CASES, *WHOLE_APPS])
def test_no_control_is_dead(name, game, seat):
    found = explored(name, game, seat)
    assert found.pressed
    assert found.dead == []


def test_every_widget_is_explored():
    widgets = {name for name in dir(legendry) if issubclass(getattr(legendry, name), Component)}
    assert widgets == {"Dashboard", "Coach", "Workshop", *(name for name, _game, _seat in CASES)}


def test_a_control_that_nothing_answers_is_found(monkeypatch):
    monkeypatch.delattr(Alone, "show_tab")
    [dead] = explored.__wrapped__("Cast", "elements", "Suyin").dead
    assert "not something that can be done here" in dead


@pytest.mark.parametrize("name", sorted({name for name, _game, _seat in CASES}))
def test_the_events_in_the_reference_are_ones_that_the_widget_causes(name):
    caused = set().union(*(explored(*case).events for case in CASES if case[0] == name))
    assert set(documented_events(name)) <= caused
    assert bool(documented_events(name)) == bool(caused)
