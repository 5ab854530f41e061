"""Words in a name or a description pick the parts. The Spanish cases are model-written."""

import pytest

from legendry.art import parts_of, pick
from legendry.words import speaking

IDS = [f"id-{number}" for number in range(12)]


def picked(kind, part, name, about=""):
    """Every option that the words leave open, over many ids."""
    return {parts_of(pick(kind, id, name, about))[part] for id in IDS}


@pytest.mark.parametrize(
    ("name", "about", "part", "option"),
    [
        ("Gull Harbour", "", "motif", "harbour"),
        ("El puerto", "", "motif", "harbour"),
        ("THE DOCKS", "", "motif", "harbour"),
        ("Río Negro", "", "motif", "river"),
        ("rio negro", "", "motif", "river"),
        ("Ri\u0301o Negro", "", "motif", "river"),
        ("The twin cities", "", "motif", "city"),
        ("Las ciudades gemelas", "", "motif", "city"),
        ("The marshes", "", "motif", "swamp"),
        ("Los mesones", "", "motif", "inn"),
        ("The Drowned Bell", "A tavern on stilts.", "motif", "inn"),
        ("La Campana", "Una taberna del puerto.", "motif", "inn"),
        ("The lighthouse", "A forest, a castle and a cave.", "motif", "lighthouse"),
        ("Forest temple", "", "motif", "temple"),
        ("Templo del bosque", "", "motif", "temple"),
        ("The forest beyond the castle", "", "motif", "forest"),
        ("The castle's garden", "", "motif", "garden"),
        ("Throne room", "", "motif", "throne-room"),
        ("Casa de té", "", "motif", "teahouse"),
        ("Campo de batalla", "", "motif", "battlefield"),
        ("Ashfall Keep", "Deep in a forest.", "motif", "fortress"),
        ("Ashfall", "They keep bees in the orchard.", "motif", "outdoors"),
        ("Highfold", "A village deep in snow.", "motif", "snowed-village"),
        ("Aldea nevada", "", "motif", "snowed-village"),
        ("The night market", "", "mood", "night"),
        ("El puente", "Al atardecer.", "mood", "dusk"),
        ("The road at dawn", "It was a long night.", "mood", "dawn"),
        ("The bamboo road", "", "land", "karst"),
        ("El camino", "Hay niebla.", "weather", "mist"),
        ("The road", "Rain, and more rain.", "mood", "storm"),
    ],
)
def test_words_pick_a_scenes_part(name, about, part, option):
    assert picked("scene", part, name, about) == {option}


@pytest.mark.parametrize(
    ("name", "about", "part", "option"),
    [
        ("Tam", "a traveller's straw hat", "hair", "straw-hat"),
        ("Pilar", "con trenzas", "hair", "braid"),
        ("Hooded Jan", "Curly.", "hair", "hood"),
        ("Captain Ren", "Curly.", "hair", "curls"),
        ("The Queen", "", "hair", "crown"),
        ("El Rey", "", "hair", "crown"),
        ("Borro", "A great red beard.", "beard", "full"),
        ("Borro", "A great red beard.", "hair-colour", "ginger"),
        ("Lu", "Tiene bigote.", "beard", "moustache"),
        ("Lu", "No beard.", "beard", "none"),
        ("Lu", "Sin barba.", "beard", "none"),
        ("Marit", "", "beard", "none"),
        ("Ren", "Her brother is missing, and he is all she has.", "beard", "none"),
        ("The King's daughter", "", "beard", "none"),
        ("Old Jory", "", "age", "old"),
        ("Abuela Inés", "", "age", "old"),
        ("Winter", "A small, courteous old woman.", "age", "old"),
        ("Pia", "Garrick's daughter, seven years old.", "age", "little"),
        ("Pilar", "Una niña.", "age", "little"),
        ("Dao", "Lleva gafas.", "extra", "spectacles"),
        ("Mayor Clover", "A goat, in a chain of office.", "form", "goat"),
        ("Her Worship the Goat", "", "form", "goat"),
        ("Trébol", "Es una cabra.", "form", "goat"),
        ("The wolves", "", "form", "pack"),
        ("The miller's dog", "", "form", "dog"),
        ("El cuervo", "", "form", "bird"),
        ("Espíritu del río", "", "form", "water-spirit"),
        ("The villagers", "", "form", "crowd"),
        ("La multitud", "", "form", "crowd"),
        ("Goat herder", "", "form", "person"),
        ("Pastor de cabras", "", "form", "person"),
        ("Col", "Herds goats.", "form", "person"),
        ("Col", "Raised by a wolf.", "form", "person"),
        ("Col", "Owns a dog.", "form", "person"),
        ("Col", "Loves her cat.", "form", "person"),
    ],
)
def test_words_pick_a_faces_part(name, about, part, option):
    assert picked("face", part, name, about) == {option}


@pytest.mark.parametrize("name", ["Captain Vasko", "La capitana"])
def test_a_trade_narrows_the_choice_without_making_it(name):
    assert picked("face", "hair", name) == {"helmet", "tricorn"}


@pytest.mark.parametrize("about", ["He mends nets.", "Él remienda redes.", "Un pescador."])
def test_some_men_have_beards(about):
    assert picked("face", "beard", "Jory", about) > {"none"}


@pytest.mark.parametrize(
    ("kind", "name", "about"),
    [
        ("scene", "The beginning", "Dinner is a sport."),
        ("scene", "Vell", "Ninety days without rain."),
        ("scene", "Vell", "A friend of mine may pass."),
        ("scene", "\ud800 🐐 森", "\x00" + "?" * 10_000),
        ("face", "Ram0na", "There, the shelf."),
        ("face", "Jory", "El que vuelve."),
        ("face", "Jory", "Thirty years old."),
        ("face", "Jory", "Serves the Queen."),
    ],
)
def test_other_words_change_nothing(kind, name, about):
    assert [pick(kind, id, name, about) for id in IDS] == [pick(kind, id, "") for id in IDS]


def test_the_readers_language_changes_nothing():
    with speaking("es"):
        in_spanish = pick("scene", "one", "The harbour", "De noche.")
    assert in_spanish == pick("scene", "one", "El puerto", "At night.")
