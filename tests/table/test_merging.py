"""People who type in the same notes at once each keep every character, where they put it."""

from itertools import count
from random import Random

import pytest

from legendry import Table
from legendry.table.notes_merge import Edit, as_runs, numbers_in
from legendry.table.saves import export_save, import_save


@pytest.fixture
def table():
    return Table.quick_start("elements")


def text_at(table):
    return table.note("host", "table").text


class Typist:
    """A browser on a slow link: it types on while its last save is on the way there or back."""

    ids = count()

    def __init__(self, table, seat):
        self.table, self.seat, self.sent, self.answer = table, seat, None, None
        self.caret, self.numbers = 0, ""
        self.look()

    def look(self):
        note, before = self.table.note(self.seat, "table"), numbers_in(self.numbers)[: self.caret]
        self.was = self.text = note.text
        self.numbers, self.untouched = note.numbering.runs, (len(note.text),) * 2
        places = {number: place + 1 for place, number in enumerate(numbers_in(self.numbers))}
        self.caret = next((places[one] for one in reversed(before) if one in places), 0)

    def type(self, words, over=0):
        head, tail = self.text[: self.caret - over], self.text[self.caret :]
        self.text, self.caret = head + words + tail, len(head + words)
        self.untouched = min(self.untouched[0], len(head)), min(self.untouched[1], len(tail))
        return self

    def after(self, words):
        self.caret = self.text.index(words) + len(words)
        return self

    def step(self):
        """Send, or be received, or be answered: whichever comes next."""
        if self.answer is not None:
            self.was, self.numbers = self.sent.text, self.answer
            self.sent = self.answer = None
        elif self.sent:
            self.answer = self.table.edit_note(self.seat, "table", self.sent)
        elif self.text != self.was:
            given = {name: vars(self)[name] for name in ("was", "text", "numbers", "untouched")}
            self.sent, self.untouched = Edit(**given, id=str(next(self.ids))), (len(self.text),) * 2
        else:
            self.look()

    def save(self):
        for _step in range(7):
            self.step()


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("places", [("Clues:", "Debts:", "Plans:"), ("Debts:",) * 3])
def test_each_persons_words_stay_whole_and_in_place_on_a_slow_link(table, seed, places):
    random, start = Random(seed), "Clues:\nDebts:\nPlans:\n"
    table.write_note("host", "table", start)
    phrases = [" the jar hums 🩷", " the jay owes the mill", " 壺が鳴る the jar"]
    typists = [Typist(table, seat) for seat in ("Tam", "Borro", "Suyin")]
    left = {}
    for typist, place, phrase in zip(typists, places, phrases, strict=True):
        left[typist.after(place).type(phrase[0])] = list(phrase[1:])
    while any(left.values()):
        typist = random.choice(typists)
        if random.random() < 0.6:
            typist.step()
        elif random.random() < 0.2:
            typist.type("x").step()
            typist.type("", over=1)
        elif left[typist]:
            typist.type(left[typist].pop(0))
    for typist in typists:
        typist.save()
    text = text_at(table)
    for place, phrase in zip(places, phrases, strict=True):
        assert phrase in next(line for line in text.splitlines() if line.startswith(place))
    assert len(text) == len(start) + sum(map(len, phrases))


@pytest.mark.parametrize("first_to_arrive", [0, 1])
def test_starting_just_after_someones_half_typed_word_does_not_split_it(table, first_to_arrive):
    (one := Typist(table, "Tam")).type("Clues: the lan").save()
    typists = [one.type("tern"), Typist(table, "Borro").after("lan").type("\nDebts")]
    for typist in typists[:: -1 if first_to_arrive else 1]:
        typist.save()
    assert text_at(table) == "Clues: the lantern\nDebts"


def test_a_word_typed_over_another_is_kept_whole_when_someone_else_removes_the_old_one(table):
    table.write_note("host", "table", "a cat sat")
    one, other = Typist(table, "Tam"), Typist(table, "Borro")
    one.after("cat").type("", over=3).save()
    other.after("cat").type("coat", over=3).save()
    assert text_at(table) == "a coat sat"


def test_words_typed_inside_what_someone_else_removes_are_kept(table):
    table.write_note("host", "table", "one two three")
    one, other = Typist(table, "Tam"), Typist(table, "Borro")
    one.after("three").type("", over=9).save()
    other.after("two").type(" and a half").save()
    assert text_at(table) == "one  and a half"


def test_an_edit_that_is_sent_again_is_made_once(table):
    typist = Typist(table, "Tam").type("once")
    typist.step()
    answers = {table.edit_note("Tam", "table", typist.sent) for _time in range(3)}
    assert (text_at(table), len(answers)) == ("once", 1)


def test_an_edit_begun_before_a_table_was_restored_lands_in_its_place(table, tmp_path):
    table.write_note("host", "table", "Debts:")
    table.write_note("host", "table", "Clues:\nDebts:")
    typist = Typist(table, "Tam").after("Clues:").type(" the jar")
    export_save(table, tmp_path / "save")
    typist.table = import_save(tmp_path / "save", tmp_path)
    typist.save()
    assert text_at(typist.table) == "Clues: the jar\nDebts:"


@pytest.mark.parametrize("numbers", ["0+99999 " * 1000, "5+1 5+1", "999999+2", "0+11+1", "1+1"])
def test_numbers_that_do_not_fit_are_passed_over(table, numbers):
    table.write_note("host", "table", "ab")
    table.edit_note("Tam", "table", Edit(was="ab", text="a-b", numbers=numbers))
    assert text_at(table) == "a-b"


def test_one_persons_typing_stays_one_run_of_numbers(table):
    typist = Typist(table, "Tam")
    for _word in range(50):
        typist.type("word ").save()
    assert table.note("host", "table").numbering.runs == as_runs(range(250))
