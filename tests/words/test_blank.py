"""Which words count as none at all."""

import pytest

from legendry import Table
from legendry.rules.talk import Correct, Say
from legendry.words import is_blank, printable
from tests.support.screen import seated


@pytest.mark.parametrize("text", ["🩷", "\U0001faff", "\uf8ff"], ids=ascii)
def test_a_character_that_python_does_not_know_can_be_said_and_corrected_to(text):
    table = Table.quick_start("elements")
    table.submit("host", Say(text=text))
    table.submit("host", Correct(line=table.submit("host", Say(text="Oops")).number, text=text))
    assert seated(table, "Tam").text("[role=log]").count(text) == 2


@pytest.mark.parametrize("text", ["", " \n\x00", "\u200b\ufe0f", "\u3164", "\u2065\U000e0002"])
def test_what_draws_nothing_is_blank(text):
    assert is_blank(text)


def test_a_terminal_is_shown_a_new_emoji_and_no_control_character():
    assert printable("🩷\x1b[2J\u202e") == "🩷 [2J "
