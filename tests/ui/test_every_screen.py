"""What holds on every screen of every game, as seen by a player who presses everything."""

import re
from functools import cache
from itertools import chain, repeat
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
import yaml

import legendry.rules
from legendry import Table
from legendry.rules.game import load_game
from legendry.rules.inventing.backgrounds import BACKGROUNDS
from legendry.rules.inventing.heroes import HEROES
from legendry.rules.registry import GAMES
from legendry.rules.seats import AddSeat
from tests.support import pseudo
from tests.support.monkey import evenings, wander
from tests.support.screen import seated
from tests.support.touring import toured

every_game = pytest.mark.parametrize(
    "game", [pytest.param(game, marks=pytest.mark.slow) for game in GAMES]
)
"""A survey of one game's screens takes over a minute, so it waits for `--all`."""

USES_A_RULE = "//*[@data-rule][self::button or self::form or @data-saves or @data-prompt]"
NAMELESS = (
    "//*[self::button or self::input or self::select or self::textarea]"
    "[not(@aria-label or normalize-space(self::button) or normalize-space(ancestor::label))]"
)
TYPED = (
    "Mei",
    "Lu",
    "temper",
    "loyalty",
    "Rain",
    "Snow",
    "Wet",
    "I will stay",
    "A map",
    "Dawn",
    "Discover",
    "Calm",
    *(hero.name for hero in HEROES),
    "The one who stayed",
)
"""By people, in the situations."""
READ = (
    "//text()[not(ancestor::*[@translate='no'])]"
    " | //*[not(@translate)]/@*[name()='aria-label' or name()='aria-description'"
    " or name()='title' or name()='placeholder']"
)


@cache
def survey(game):
    """One tour and one wander in the made-up language, for the tests that read all of them."""
    used, words, nameless, refusals = set(), set(), [], []
    with pseudo.spoken():
        wandered = ((screen, refusal) for screen, _control, refusal in evenings(game, 150, [1]))
        for screen, refusal in chain(zip(toured(game), repeat("")), wandered):
            tree = screen.tree
            used.update(*(one.get("data-rule").split() for one in tree.xpath(USES_A_RULE)))
            words.update(tree.xpath(READ), [refusal])
            nameless += [dict(one.attrib) for one in tree.xpath(NAMELESS)]
            refusals.append(refusal)
            assert not tree.xpath("//*[@id]"), "an id would clash with another view's"
            assert len(tree.xpath("//*[@role='status']")) <= 1
    return SimpleNamespace(rules=used, words=words, nameless=nameless, refusals=refusals)


@pytest.mark.exhaustive
@every_game
def test_every_rule_is_something_that_a_control_does_or_a_prompt_asks(game):
    rules, used = load_game(game).rules, survey(game).rules
    # A house rule with no settings says what Legendry itself does, and so has no control.
    told = {entry.id for entry in rules.house_rules if not entry.choices}
    assert {entry.id for entry in rules if entry.standing != "our ruling"} - told - used == set()
    assert all(set(entry.related) & used for entry in rules if entry.standing == "our ruling")


@pytest.mark.exhaustive
@every_game
def test_controls_have_names_and_forms_are_ready_to_send(game):
    assert survey(game).nameless == []
    assert pseudo.pseudo("Something that this needs was left empty.") not in survey(game).refusals


@pytest.mark.exhaustive
@every_game
def test_every_word_on_screen_comes_from_the_catalogue(game):
    names = yaml.safe_load(
        (Path(legendry.rules.__file__).parent / game / "content/names.yaml").read_text()
    )
    names["names"] += [name for one in BACKGROUNDS for name in one.names]
    own = re.compile(
        "|".join(["Look out[\\w ]*", "Legendry", "seat-[\\w-]+", *names["names"], *TYPED])
    )
    english = (
        re.findall(r".{0,20}[A-Za-z]{2,}.{0,20}", own.sub("", text)) for text in survey(game).words
    )
    assert set(chain(*english)) == set()


@every_game
@pytest.mark.parametrize("lay", [Table.quick_start, Table.empty])
def test_every_seat_can_play_from_its_own_screen(game, lay):
    table, random = lay(game, seed=6), Random(6)
    table.submit("host", AddSeat())
    screens = [seated(table, seat.id) for seat in table.seats[1:] if seat.roles]
    for step in range(150):
        screen = screens[0] if step % 2 else random.choice(screens)
        table.pause(False)
        [(control, refusal)] = wander(screen, step, 1)
        assert "someone else at the table" not in refusal, control.name
    assert table.history.newest > 10
