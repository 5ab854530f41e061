"""What a pack's playbooks may not say, and what is saved of those that were typed in."""

import pytest

from legendry import Table
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.playbooks import Playbook, PlaybooksAdded
from legendry.rules.elements.moves.shape import Move, Outcome
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import read_pack
from legendry.rules.packs.writing import entered_as_pack
from tests.support.screen import seated

BOOK = "playbooks:\n- name: A\n"
MOVE = BOOK + "  moves:\n  - name: M\n"
STATS = "  stats: {{natural: {}, hot: 0, solid: 0, keen: 0, fluid: 0}}"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (BOOK + STATS.format(9), 3, "“9” is not a whole number from -3 to 3"),
        (BOOK + STATS.format(-4), 3, "from -3 to 3"),
        (MOVE + "    stat: hot\n    full: Yes.", 6, "has no 7–9"),
        (MOVE + "    partial: Nearly.", 5, "has no 10+"),
        (MOVE + "    full: a\n    partial: {}", 6, "says nothing"),
        (MOVE + "    full: a\n    partial: {text: b, up_to: yes}", 6, "without “choose”"),
        (MOVE + "    full: a\n    partial: b\n    respect_bonus: 20", 7, "from -3 to 3"),
        (MOVE + "    respect_bonus: 2", 5, "not rolled"),
    ],
)
def test_a_playbook_that_could_not_be_played_is_refused_with_its_cause(text, line, cause):
    with pytest.raises(BadPack) as bad:
        read_pack(text)
    [problem] = bad.value.problems
    assert problem.line == line
    assert cause in problem.reason


def saved(table):
    return read_pack(entered_as_pack(table.game, table.state))["elements"]


def test_a_table_that_holds_such_a_playbook_opens_plays_and_saves_it(tmp_path, monkeypatch):
    move = Move(id="a/m", name="Leap", text="", stat="natural", full=Outcome(text="Over."))
    stats = {"natural": 9, "hot": 0, "solid": 0, "keen": 0, "fluid": 0}
    book = Playbook(id="a", name="Giant", stats=(stats,), moves=(move,), starting_moves=1)
    monkeypatch.setattr(AddPack, "decide", lambda *_: [PlaybooksAdded(items=(book,))])
    table = Table.empty("elements", data_dir=tmp_path)
    table.submit("host", AddPack(text=""))
    table = Table.open(table.id, data_dir=tmp_path)
    screen = seated(table).do("Giant", *["Next"] * 4, "Finish", "Everyone is here")
    screen.do("Next round", "Next round", "Start the first session", "Leap")
    assert "at a cost" in screen.roll(1, 1, **{"plan.extra": -3}).text("[role=status]")
    [giant] = saved(table)
    assert (giant.stats[0]["natural"], bool(giant.moves[0].partial.text)) == (3, True)


def fill_in(table):
    screen = (
        seated(table).do("I have the book", "Monk").do("Next", name="Wu", look="bald\nsaffron robe")
    )
    return screen.do("Next", chakras="serene\nproud")


def test_what_has_been_typed_is_saved_before_the_hero_is_finished():
    fill_in(table := Table.empty("elements"))
    [monk] = saved(table)
    assert (monk.looks, monk.chakras) == ((("bald",), ("saffron robe",)), ("serene", "proud"))
    assert (monk.gear, monk.stats) == ((), ())


def test_what_was_typed_is_saved_beside_a_copy_that_was_saved_blank():
    blank = Table.empty("elements")
    seated(blank).do("I have the book", "Monk", *["Next"] * 4, "Finish")
    table = Table.empty("elements")
    fill_in(table).do("Next", "Next", "Finish")
    table.submit("host", AddPack(text=entered_as_pack(blank.game, blank.state)))
    [monk] = saved(table)
    assert ("bald" in monk.looks[0], "saffron robe" in monk.looks[1]) == (True, True)
    assert set(table.state.one(Character).chakras) <= set(monk.chakras)
