import re

import pytest

from legendry import Table
from legendry.rules.game import load_game
from legendry.rules.lookup import shipped
from legendry.rules.lookup.answers import answers
from legendry.rules.lookup.help import FOLDER, help_answers
from legendry.rules.lookup.questions import read_questions
from legendry.rules.lookup.search import search
from legendry.rules.registry import GAMES
from legendry.rules.shelf import passage
from legendry.words import languages, speaking
from legendry.words.catalogue import LOCALES, read_catalogue
from tests.reference.scoring import OTHERS, OURS, in_the_drawer, is_right, rows_of, tally
from tests.support.screen import seated


def found(game, question, language="en"):
    return in_the_drawer({"game": game, "question": question, "language": language})


@pytest.mark.parametrize(
    ("file", "floor"), [(OTHERS, 0.9), (OTHERS.with_name("everyday-questions.yaml"), 0.6)]
)
def test_help_is_found_and_another_subject_gets_no_answer(file, floor):
    rows = rows_of(file)
    for group, count in tally(rows, map(in_the_drawer, rows)).items():
        assert count["first"] >= floor * count["asked"], group


def test_help_and_caution_cost_the_rules_few_of_their_places():
    lost = []
    for row in (rows := rows_of(OURS)):
        with speaking(row["language"]):
            alone = [entry.id for entry in search(load_game(row["game"]), row["question"])]
        if is_right(row, alone, 1) and not is_right(row, in_the_drawer(row), 1):
            lost.append(row["question"])
    assert len(lost) <= 0.01 * len(rows), lost


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "lying"),
        ("en", "can I bluff the guard"),
        ("en", "what do I roll to deceive an NPC"),
        ("es", "le miento al posadero sobre quiénes somos"),
    ],
)
def test_lying_finds_each_games_own_answer(language, question):
    assert found("elements", question, language)[0] == "lying"
    in_leyenda = found("leyenda", question, language)
    assert in_leyenda[0] in ("influence", "consensus")
    assert "lying" not in in_leyenda


@pytest.mark.parametrize(
    ("question", "best"),
    [
        ("I elbow the jailer", "commit-open-violence"),
        ("What is this?", "what-is-legendry"),
        ("stnad fsat", "stand-fast"),
        ("how do I medit", "meditate"),
    ],
)
def test_an_action_a_typo_or_a_few_small_words_still_get_an_answer(question, best):
    assert found("elements", question)[0] == best


def test_a_packs_passage_is_found_even_by_a_word_of_another_subject():
    cook = passage("Cook", "You make sushi for the crew.", ("Gear", ["A punt pole"]))
    for question in ("sushi", "who has a punt pole"):
        assert answers(load_game("elements"), question, [cook])[0] == cook


def test_a_program_still_gets_only_rules_and_every_match():
    assert search(load_game("elements"), "bitcoin price")
    assert not found("elements", "bitcoin price")


@pytest.mark.parametrize("language", languages())
def test_the_helps_index_is_up_to_date_and_every_answer_has_questions(language):
    saved = shipped.help_index_file(language).read_text("utf-8")
    same = saved == shipped.help_index_text(language)
    assert same, "Run `legendry index`."
    assert set(read_questions(FOLDER / f"questions/{language}.yaml")) == set(help_answers())


def test_no_answer_has_a_rules_id():
    assert [id for id in help_answers() for game in GAMES if id in load_game(game).rules] == []


def test_an_answer_names_controls_as_the_screens_do_in_each_language():
    spanish = {}
    for message in read_catalogue(LOCALES / "es"):
        for name in (str(load_game(game).cover.name) for game in GAMES):
            if isinstance(message.id, str):
                source, text = (one.replace("{game}", name) for one in (message.id, message.string))
                spanish.setdefault(source, set()).add(text)
    for answer in help_answers().values():
        with speaking("es"):
            translated = re.findall("«(.*?)»", str(answer.text))
        controls = re.findall("“(.*?)”", str(answer.text))
        assert len(controls) == len(translated), answer.id
        assert all(spanish[one].intersection(translated) for one in controls), answer.id


def test_the_drawer_marks_help_and_says_when_it_has_no_answer():
    seat = seated(Table.quick_start("elements"), "Suyin").do("Rules")
    text = seat.do("Search the rules", question="I pressed the wrong button").text()
    assert re.search("How do I undo a mistake.*About Legendry.*Take something back", text, re.S)
    assert "That sounds like" not in text
    text = seat.do("Search the rules", question="how to roll sushi").text()
    assert "There is no answer to that here" in text
