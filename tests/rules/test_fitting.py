"""The move that fits a line as it is typed."""

from collections import Counter
from pathlib import Path

import pytest

from legendry.prepared import read_yaml
from legendry.rules.game import load_game
from legendry.rules.lookup.fitting import best_fit
from legendry.rules.lookup.shipped import index_of
from legendry.words import speaking

GAMES = ("elements", "leyenda")


def on_offer(game):
    index = index_of(load_game(game), "en")
    return {index.ids[place]: "" for place in index.actions}


def score(game, language):
    """How many lines of each kind, deed or talk, are marked rightly, wrongly or not at all."""
    counts = Counter()
    for labels, lines in read_yaml(Path(__file__).with_name("typed_lines.yaml"))[language].items():
        wanted = labels.split()[GAMES.index(game)]
        for line in lines:
            with speaking(language):
                fit = best_fit(game, line, on_offer(game))
            outcome = "unmarked" if fit is None else "right" if fit == wanted else "wrong"
            counts["talk" if labels == "- -" else "deed", outcome] += 1
    return counts


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_most_deeds_are_marked_and_few_lines_wrongly(game, language):
    counts = score(game, language)
    assert counts["deed", "right"] >= 24
    assert counts["deed", "wrong"] + counts["talk", "wrong"] <= 3


@pytest.mark.parametrize(
    "line",
    [
        "",
        "I sne",
        "I beg",
        "I don't attack him",
        "/r 2d6 I attack him",
        "((I attack the fridge",
        "OOC: I attack the fridge",
        '"I attack at dawn," she says',
        "I climb the wall and punch the guard",
        "I beg your pardon",
    ],
)
def test_nothing_fits_half_a_word_a_denial_an_aside_speech_or_two_deeds(line):
    assert best_fit("elements", line, on_offer("elements")) is None


def test_only_what_is_on_offer_fits():
    line, offered = "I try to sneak past the ferry guards ((finally))", on_offer("elements")
    assert best_fit("elements", line, offered) == "move-with-intention"
    del offered["move-with-intention"]
    assert best_fit("elements", line, offered) is None


def test_an_accent_tells_my_deed_from_one_that_someone_else_did():
    with speaking("es"):
        assert best_fit("leyenda", "ataco al barquero", on_offer("leyenda")) == "violence"
        assert best_fit("leyenda", "atacó al barquero", on_offer("leyenda")) is None
        assert best_fit("leyenda", "le pido ayuda al barquero", on_offer("leyenda")) == "consensus"


def test_a_playbooks_move_is_known_by_its_own_words():
    offered = on_offer("elements") | {
        "own": "Call the Fire. You coax a nearby flame into doing your work."
    }
    assert best_fit("elements", "I coax the flame up the rope", offered) == "own"
    assert best_fit("elements", "I use Call the Fire", offered) == "own"
    assert best_fit("elements", "I coax the guard", offered) == "speak-honorably"
    assert best_fit("elements", "I sit by the fire, near the flames", offered) is None
