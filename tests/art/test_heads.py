"""A picture goes by the head of the phrase, or else is plain. The cases are model-written."""

import pytest

from legendry.art import alternatives, draw, parts_of, pick


@pytest.mark.parametrize(
    ("name", "about", "motif"),
    [
        ("The miller's cellar", "Under a mill by a river.", "cellar"),
        ("Wolf Street", "", "street"),
        ("El puente del molino", "", "bridge"),
        ("Lake Verity", "", "lake"),
        ("The edge of the forest", "", "forest"),
        ("The temple steps", "", "temple"),
        ("Ambush at the bridge", "", "bridge"),
        ("Thornwick", "A walled market town on the river.", "village"),
        ("Villaseca", "Un pequeño pueblo blanco junto al río.", "village"),
        ("The Old Mill", "A tavern.", "inn"),
        ("The Bone Orchard", "An old cemetery outside the walls.", "graveyard"),
        ("The Black Tower", "A river runs beneath it.", "tower"),
        ("Thornwood", "", "deep-wood"),
        ("Vell", "Nothing but books and scrolls.", "library"),
        ("Vell", "The curtains are always drawn.", "room"),
        ("The forest debt", "", "outdoors"),
        ("Vell", "The village avoids it.", "outdoors"),
        ("Vell", "Huele a taberna.", "outdoors"),
    ],
)
def test_a_place_is_what_its_head_says(name, about, motif):
    assert parts_of(pick("scene", "one", name, about))["motif"] == motif


@pytest.mark.parametrize(
    ("name", "about", "form"),
    [
        ("Captain Wolf", "", "person"),
        ("Tom Fox", "", "person"),
        ("Grey Fox", "", "fox"),
        ("Grandfather Toad", "", "frog"),
        ("The Fox", "A smiling thief.", "person"),
        ("The Rat King", "A giant rat with a thimble.", "rat"),
        ("The Ghost", "A girl who drowned.", "ghost"),
        ("Borro", "A bear of a man.", "person"),
        ("Ren", "An eagle-eyed archer.", "person"),
        ("Ren", "The wolf took her son.", "person"),
        ("Ren", "Her cat is missing.", "person"),
        ("Pablo", "Los lobos mataron a su hijo.", "person"),
        ("Pablo", "Cría cabras.", "person"),
        ("Trueno", "El caballo negro del capitán.", "horse"),
        ("La vieja loba", "", "wolf"),
        ("Nine", "A clockwork servant.", "golem"),
        ("The palace guards", "", "soldiers"),
        ("A gang of orphans", "", "children"),
        ("The lamplighter", "", "person"),
        ("The lamplighters", "", "crowd"),
        ("The Hunger", "", "emblem"),
        ("Vell", "A wolf trap.", "emblem"),
    ],
)
def test_a_being_is_what_its_head_says(name, about, form):
    assert parts_of(pick("face", "one", name, about))["form"] == form


@pytest.mark.parametrize("origin", ["A mountain in the north", "A family of weavers"])
def test_a_hero_is_never_a_group_or_an_emblem(origin):
    assert parts_of(pick("face", "one", "Vell", origin))["form"] != "person"
    assert parts_of(pick("face", "one", "Vell", origin, hero=True))["form"] == "person"


def test_the_other_pictures_start_with_what_the_words_mention_and_end_plain():
    offered = [one["motif"] for one in alternatives("scene", "The bridge by the tower")]
    assert (offered[:2], offered[-2:]) == (["bridge", "tower"], ["outdoors", "room"])
    assert "wolf" in [one["form"] for one in alternatives("face", "Captain Wolf")]


@pytest.mark.parametrize("kind", ["scene", "face"])
@pytest.mark.parametrize("name", ["", "Marit", "The Fog", "The old wolf", "El faro", "The hall"])
def test_the_other_pictures_are_few_and_all_differ(kind, name):
    drawn = [draw(pick(kind, "one", name, "", one)) for one in alternatives(kind, name)]
    assert 4 <= len(set(drawn)) == len(drawn) <= 6
