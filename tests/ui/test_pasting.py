"""A pasted list: nothing of it is public unless it was shown under “Everyone sees”."""

import pytest

from legendry import Refusal, Table
from legendry.rules.registry import GAMES
from legendry.rules.talk import Say
from legendry.rules.world.cast import CastMember
from legendry.ui.screens.table.pasted_list import PastedList
from tests.support.screen import Control, seated

BAO = ("Old Bao", "sells umbrellas", "owes money")
MEI = ("Mei", "", "")


def read(text):
    return [(one.name, one.about, one.secret) for one in PastedList(text=text).rows.values()]


class Pasting:
    """The running screen, with a list in its box."""

    def __init__(self, text, game="elements"):
        self.table = Table.quick_start(game)
        self._before = {one.id for one in self.table.state}
        self.screen = seated(self.table).do(
            str(self.table.game.cover.gm), "Cast", "Add to the Cast", "Paste a list"
        )
        self.paste(text)

    def paste(self, text):
        self.screen.do("One to a line", text=text)

    def shown(self):
        return [
            tuple(cell.get("data-words") for cell in row.cssselect(".cell"))
            for row in self.screen.select(".understood .entry")
        ]

    def edit(self, row, title, text):
        box = self.screen.select(f".understood [aria-label='{title}']")[row]
        assert Control(self.screen, box).press({"text": text}) == ""

    def added(self):
        new = (one for one in self.table.state if one.id not in self._before)
        return [(one.name, one.about, one.notes) for one in new if isinstance(one, CastMember)]


@pytest.mark.parametrize(
    "text",
    [
        "Old Bao: sells umbrellas / owes money\nMei",
        "\ufeff\r\n  Old Bao :sells umbrellas / owes money \r\n\r\nMei:\r\n",
        "## Town\nNPCs:\n- **Old Bao**: sells\u00a0umbrellas / owes money\n- Mei",
        "Old Bao: sells umbrellas\u00a0/\u00a0owes money\x00\nMei",
        "1. Old Bao: sells umbrellas / owes money\r2) Mei",
        "Name - Look - Secret\nOld Bao - sells umbrellas - owes money\nMei",
        "Name\tSecret\tLook\nOld Bao\towes money\tsells umbrellas\nMei",
        "Name,Twist,Description\nOld Bao,owes money,sells umbrellas\nMei,,",
        "NPC Name, Secret, Description\nOld Bao, owes money, sells umbrellas\nMei",
        "Name\tMotive\tLook\nOld Bao\towes money\tsells umbrellas\nMei\t\t",
        "Character,Look,Secret\nOld Bao,sells umbrellas,owes money\nCharacter,Look,Secret\nMei,,",
        "Villager,Look,Secret\nOld Bao,sells umbrellas,owes money\nMei,,",
        "#\tName\tLook\tSecret\n1\tOld Bao\tsells umbrellas\towes money\n2\tMei",
        "```csv\nMy NPCs,,,\n,Secret ,Look ,Name\n,owes money,sells umbrellas,Old Bao\n,,,Mei\n```",
        'Name\tLook\tSecret\r\nOld Bao\t"sells\numbrellas"\towes money\r\nMei',
        'Nombre del PNJ;Aspecto;Secreto\nOld Bao;"sells umbrellas";owes money\nMei;;',
        "| Name | Look | Secret |\n|---|---|---|\n| Old Bao | sells umbrellas | owes money |\n|"
        " Mei | | |",
    ],
)
def test_a_list_that_says_which_part_is_the_look_reads_the_same_however_it_was_copied(text):
    assert read(text) == [BAO, MEI]


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Bao - tall - he poisoned the well", "tall / he poisoned the well"),
        ("Bao: tall. Secretly a thief.", "tall. Secretly a thief."),
        ("Bao: tall/he took it", "tall/he took it"),
        ("Bao: tall w/ a limp", "tall w/ a limp"),
        ("Bao: here at 10:30", "here at 10:30"),
        ("Bao: tall, secretly a spy / owes money", "tall, secretly a spy / owes money"),
        ("Bao: tall - a spy / owes money", "tall / a spy / owes money"),
        ("Bao (the killer)", "(the killer)"),
        ("Bao. He took it", "He took it"),
        ("NPCs\nBao\the took it", "he took it"),
        ("Name,Secret\nBao,he\ttook it", "he - took it"),
        ("Bao/he took it", "he took it"),
        ("Bao,he took it,tall", "he took it / tall"),
        ("1\tBao\the took it\ttall", "he took it / tall"),
        ("1.\tBao: he took it", "he took it"),
        ('Name,Look,Secret\nBao,"tall,he took it', "tall,he took it"),
        ("Name,Secret,Look\nBao,a thief, and a spy,tall", "a thief / and a spy / tall"),
        ("Name,Look,Secret\nBao,he took it", "he took it"),
        ("Look,Name,Secret\nhe took it,Bao", "he took it"),
    ],
)
def test_whatever_is_in_doubt_starts_as_a_secret(text, secret):
    assert read(text) == [("Bao", "", secret)]


def test_an_unclosed_quote_leaves_the_other_rows_whole():
    text = 'Name,Look,Secret\nBao,"tall,a thief\nDr. Li,"short, bald",a spy'
    assert read(text) == [("Bao", "", "tall,a thief"), ("Dr. Li", "short, bald", "a spy")]


def test_a_row_that_ends_before_its_name_is_kept_as_a_secret_with_no_name():
    assert read("Look,Secret,Name\na thief") == [("", "", "a thief")]


def test_a_line_with_thousands_of_spaces_is_read():
    assert read(f"Old Bao:{' ' * 19_000}sells umbrellas / owes money") == [BAO]


@pytest.mark.parametrize(
    ("text", "reason"),
    [("---", "list first"), ("Jo\n" * 201, "at 200 lines"), ("a," * 9000, "at 40 columns")],
    ids=range(3),
)
def test_a_list_that_cannot_be_read_says_why_and_cannot_be_added(text, reason):
    screen = Pasting(text).screen
    assert reason in screen.text(".prompt")
    assert not screen.named("Add them all")


@pytest.mark.parametrize("game", GAMES)
def test_what_the_preview_shows_is_added_as_one_action(game):
    pasting = Pasting("Old Bao: sells umbrellas / owes money\nMei", game)
    before = pasting.table.state
    assert pasting.shown() == [BAO, MEI]
    assert not pasting.screen.do("Add them all").select(".understood")
    assert pasting.added() == [BAO, MEI]
    pasting.screen.do("Undo")
    assert pasting.table.state == before


def test_columns_can_be_moved_and_swapped_and_cells_edited():
    pasting = Pasting("Bao - a thief - tall - 40\nMei - a spy - short - 31\nJunk")
    pasting.screen.do("Column with “a thief”", part="about").do("Column with “40”", part="unused")
    pasting.edit(0, "Name", "Old Bao")
    pasting.edit(1, "Stays secret", "very short")
    pasting.edit(2, "Name", "")
    pasting.screen.do("Swap seen and secret").do("Places", kind="place").do("Add them all")
    assert pasting.added() == [("Old Bao", "tall", "a thief"), ("Mei", "very short", "a spy")]
    assert {type(one).__name__ for one in pasting.table.state if "Old Bao" in repr(one)} == {
        "Place"
    }


def test_a_row_that_was_sorted_by_hand_stays_so_when_a_column_is_moved():
    pasting = Pasting("Bao: tall. A thief.\nMei: short")
    pasting.edit(0, "Stays secret", "A thief.")
    pasting.screen.do("Column with “tall. A thief.”", part="about")
    assert pasting.shown() == [("Bao", "", "A thief."), ("Mei", "short", "")]


def test_changes_outlast_more_typing_another_seats_action_and_a_reload():
    pasting = Pasting("Bao - tall - a thief\nMei - short - a spy")
    pasting.screen.do("Column with “tall”", part="about")
    pasting.edit(1, "Everyone sees", "tiny")
    pasting.paste("Li - bald - a cook\nBao - tall - a thief\nMei - short - a spy")
    pasting.table.submit("seat-pc-tam", Say(text="Hurry up"))
    memory, pasting.screen = pasting.screen.page.facts["memory"], seated(pasting.table)
    pasting.screen.receive({"hello": {"memory": memory}})
    wanted = [("Li", "bald", "a cook"), ("Bao", "tall", "a thief"), ("Mei", "tiny", "a spy")]
    assert pasting.shown() == wanted


def test_a_column_that_was_made_public_is_secret_again_in_another_list():
    pasting = Pasting("Bao - tall")
    pasting.screen.do("Column with “tall”", part="about")
    pasting.paste("Mei - a spy")
    assert pasting.shown() == [("Mei", "", "a spy")]


@pytest.mark.parametrize(
    "change",
    [
        lambda pasting: pasting.paste("Bao: a thief / tall"),
        lambda pasting: pasting.screen.do("Swap seen and secret"),
    ],
)
def test_a_list_is_not_added_from_a_preview_that_is_out_of_date(change):
    pasting = Pasting("Bao: tall / a thief")
    [stale] = pasting.screen.named("Add them all")
    change(pasting)
    assert "Look it over" in stale.press()
    assert pasting.added() == []


def test_a_list_that_is_sent_with_no_preview_makes_only_its_names_public():
    pasting = Pasting("")
    add = pasting.table.game.add_listed
    pasting.table.submit("host", add(text="Bao: tall / a thief"))
    assert pasting.added() == [("Bao", "", "tall / a thief")]
    with pytest.raises(Refusal, match="no name: tall"):
        pasting.table.submit("host", add(text=": tall"))


def test_a_name_that_is_in_use_is_pointed_out():
    rows = Pasting("captain ren: again\nMei\nMei").screen.select(".understood .entry")
    assert ["in use already" in one.text_content() for one in rows] == [True, False, True]
