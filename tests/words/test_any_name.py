"""A sentence is right for any name: a plural, or one that starts with an article."""

import pytest

from legendry import Table
from legendry.lessons.claims import resolved
from legendry.rules.game import load_game
from legendry.words import Shipped, _, later, listed, phrased, speaking
from legendry.words.text import Phrased
from tests.support.screen import seated


@pytest.mark.parametrize(
    ("language", "message", "name", "reads"),
    [
        ("en", "people of {name}", "The town", "people of the town"),
        ("en", "people of {name}", "A nervous clerk", "people of a nervous clerk"),
        ("en", "people of {name}", "An Li", "people of An Li"),
        ("en", "people of {name}", "Theo", "people of Theo"),
        ("en", "{name} left. Ask {name}.", "The town", "The town left. Ask the town."),
        ("en", "Here: {name}, or “{name}”", "The town", "Here: The town, or “The town”"),
        ("en", "to {name}", "The {name} {0}", "to the {name} {0}"),
        ("es", "Ve a {name}", "El barquero", "Ve al barquero"),
        ("es", "A {name}: casa de {name}", "el barquero", "Al barquero: casa del barquero"),
        ("es", "contra {name}", "El barquero", "contra el barquero"),
        ("es", "donde {name}", "Los bandidos", "donde los bandidos"),
        ("es", "Ve a {name}", "Elena", "Ve a Elena"),
        ("es", "Tam y {name}", "Inés", "Tam e Inés"),
        ("es", "Tam y {name}", "Hierro", "Tam y Hierro"),
        ("es", "Tam o {name}", "Olmo", "Tam u Olmo"),
    ],
)
def test_a_name_is_fitted_however_the_message_is_filled(language, message, name, reads):
    with speaking(language):
        assert _(message, name=name) == reads
        assert str(phrased(later(message), name=name)) == reads
        assert load_game("leyenda").rules.say(Shipped(source=message), name=name) == reads


def test_words_that_are_not_a_name_stay_as_typed():
    assert _("she said {words}", words="The end") == "she said The end"


def test_names_in_a_list_are_fitted():
    assert listed(["The town", "The miller", "The crow"]) == "The town, the miller and the crow"
    with speaking("es"):
        assert listed(["El barquero", "La viuda", "Inés"]) == "El barquero, la viuda e Inés"


def story_with(name, language):
    table = Table.quick_start("elements")
    for command, fields in [
        ("AddNpc", {"name": name, "hidden": False}),
        ("PlaceTag", {"bearer": "$Npc.id", "text": "Wet"}),
        ("SetRespect", {"giver": "$Npc.id", "receiver": "pc-tam"}),
        ("SwearOath", {"by": "pc-tam", "to": "$Npc.id", "text": "Soon"}),
        ("SwearOath", {"by": "$Npc.id", "to": "pc-tam", "text": "Later"}),
    ]:
        kind = table.game.commands[command]
        table.submit("host", kind.model_validate(resolved(table.state, fields)))
    return seated(table, "Tam", language=language).text()


@pytest.mark.parametrize(
    ("language", "name", "lines"),
    [
        (
            "en",
            "bandits",
            ["bandits got the Tag “Wet”", "Tam won the Respect of bandits", "bandits swore to Tam"],
        ),
        ("en", "The town", ["The town got the Tag", "Respect of the town", "swore to the town"]),
        (
            "es",
            "Los bandidos",
            ["Etiqueta para los bandidos", "Juramento de los bandidos a Tam"],
        ),
        ("es", "El barquero", ["Respeto del barquero por Tam", "Juramento de Tam al barquero"]),
    ],
)
def test_the_story_is_right_for_any_name(language, name, lines):
    story = story_with(name, language)
    assert [line for line in lines if line not in story] == []


def test_a_reworded_sentence_in_an_old_save_is_still_translated():
    saved = Phrased(
        context="npc-5.text",
        source="{it} sees what {name} is really after.",
        values=(("it", "Lu"), ("name", "Tam")),
    )
    with speaking("es"):
        assert "Tam busca de verdad" in str(saved)
