import pytest

from legendry.rules.elements.moves.shape import BasicMove
from legendry.rules.game import load_game
from legendry.rules.leyenda.book import ABILITIES
from legendry.rules.lookup import shipped
from legendry.rules.lookup.aliases import shipped_aliases
from legendry.rules.lookup.details import details
from legendry.rules.lookup.indexing import build_index
from legendry.rules.lookup.questions import questions_file, read_questions
from legendry.rules.lookup.search import action_for, search, search_with
from legendry.rules.registry import GAMES
from legendry.rules.shelf import passage
from legendry.words import languages, speaking
from tests.reference.scoring import OURS, in_the_drawer, rows_of, tally

every_game = pytest.mark.parametrize("game", GAMES)
every_language = pytest.mark.parametrize("language", languages())

PASSAGES = [
    passage("Ferry Pilot", "You know every sandbank.", ("Gear", ["A punt pole"])),
    passage(
        "Long Breath", "Your character can stay under water for an hour.", source="Ferry Pilot"
    ),
]


def found(game, question):
    return [entry.id for entry in search(load_game(game), question)]


@pytest.mark.parametrize(
    "file", [OURS, OURS.with_name("short-questions.yaml")], ids=["long", "short"]
)
def test_the_answer_is_mostly_first_and_nearly_always_in_the_top_three(file):
    rows = rows_of(file)
    for count in tally(rows, map(in_the_drawer, rows)).values():
        assert count["first"] >= 0.7 * count["asked"]
        assert count["top_three"] >= 0.9 * count["asked"]


@pytest.mark.parametrize(
    ("language", "question", "answers"),
    [
        ("en", "can my character die", ["death", "being-unable"]),
        ("en", "how do I help another player", ["help", "cooperation"]),
        ("en", "how hard should I make a roll", ["making-moves", "difficulty"]),
        ("es", "qué dificultad pongo", ["making-moves", "difficulty"]),
        ("es", "cómo subo de nivel", ["improvement", "rewriting"]),
    ],
)
def test_a_newcomers_question_is_answered_first_in_each_game(language, question, answers):
    with speaking(language):
        assert [found(game, question)[0] for game in GAMES] == answers


@every_game
@every_language
def test_the_index_is_up_to_date(game, language):
    game = load_game(game)
    same = shipped.index_file(game, language).read_text("utf-8") == shipped.index_text(
        game, language
    )
    assert same, "Run `legendry index`."


def test_the_index_is_read_until_its_wording_changes_and_then_passed_over(tmp_path, monkeypatch):
    game, built = load_game("elements"), []
    file, questions = tmp_path / "index.json", tmp_path / "questions.yaml"
    monkeypatch.setattr(shipped, "index_file", lambda game, language: file)
    monkeypatch.setattr(shipped, "questions_file", lambda game, language: questions)
    questions.write_text("death: {asks: [kick the bucket]}")
    file.write_text(shipped.index_text(game, "en"))
    monkeypatch.setattr(
        shipped, "build_index", lambda *all, **named: built.append(1) or build_index(*all, **named)
    )
    assert "bucket" in shipped.index_of.__wrapped__(game, "en").stems
    assert not built
    questions.write_text("death: {asks: [push up daisies]}")
    assert "daisies" in shipped.index_of.__wrapped__(game, "en").stems


def test_a_language_with_no_questions_of_its_own_uses_the_english():
    with speaking("fr"):
        assert found("elements", "can I be killed")[0] == "death"


@every_game
@pytest.mark.parametrize("language", ["en", "es"])
def test_every_entry_has_questions_and_only_those_with_a_button_have_actions(game, language):
    rules, questions = load_game(game).rules, read_questions(questions_file(game, language))
    assert {id for id in questions if questions[id].asks} == {entry.id for entry in rules}
    buttons = [move.id for move in rules.all(BasicMove) if move.listed] or ABILITIES
    assert {id for id in questions if questions[id].actions} == set(buttons)


@pytest.mark.parametrize(
    ("language", "question", "actions"),
    [
        ("en", "I want to shove him off the bridge", ["commit-open-violence", "violence"]),
        ("en", "I tiptoe past the sleeping dog", ["move-with-intention", "practice"]),
        ("en", "I beg the duke for a horse", ["speak-honorably", "consensus"]),
        ("es", "le doy una patada al ogro", ["commit-open-violence", "violence"]),
        ("es", "quiero escalar la torre", ["move-with-intention", "practice"]),
        ("en", "can my character die", [None, None]),
        ("en", "who goes first in a fight", [None, None]),
        ("en", "Meditate", [None, None]),
        ("en", "what is Ritual", [None, None]),
        ("es", "cómo me curo", [None, None]),
        ("en", "", [None, None]),
    ],
)
def test_only_a_described_action_offers_a_button(language, question, actions):
    with speaking(language):
        assert [action_for(load_game(game), question) for game in GAMES] == actions


@pytest.mark.parametrize(
    ("question", "best"),
    [
        ("Ferry Pilot", "Ferry Pilot"),
        ("sandbanks", "Ferry Pilot"),
        ("long breth", "Long Breath"),
        ("who has a punt pole", "Ferry Pilot"),
        ("can my character die", "Death"),
    ],
)
def test_a_packs_passages_are_ranked_among_the_rules(question, best):
    game = load_game("elements")
    ranked = search_with(game, PASSAGES, question)
    assert str(ranked[0].name) == best


def test_one_tables_passages_are_not_found_at_another():
    game, other = load_game("elements"), [passage("…", "")]
    assert search_with(game, PASSAGES, "sandbank") == PASSAGES[:1]
    assert search_with(game, other, "sandbank") == []


@every_game
def test_aliases_belong_to_entries(game):
    assert set(shipped_aliases(game)) <= {entry.id for entry in load_game(game).rules}


@every_game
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
        ("elements", "how do I medit", "meditate"),
        ("leyenda", "what is the epil", "epilogue"),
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


@every_game
def test_in_spanish_an_entry_comes_first_for_either_of_its_names(game):
    rules = load_game(game).rules
    english = {entry.id: rules.name(entry.id) for entry in rules}
    with speaking("es"):
        names = [(id, name) for id in english for name in (english[id], rules.name(id))]
        assert [name for id, name in names if found(game, name)[:1] != [id]] == []


@pytest.mark.parametrize(
    "question",
    [
        "",
        "  ",
        "?!(*",
        "zzzzqq",
        "how do I",
        "x" * 50_000,
        "banana",
        "what is the capital of France",
        "my printer is jammed",
    ],
    ids=lambda question: question[:30],
)
def test_a_question_about_nothing_finds_nothing(question):
    assert found("elements", question) == []


def test_details_word_a_move_and_its_stat():
    rules = load_game("elements").rules
    threat = details(rules, rules["act-dishonorably"])
    assert threat.stat == "Roll with Hot."
    assert threat.outcomes["partial"].endswith("They choose 1.")
    assert len(threat.items) == 3
    assert details(rules, rules["solid"]).stat == "Added to Stand Fast."
