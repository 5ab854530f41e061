"""What a story may write for an empty Chorus and for its Epilogue."""

import pytest

from legendry import Table
from legendry.rules.adventure.shelf import our_story
from legendry.rules.chair.chair import offers_of
from legendry.rules.packs.reading import read_whole
from legendry.rules.refusal import Refusal
from legendry.words import speaking
from tests.rules.leyenda.ferry import PACK, ferry, go_on, pick, roll, story, take
from tests.support.hearing import heard_by

OWN = PACK.replace(
    "[Nobody is left on the bank, The ferry is always paid]",
    """
      - {name: Nobody is left on the bank, upheld: The bank is empty., broken: We hear them call.}
      - {name: The ferry is always paid, broken: Marl counts his coins twice.}""",
).replace(
    "answers: [Everyone who asks]",
    "answers: [Everyone who asks], pattern: Tragedy, last_scenes: ['{hero} rows back.']",
)


def at_the_ending(pack):
    table = ferry(pack=pack)
    take(table, "Beg")
    roll(table, 8)
    go_on(table)
    go_on(table)
    take(table, "Throw")
    go_on(table)
    return table


def options(table, kind):
    every = table.game.decisions(table.view("Ada"))
    return [option for one in every if one.kind == kind for option in one.options]


def test_the_chorus_says_a_principles_own_words_for_its_fate():
    told = story(at_the_ending(OWN))
    assert told.count("The bank is empty.") == told.count("Marl counts his coins twice.") == 1
    assert "We hear them call." not in told
    assert "We saw it" not in told


def test_a_fate_with_no_words_of_its_own_gets_the_usual_ones():
    told = story(at_the_ending(OWN.replace("upheld: The bank is empty., ", "")))
    assert "This time we saw it done." in told


@pytest.mark.parametrize(("pack", "speaks"), [(PACK, True), (OWN, False)], ids=["usual", "own"])
def test_a_chorus_with_its_own_words_does_not_claim_to_have_seen_what_it_has_not(pack, speaks):
    told = story(at_the_ending(pack.replace(", breaks: The ferry is always paid", "")))
    assert ("We have seen what was done" in told) == speaks


def test_an_ending_suggests_its_last_scenes_and_its_pattern_once_the_epilogue_begins():
    table = at_the_ending(OWN)
    assert (offers_of(table.state).pattern, offers_of(table.state).last_scenes) == ("", {})
    pick(table, "Everyone who asks")
    last_scenes = [one.label for one in options(table, "last-scene")]
    assert last_scenes == ["Ada rows back.", "Bo rows back."]
    patterns = options(table, "pattern")
    assert [one.label for one in patterns] == ["Tragedy", "Comedy", "Epic", "Irony"]
    assert [one.label for one in patterns if "suits your ending" in one.cost] == ["Tragedy"]
    pick(table, "Bo rows")
    assert "The last we see of Bo: Bo rows back." in story(table)


def test_a_pattern_that_the_game_lacks_is_a_problem():
    with pytest.raises(Refusal, match="Farce"):
        read_whole(OWN.replace("Tragedy", "Farce"))


@pytest.mark.parametrize("id", ["winter-guest", "goat-mayor", "clear-water"])
def test_our_principles_have_words_for_both_fates(id):
    assert all(one.upheld and one.broken for one in our_story(id).principles)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_storys_cover_is_logged_under_its_title(language):
    table = Table.play_alone("leyenda", story="clear-water")
    with speaking(language):
        start = {"en": "A new look for", "es": "Un nuevo aspecto para"}[language]
        looks = [line for line in heard_by(table) if line.startswith(start)]
        assert looks[0] == f"{start} {our_story('clear-water').name}"
