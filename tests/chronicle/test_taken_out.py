"""What has been taken out of the story stays out of everything that retells it."""

import pytest
from lxml import etree

from legendry import Table
from legendry.chronicle import Pages, as_html, as_markdown, log_reader
from legendry.chronicle.postcard import postcard, quotable
from legendry.chronicle.retelling import Choices
from legendry.rules.overrides import Override
from legendry.rules.registry import GAMES
from legendry.rules.revisions import Revise, words_key
from legendry.rules.talk import Correct, Say
from legendry.rules.world.handouts import RemoveHandout, ShowHandout, WriteHandout
from legendry.table import Undo
from legendry.table.saves import safe_file_name
from legendry.table.story.previously import draft_recap
from tests.rules.elements.evening import Evening
from tests.support.screen import seated

FORMS = ({}, {"own_words": True}, {"secrets": True, "whispers": True})


def retellings(table):
    """The chronicle in each form, the picture with each line that it offers, and the recap."""
    return [
        *("".join(tell(table, **form)) for tell in (as_markdown, as_html) for form in FORMS),
        repr(Pages(table, "host").page(None, Choices())),
        " ".join(postcard(table, "", "", [line.key]) for line in quotable(table)),
        draft_recap(table),
    ]


def told_in(table, words):
    return {words in one for one in retellings(table)}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("change", "reworded"),
    [
        (lambda entry: Revise(line=f"{entry}-0", left_out=True), False),
        (lambda entry: Revise(line=f"{entry}-0", wording="The baker wept."), True),
        (lambda entry: Correct(line=entry), False),
        (lambda entry: Correct(line=entry, text="The baker wept."), True),
    ],
)
def test_a_lines_old_words_are_retold_nowhere_until_the_change_is_undone(game, change, reworded):
    table = Table.quick_start(game)
    line = table.submit("host", Say(text="The mayor fled."))
    table.submit("host", change(line.number))
    assert told_in(table, "mayor fled") == {False}
    assert told_in(table, "baker wept") == {reworded}
    table.submit("host", Undo())
    assert told_in(table, "mayor fled") == {True}


@pytest.mark.parametrize(
    "change",
    [
        lambda line: Revise(line=line.key, left_out=True),
        lambda line: Revise(line=words_key(line.key), left_out=True),
        lambda line: Revise(line=words_key(line.key), wording="I stand firm"),
        lambda line: Correct(line=line.entry.number),
    ],
)
def test_what_was_said_with_a_roll_can_be_taken_out(change):
    table = Table.quick_start("elements")
    seated(table, "Tam").do("Stand Fast").roll(6, 6, words="I curse the mayor")
    assert True in told_in(table, "curse the mayor")
    table.submit("host", change(quotable(table)[-1]))
    assert told_in(table, "curse the mayor") == {False}


def test_a_rolls_words_reworded_among_our_words_only_are_reworded_in_every_form():
    table = Table.quick_start("elements")
    seated(table, "Tam").do("Stand Fast").roll(6, 6, words="I curse the mayor")
    mc = seated(table, "MC").do("Read the chronicle", "Reword, hide or add lines", on=True)
    mc.do("Only what we typed", on=True).named("Revise")[-1].press()
    mc.do("Keep the change", wording="I stand firm")
    assert told_in(table, "curse the mayor") == {False}
    assert "**Tam:** I stand firm\n\nTam tries to Stand Fast" in "".join(as_markdown(table))


@pytest.mark.parametrize(
    "change",
    [
        lambda id: RemoveHandout(handout=id),
        lambda id: Override(thing=id, field="text", value="Nothing to see"),
    ],
)
def test_a_handouts_words_are_gone_from_an_earlier_evening_too(change):
    play = Evening(table := Table.quick_start("elements"))
    id = table.submit("host", WriteHandout(name="Letter", text="Meet at dawn")).events[0].handout.id
    table.submit("host", ShowHandout(handout=id))
    play.do("EndSession")
    play.do("StartSession")
    assert True in told_in(table, "Meet at dawn")
    table.submit("host", change(id))
    assert told_in(table, "Meet at dawn") == {False}


def test_a_removed_handout_leaves_no_empty_line_behind_the_screen():
    table = Table.quick_start("elements")
    before = "".join(as_markdown(table, secrets=True))
    id = table.submit("host", WriteHandout(name="Letter", text="Meet at dawn")).events[0].handout.id
    table.submit("host", ShowHandout(handout=id))
    table.submit("host", RemoveHandout(handout=id))
    assert "".join(as_markdown(table, secrets=True)) == before


@pytest.mark.parametrize(
    ("change", "headings"),
    [({"wording": "The drought"}, ["The drought, continued"]), ({"left_out": True}, [])],
)
def test_a_chapters_later_pages_follow_its_revised_heading(change, headings, monkeypatch):
    monkeypatch.setattr(log_reader, "SECTION_LENGTH", 3)
    table = Table.quick_start("elements")
    first = Pages(table, "host").page(1, Choices(revising=True)).blocks
    key = next(block.line for block in first if block.kind == "chapter" and block.line)
    table.submit("host", Revise(line=key, **change))
    for _line in range(4):
        table.submit("host", Say(text="Dust."))
    later = Pages(table, "host").page(2, Choices(own_words=True)).blocks
    assert [block.text for block in later if block.kind == "chapter"] == headings


@pytest.mark.parametrize("words", ["龙" * 90, "W" * 90, "The\x07 \x00well\uffff"])
def test_the_picture_shows_the_start_of_any_name_or_line(words):
    table = Table.quick_start("elements")
    table.submit("host", Override(thing="story", field="title", value=words))
    table.submit("host", Override(thing="pc-tam", field="name", value=words))
    table.submit("host", Say(text=words))
    picture = etree.fromstring(postcard(table, "", words, [quotable(table)[-1].key]))
    texts = ["".join(one.itertext()).strip() for one in picture.iter("{*}text")]
    assert sum(text.startswith(words[:3]) for text in texts) == 4


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("…", "legendry.png"),
        ("\u3164", "legendry.png"),
        ("../The\x07 well\u202e\n", "the-well.png"),
        ("Nul", "legendry-nul.png"),
        ("Cancio\u0301n", "canción.png"),
        ("हिन्दी कथा", "हिन्दी-कथा.png"),
        ("𠀀" * 80, f"{'𠀀' * 50}.png"),
    ],
)
def test_a_download_has_a_name_that_any_system_takes(title, name):
    assert safe_file_name(title, ".png") == name
