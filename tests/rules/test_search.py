import pytest

from legendry.rules.game import load_game
from legendry.rules.lookup.aliases import shipped_aliases
from legendry.rules.lookup.details import details
from legendry.rules.lookup.search import search
from legendry.rules.registry import GAMES
from legendry.words import speaking
from tests.reference.questions import score


def found(game, question):
    return [entry.id for entry in search(load_game(game), question)]


def test_the_drawer_has_the_answer_in_its_top_three():
    def in_top_three(question, answers):
        return any(entry in found(game, question)[:3] for game, entry in answers)

    score("Drawer, the right entry", in_top_three)


@pytest.mark.parametrize("game", GAMES)
def test_aliases_belong_to_entries(game):
    assert set(shipped_aliases(game)) <= {entry.id for entry in load_game(game).rules}


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_comes_first_for_its_own_name(game):
    rules = load_game(game).rules
    assert [e.id for e in rules if found(game, rules.name(e.id))[:1] != [e.id]] == []


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("elements", "fortnue", "fortune"),
        ("elements", "medtate", "meditate"),
        ("elements", "stnad fsat", "stand-fast"),
        ("elements", "ÁRMOR?!", "fortune"),
        ("elements", "intimid", "act-dishonorably"),
        ("leyenda", "coperation", "cooperation"),
        ("leyenda", "rerolling", "try-again"),
        ("leyenda", "dificulty", "difficulty"),
    ],
)
def test_typos_accents_and_endings_are_forgiven(game, typed, meant):
    assert found(game, typed)[0] == meant


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("elements", "creación", "playbooks"),
        ("elements", "creacion", "playbooks"),
        ("elements", "Stand Fast", "stand-fast"),
        ("elements", "saving throw", "stand-fast"),
        ("leyenda", "¿Epílogo?", "epilogue"),
        ("leyenda", "epilogo", "epilogue"),
        ("leyenda", "Strike", "strikes"),
        ("leyenda", "Insight", "insights"),
    ],
)
def test_spanish_finds_a_word_with_or_without_accents_and_in_english(game, typed, meant):
    with speaking("es"):
        assert found(game, typed)[0] == meant


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_in_spanish_an_entry_comes_first_for_either_of_its_names(game):
    rules = load_game(game).rules
    english = {entry.id: rules.name(entry.id) for entry in rules}
    with speaking("es"):
        names = [(id, name) for id in english for name in (english[id], rules.name(id))]
        assert [name for id, name in names if found(game, name)[:1] != [id]] == []


@pytest.mark.parametrize("question", ["", "  ", "?!(*", "zzzzqq", "how do I", "x" * 50_000])
def test_a_question_about_nothing_finds_nothing(question):
    assert found("elements", question) == []


def test_details_word_a_move_and_its_stat():
    rules = load_game("elements").rules
    threat = details(rules, rules["act-dishonorably"])
    assert threat.stat == "Roll with Hot."
    assert threat.outcomes["partial"].endswith("They choose 1.")
    assert len(threat.items) == 3
    assert details(rules, rules["solid"]).stat == "Added to Stand Fast."
