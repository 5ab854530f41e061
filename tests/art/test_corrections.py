"""Other words correct or sharpen what a head says. The cases are model-written."""

import pytest

from legendry.art import parts_of, pick
from legendry.art.kit import KINDS, kit_of
from legendry.art.vocabularies import vocabularies


def picked(kind, part, name, about):
    return {parts_of(pick(kind, str(id), name, about))[part] for id in range(12)}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_evidence_has_words_and_a_use(kind):
    used = {id for one in kit_of(kind).corrections for id in (one.given, one.unless) if id}
    listed = {id for language in vocabularies() for id in language.evidence.get(kind, {})}
    assert used == listed


@pytest.mark.parametrize(
    ("name", "about", "motif"),
    [
        ("The fish market", "They sell from boats.", "canal"),
        ("The fish market", "They sell eels.", "market"),
        ("The long gallery", "Stalactites drip.", "cave"),
        ("The long gallery", "No stalactites.", "bare-room"),
        ("Vell", "A huddle of houses on stilts.", "stilt-village"),
        ("Vell", "Towers of coral.", "sunken-hall"),
        ("Vell", "A mossy dip in the woods.", "deep-wood"),
        ("Vell", "Our leaky trading ship.", "deck"),
        ("The bank of the river", "", "river"),
        ("Thief's Palace", "An empty warehouse.", "warehouse"),
        ("El pueblo", "Polvo y adobe.", "dry-village"),
        ("La casa de Luz", "Una mansión cerrada.", "manor"),
    ],
)
def test_evidence_corrects_a_place(name, about, motif):
    assert picked("scene", "motif", name, about) == {motif}


@pytest.mark.parametrize(
    ("name", "about", "form"),
    [
        ("The twins", "Two grave six-year-olds.", "pair-of-children"),
        ("The twins", "", "pair"),
        ("Las tejedoras", "Tres ancianas.", "old-women"),
        ("The old couple", "", "old-pair"),
        ("The hill bandits", "", "rogues"),
        ("The villagers", "They fear the bandits.", "crowd"),
        ("The frog queen", "", "frog"),
        ("El rey de los ratones", "", "rat"),
        ("The Wolf King", "A scarred old man.", "person"),
        ("Flick", "A spirit of the hearth.", "fire-spirit"),
        ("The Mist", "It comes as a thin man.", "person"),
        ("The crows", "", "flock"),
        ("A flock of sheep", "", "goat"),
        ("The Spider", "The queen's food taster, a mild little man.", "person"),
    ],
)
def test_evidence_corrects_a_being(name, about, form):
    assert picked("face", "form", name, about) == {form}


@pytest.mark.parametrize(
    ("about", "age"),
    [
        ("She is ninety and reads all day.", "old"),
        ("He is eighty-two years old.", "old"),
        ("A witch who is two hundred years old.", "old"),
        ("Aged 12, and proud of it.", "child"),
        ("A barefoot girl of thirteen.", "child"),
        ("Tiene setenta y dos años.", "old"),
        ("Una pastora de ocho años.", "little"),
        ("A mother of five.", "adult"),
        ("A baker. Her son is six.", "adult"),
        ("A baker. She is one of us.", "adult"),
        ("A baker with a five-year-old son.", "adult"),
        ("Una panadera que llegó hace ocho años.", "adult"),
    ],
)
def test_an_age_in_years_counts_only_for_whoever_it_is_told_of(about, age):
    assert picked("face", "age", "Vell", about) == {age}


def test_a_beasts_colour_is_not_given_to_its_keeper():
    assert picked("face", "hair-colour", "The goose", "") == {"white"}
    assert "white" not in picked("face", "hair-colour", "The goose girl", "")


def test_a_green_place_gets_no_snow_or_embers_by_chance():
    assert not picked("scene", "mood", "The hedge maze", "") & {"frost", "ember"}


@pytest.mark.parametrize(
    ("kind", "name", "about", "part", "option"),
    [
        ("scene", "Inside the great clock", "", "motif", "bare-room"),
        ("scene", "Vell", "A valley inside the border.", "motif", "meadow"),
        ("scene", "Vell", "A chamber far underground.", "motif", "cave"),
        ("scene", "House of Sighs", "A prison.", "motif", "dungeon"),
        ("scene", "Burnt forest", "", "motif", "dead-wood"),
        ("scene", "The temple", "They pray in darkness.", "mood", "night"),
        ("face", "Hush", "A huge grey owl.", "hair-colour", "grey"),
        ("face", "El ciervo blanco", "", "hair-colour", "white"),
        ("face", "The red dragon", "", "trim", "red"),
        ("face", "A herd of wild ponies", "", "form", "horses"),
        ("face", "Lio and Lark", "Sibling acrobats.", "form", "pair"),
        ("face", "Salt and Pepper", "A cook.", "form", "person"),
        ("face", "The snow woman", "", "skin", "icy"),
        ("face", "Grey Wolf", "He ate Ivan's horse.", "form", "wolf"),
        ("face", "Hare", "He is cleverer than Lion.", "form", "rabbit"),
        ("face", "Sombra", "La yegua negra del bandolero.", "form", "horse"),
        ("scene", "Sun temple", "Huge, with a small door.", "motif", "temple"),
        ("face", "Mr. Toad", "", "form", "frog"),
        ("face", "Mamá Osa", "", "form", "bear"),
        ("face", "The weasel brothers", "", "form", "weasel"),
        ("face", "Grix", "A goblin merchant.", "form", "goblin"),
        ("face", "Grix", "A mouse knight.", "form", "rat"),
        ("face", "Grix", "A troll hunter.", "form", "person"),
        ("face", "Grix", "A horse trader.", "form", "person"),
        ("face", "Morag", "She's a selkie.", "form", "seal"),
        ("face", "The miller and his wife", "", "form", "pair"),
        ("face", "Mouse", "Ten year old pickpocket.", "age", "little"),
        ("face", "Yuki", "A woman in white who sings.", "trim", "in-white"),
        ("face", "Urraca", "La condesa, siempre de negro.", "trim", "in-black"),
        ("face", "Ada", "A girl with red braids.", "hair-colour", "ginger"),
        ("scene", "Market square", "Packed with stalls and livestock.", "motif", "market"),
        ("scene", "Dry Gulch", "Mining town with a saloon.", "motif", "village"),
        ("scene", "The manor", "It was abandoned long ago.", "motif", "empty-house"),
        ("scene", "Black sand beach", "", "motif", "cold-shore"),
    ],
)
def test_a_picture_claims_what_the_words_do(kind, name, about, part, option):
    assert picked(kind, part, name, about) == {option}


def test_a_place_that_no_word_describes_has_a_low_horizon():
    assert picked("scene", "land", "Elderwyn", "") <= {"plain", "haze", "rise"}
