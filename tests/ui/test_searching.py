"""What the campaign's search finds in the story, and for whom."""

import pytest

from legendry import Table
from legendry.rules.overrides import Override
from legendry.rules.talk import Correct, Say
from legendry.table import search
from tests.support.screen import seated


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def found(table, query, seat="Tam"):
    screen = seated(table, seat).do("Cast", "Search the campaign", query=query)
    return screen.text("[data-key='In the story'] .hit")


@pytest.mark.parametrize(
    ("said", "queries"),
    [
        ("我们在桥下找到了龙的宝藏。", ["宝藏", "龙", "藏", "找到了", "桥下 宝藏"]),
        ("昨日ドラゴンが村を襲ったらしい", ["ドラゴン", "村", "ﾄﾞﾗｺﾞﾝ"]),
        ("우리는 어제 붉은용을 보았다", ["용을", "붉은용", "어제"]),
        ("เราพบมังกรใต้สะพาน", ["มังกร"]),
        ("رأيت أحمد مع مسؤول", ["احمد", "إحمد", "رايت", "مسئول"]),
        ("Там растёт ёлка и еж", ["елка", "растет", "ёж", "ЁЛКА"]),
        (
            "Ask Katherine for the lantern",
            ["catherine", "kantern", "antern", "alntern", "slantern"],
        ),
        ("Спросите Катерину", ["Гатерину"]),
        ("ᦀᦱᦁ is on the door", ["ᦀᦱᦁ", '"door* (on']),
    ],
)
def test_a_word_is_found_in_any_script_and_with_a_slip(table, said, queries):
    table.submit("host", Say(text=said))
    table.submit("host", Say(text="Another line"))
    for query in queries:
        assert said in found(table, query), query


def test_characters_that_only_share_a_sentence_are_not_a_word(table):
    table.submit("host", Say(text="我们在桥下找到了龙的宝藏。"))
    assert found(table, "宝桥") == ""


def test_a_line_is_found_by_its_speakers_present_name(table):
    table.submit("host", Say(text="Noodles are ready", speaker="npc-lu"))
    table.submit("host", Say(text="So are we, ready", speaker="pc-borro"))
    table.submit("host", Override(thing="npc-lu", field="name", value="Granny Wen"))
    for query in ("granny", "wen ready", "grany"):
        assert "Noodles are ready" in found(table, query)
        assert "So are we" not in found(table, query)


@pytest.mark.parametrize("seat", ["Tam", "host"])
def test_others_whispers_are_not_even_read_and_so_bury_nothing(table, seat, monkeypatch):
    monkeypatch.setattr(search, "MOST_READ", search.LOOKED_AT)
    table.submit("host", Say(text="The key is under the mat"))
    table.submit("host", Say(text="Your key is false", whisper_to="seat-pc-tam"))
    table.submit("seat-pc-tam", Say(text="I hid the key", whisper_to="gm"))
    for _whisper in range(search.LOOKED_AT + 1):
        table.submit("host", Say(text="A secret key", whisper_to="seat-pc-borro"))
    hits = found(table, "key", seat)
    assert ("under the mat" in hits, "A secret key" in hits) == (True, False)
    assert ["is false" in hits, "I hid" in hits] == [seat == "Tam"] * 2


def test_whispers_do_not_bury_a_persons_history(table):
    table.submit("host", Say(text="Noodles are ready", speaker="npc-lu"))
    for _whisper in range(search.LOOKED_AT + 1):
        table.submit("host", Say(text="Psst", speaker="npc-lu", whisper_to="seat-pc-borro"))
    assert "Noodles are ready" in seated(table, "Tam").do("Cast", "Noodle-seller Lu").text(".past")


def test_withdrawn_lines_bury_nothing_and_a_corrected_one_is_found_by_its_new_words(
    table, monkeypatch
):
    monkeypatch.setattr(search, "LOOKED_AT", 5)
    line = table.submit("host", Say(text="The door is under the mat"))
    table.submit("host", Correct(line=line.number, text="The key is under the mat"))
    for _line in range(6):
        table.submit("host", Correct(line=table.submit("host", Say(text="A key")).number))
    assert found(table, "key") == "The key is under the mat"
    assert found(table, "door mat") == ""
