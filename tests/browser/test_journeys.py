"""The journeys that every way in shares, here under `legendry play`."""

import pytest

from legendry.rules.registry import GAMES
from tests.support import journeys
from tests.support.browsing import PHONE


@pytest.fixture
def first_screen(new_page, served):
    page = new_page(PHONE)
    page.goto(served.link)
    return page


@pytest.mark.parametrize("game", GAMES)
def test_talking_rolling_and_undoing(first_screen, game):
    journeys.talk_roll_and_undo(first_screen, game)


def test_a_pack(first_screen, tmp_path):
    journeys.load_and_save_a_pack(first_screen, tmp_path)


@pytest.mark.parametrize("journey", journeys.OF_THE_PAGE_ALONE)
def test_the_rest(first_screen, journey):
    journey(first_screen)
