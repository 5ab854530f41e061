"""What holds on every screen of every game, as seen by a player who presses everything."""

import re
from importlib import import_module
from random import Random

import pytest

from legendry import Dashboard, Refusal, Table
from legendry.rules.game import load_game
from legendry.rules.overrides import Override, editable_fields
from legendry.rules.registry import GAMES
from legendry.rules.seats import AddSeat
from legendry.rules.state import secret_fields
from tests.support import pseudo
from tests.support.monkey import evenings, wander
from tests.support.screen import Control, Screen

every_game = pytest.mark.parametrize("game", GAMES)

USES_A_RULE = "//*[@data-rule][self::button or self::form or @data-saves or @data-prompt]"
READ = (
    "//text()[not(ancestor::*[@translate='no'])]"
    " | //*[not(@translate)]/@*[name()='aria-label' or name()='aria-description'"
    " or name()='title' or name()='placeholder']"
)


@every_game
def test_every_rule_is_something_that_a_control_does_or_a_prompt_asks(game):
    """A game's `tour.py` plays to the corners that chance is slow to reach."""
    used = set()
    toured = import_module(f"tests.ui.{game}.tour").tour()
    wandered = (screen for screen, _control, _refusal in evenings(game, seeds=[0]))
    for screens in (toured, wandered):
        for screen in screens:
            for _component, tree in screen.parts():
                used.update(*(one.get("data-rule").split() for one in tree.xpath(USES_A_RULE)))
    rules = load_game(game).rules
    assert {entry.id for entry in rules if entry.standing != "our ruling"} - used == set()
    assert all(set(entry.related) & used for entry in rules if entry.standing == "our ruling")


@every_game
def test_controls_have_names_and_forms_are_ready_to_send(game):
    checked = {}
    for screen, control, refusal in evenings(game, seeds=[1]):
        assert "left empty" not in refusal, control.name
        for component, tree in screen.parts():
            if checked.get(component) is not tree:
                checked[component] = tree
                assert not tree.xpath("//*[@id]"), "an id would clash with another view's"
                for element in tree.xpath("//button | //input | //select | //textarea | //summary"):
                    label = next(element.iterancestors("label"), None)
                    name = Control(component, element).name or label.text_content().strip()
                    assert name, element.attrib
        assert len(screen.select("[role=status]")) <= 1


@every_game
def test_every_word_on_screen_comes_from_the_catalogue(game):
    english, seen = set(), set()
    with pseudo.spoken():
        for screen, _control, refusal in evenings(game, seeds=[2]):
            seen.update(text for _part, tree in screen.parts() for text in tree.xpath(READ))
            seen.add(refusal)
    for text in seen:
        english.update(re.findall(r".{0,20}[A-Za-z]{2,}.{0,20}", text))
    assert english == set()


@every_game
def test_a_secret_reaches_no_other_seat(game):
    table = Table.quick_start(game, seed=3)
    host = Screen(Dashboard(table))
    table.write_note("host", "secret", "MARKER")
    players = [seat for seat in table.seats if not seat.is_gm]
    screens = [Screen(Dashboard(table, seat=seat.id)) for seat in (players[0], players[-1])]

    def hidden_fields():
        for thing in table.state:
            shown = any(table.view(seat.id).has(thing.id) for seat in players)
            for field in editable_fields(type(thing)):
                if not shown or field in secret_fields(type(thing)):
                    yield thing, field

    marked = 0
    for thing, field in list(hidden_fields()):
        try:
            marked += bool(
                table.submit("host", Override(thing=thing.id, field=field, value="MARKER"))
            )
        except Refusal:
            continue
    assert marked
    assert "MARKER" in host.text()
    random = Random(3)
    for step in range(150):
        screen = random.choice(screens)
        [(_control, refusal)] = wander(screen, step, 1)
        assert "another seat" not in refusal, "a seat is offered only what it may do"
        assert "MARKER" not in refusal + "".join(part.html for part, _tree in screen.parts())


@every_game
@pytest.mark.parametrize("lay", [Table.quick_start, Table.empty])
def test_every_seat_can_play_from_its_own_screen(game, lay):
    table, random = lay(game, seed=6), Random(6)
    table.submit("host", AddSeat())
    screens = [Screen(Dashboard(table, seat=seat.id)) for seat in table.seats[1:]]
    for step in range(150):
        screen = screens[0] if step % 2 else random.choice(screens)
        table.pause(False)
        [(control, refusal)] = wander(screen, step, 1)
        assert "another seat" not in refusal, control.name
    assert table.history.newest > 20
