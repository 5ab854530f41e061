"""Writing on the workshop's pages, with no browser."""

import pytest

from legendry.rules.adventure.shelf import on_the_shelf
from legendry.rules.packs.story.making import KINDS
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.rules.workshop.shapes import ADVENTURE
from legendry.table.drafts import draft_of_pack, draft_of_story, new_draft, playable
from legendry.ui.screens.workshop import keys
from tests.support.screen import seated

PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de0000000c49444154789c63b8"
    "7978020004a5022d74f32cb70000000049454e44ae426082"
)
PACK = """
adventures:
  - name: Ford
    people: [{name: Bram}]
    scenes:
      - name: {en: The ford, es: El vado}
        read: {en: Cold water., es: Agua fría.}
        here: [Bram]
        stalls: [One, Two, Three, Four]
      - {name: The mill, read: It turns.}
    endings:
      - {name: Home, read: At last., answers: [Aye, Nay, Perhaps]}
"""


def written(table):
    return manuscript_of(table.state).pack["adventures"][0]


def names(table, kind="scenes"):
    return [one.get("name") for one in written(table)[kind]]


def focus(screen):
    """The first control in the first of the parts that the keyboard was sent to."""
    for key in screen.page.facts["focus"]["keys"]:
        for kinds in ("textarea, input", "button"):
            for part in screen.select(f'[data-key="{key}"]'):
                for control in part.cssselect(kinds):
                    return control.get("aria-label") or control.text_content() or control.name
    return None


def make(screen, button, name):
    return screen.do(button, name=name)


@pytest.fixture
def ford():
    return draft_of_pack(PACK, "leyenda")


@pytest.mark.parametrize(
    ("game", "terms", "made"),
    [
        ("elements", {"Move to roll": "stand-fast"}, {"move": "stand-fast"}),
        (
            "leyenda",
            {"Class": "avoid", "Difficulty": "6"},
            {"intent_class": "avoid", "difficulty": 6},
        ),
    ],
)
def test_a_story_is_written_without_leaving_its_scene(game, terms, made):
    table = new_draft(game)
    screen = seated(table).do("Name of the adventure", value="The Cat")
    screen.do("Write the first scene")
    assert focus(screen) == "Name"
    screen.do("Name", value="The harbour").do("Read aloud", value="It is dark.")
    assert "That is enough to play." in screen.text("main")
    make(screen.do("Add: Who is here"), "New person…", "Nessa")
    screen.do("Add something to try")
    assert focus(screen) == "What a hero tries"
    screen.do("What a hero tries", value="Wade out")
    for label, value in terms.items():
        screen.do(label, value=value)
    assert len(screen.select(".upshot")) == (3 if game == "elements" else 2)
    make(screen.do("Effect: If it goes wrong", "Moves the clock"), "New clock…", "The tide")
    screen.do("If it works", value="You cross.").do("If it goes wrong", value="You slip.")
    make(screen.do("Add a way on"), "New ending…", "Dawn")
    screen.do("Dawn").do("Read aloud", value="The lamp is lit.")

    story = playable(table, manuscript_of(table.state).adventures[0])
    [scene] = story.scenes
    [approach] = scene.approaches
    assert (scene.here, [way.to for way in scene.leads_to]) == (("nessa",), ["dawn"])
    assert [(one.read, one.clock) for one in approach.miss] == [("You slip.", "the-tide")]
    assert {key: getattr(approach, key) for key in made} == made


def _unreachable(shape, offered, at=()):
    by_name = {}
    for key in offered:
        by_name |= {one.name: one for one in (key.holds if not key.name else [key])}
    for name, inner in shape.inner.items():
        inner = inner.item if inner.sort == "list" else inner
        if name not in by_name:
            yield (*at, name)
        elif inner.sort == "record":
            yield from _unreachable(inner, by_name[name].holds, (*at, name))


def test_every_key_of_the_format_has_a_control():
    in_the_banner = {("name",), ("art",), ("picture",)}
    sheets = [(ADVENTURE, keys.OPENING)]
    sheets += [(ADVENTURE.inner[kind].item, sheet) for kind, sheet in keys.SHEETS.items()]
    for shape, sheet in sheets:
        missing = {*_unreachable(shape, (*sheet.first, *sheet.usual, *sheet.rare))}
        own_pages = {(kind,) for kind in KINDS if kind in keys.SHEETS and shape is ADVENTURE}
        assert missing - in_the_banner - own_pages == set(), sheet.title


def _unfold_everything(screen):
    closed = "main .more[aria-expanded=false], main .folded, main [data-action=bring_out]"
    while found := screen.select(closed):
        next(one for one in screen.controls() if one.element is found[0]).press()


def _texts(value, language):
    if isinstance(value, dict) and language in value:
        yield value[language]
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item, language)


def _check_the_pages(table, language):
    screen, adventure = seated(table, language=language), written(table)
    at = manuscript_of(table.state).adventures[0]
    pages = [(at, {key: one for key, one in adventure.items() if key not in keys.SHEETS})]
    for kind in keys.SHEETS:
        pages += [((*at, kind, one["_"]), one) for one in adventure.get(kind, [])]
    for spot, part in pages:
        screen.tap("turn_to", {"at": [*spot]}, screen="workshop")
        _unfold_everything(screen)
        boxes = {(box.text or "").strip() for box in screen.select("main textarea")}
        assert {text.strip() for text in _texts(part, language)} - boxes == set(), spot
        assert all(box.get("placeholder") for box in screen.select("main textarea"))


def test_a_pack_has_all_its_words_in_boxes(ford):
    _check_the_pages(ford, "es")


@pytest.mark.slow
@pytest.mark.parametrize("story", on_the_shelf(), ids=lambda story: story.id)
def test_every_shipped_story_has_all_its_words_in_boxes(story):
    _check_the_pages(draft_of_story(story.id), "en")


def test_a_box_keeps_its_spot_when_its_passage_comes_to_exist():
    table = new_draft("elements")
    screen = seated(table).do("Write the first scene")
    [before] = screen.named("Read aloud")
    for words in ("A lamp ", "A lamp  and\n\n", "", "A bar"):
        assert before.press({"value": words}) == ""
        [box] = screen.named("Read aloud")
        assert box.args() == {**before.args(), "value": words}
    assert [one["read"] for one in written(table)["scenes"][0]["read"]] == ["A bar"]


def test_a_translation_is_edited_in_the_seats_language(ford):
    screen = seated(ford, language="es").do("El vado")
    [box] = [one for one in screen.controls() if one.args().get("value") == "Agua fría."]
    box.press({"value": ""})
    [empty] = screen.select(".aloud textarea")
    assert (empty.text.strip(), empty.get("placeholder")) == ("", "Cold water.")
    box.press({"value": "Agua helada."})
    assert written(ford)["scenes"][0]["read"][0]["read"] == {
        "en": "Cold water.",
        "es": "Agua helada.",
    }


def test_an_emptied_line_keeps_its_box(ford):
    screen = seated(ford).do("Home").do("Answers to the Premise 1", value="")
    screen.do("Answers to the Premise 2", value="No").do("Answers to the Premise 1", value="Yes")
    screen.do("Answers to the Premise 4", value="Never ").do("Remove: Perhaps")
    assert [one.strip() for one in written(ford)["endings"][0]["answers"]] == ["Yes", "No", "Never"]


def test_a_long_list_is_folded_and_can_be_rearranged(ford):
    screen = seated(ford).do("The ford")
    assert not screen.named("If it stalls 3")
    screen.do("Show more (2)", "Options: If it stalls 3", "Move up")
    screen.do("Options: If it stalls", "Duplicate", "Options: If it stalls 4", "Remove")
    stalls = [one["read"] for one in written(ford)["scenes"][0]["stalls"]]
    assert stalls == ["One", "One", "Three", "Four"]
    assert focus(screen) == "If it stalls 4"


def test_a_page_is_moved_copied_removed_and_put_back(ford):
    screen = seated(ford).do("The mill", "Move up", "Duplicate")
    assert names(ford)[:2] == ["The mill", "The mill 2"]
    screen.do("Remove")
    assert "Removed “The mill 2”." in screen.answer["notice"]
    assert (len(names(ford)), focus(screen)) == (2, "The ford")
    screen.do("Undo")
    assert names(ford)[1] == "The mill 2"


def test_a_picker_takes_what_exists_and_needs_a_name(ford):
    screen = seated(ford).do("The mill", "Add: Who is here")
    assert screen.press("New person…", {"name": " "}) == "Type its name first."
    make(screen, "New person…", "bram")
    assert names(ford, "people") == ["Bram"]
    assert screen.do("Remove: Bram") and "here" not in written(ford)["scenes"][1]


def test_a_page_that_another_tab_removes_gives_way_and_refuses_late_words(ford):
    mine, other = seated(ford).do("The mill"), seated(ford).do("The mill")
    [box] = mine.named("Read aloud")
    other.do("Remove")
    assert mine.named("Name of the adventure")
    assert box.press({"value": "Late"}) != ""
    assert "Late" not in str(written(ford))


@pytest.mark.parametrize(
    "page", [None, ["adventures"], ["adventures", "k1", "name", "x"], ["a", "b"]]
)
def test_the_open_page_is_remembered_unless_it_is_nonsense(ford, page):
    memory = seated(ford).do("The mill").page.facts["memory"]
    if page:
        memory["workshop"]["page"] = page
    screen = seated(ford)
    screen.receive({"hello": {"memory": memory}})
    assert screen.text("main h2") == ("Ford" if page else "The mill")


def test_pictures_are_chosen_and_added(ford):
    def shown():
        return screen.select(".cover .art")[0].get("data-picture")

    screen = seated(ford).do("The mill")
    offered = screen.select(".swatch img")[1].get("data-picture")
    assert shown() != offered
    screen.do("Use picture 2")
    assert shown() == offered
    assert screen.do("Change the picture").upload("Add a picture", b"Not one") != ""
    assert screen.upload("Add a picture", PNG) == ""
    assert screen.tap("give_picture", {"name": shown()}, asks=True)["done"]
    assert screen.data == ford.picture(shown())
    screen.do("Remove the picture")
    assert shown() == offered


def test_undo_never_takes_back_the_draft_itself():
    table = new_draft("elements")
    assert seated(table).press("Undo") != ""
    assert manuscript_of(table.state)


@pytest.mark.parametrize(
    ("before", "button", "values"),
    [
        (["Add: Who is here"], "New person…", {"name": "Nessa"}),
        (["Add a way on"], "New ending…", {"name": "Dawn"}),
        (["Options: A close look", "Hands out"], "New handout…", {"name": "A note"}),
        (["Options: A close look", "Reveals"], "New person…", {"name": "Nessa"}),
        (["Add something to try", "What a hero tries"], "Use a ready line", {}),
    ],
)
def test_one_undo_takes_back_all_that_one_tap_did(ford, before, button, values):
    screen = seated(ford).do("The mill")
    for name in before:
        screen.do(name, **({"value": "Knock"} if screen.named(name)[0].action == "write" else {}))
    was, entries = written(ford), ford.history.newest
    screen.do(button, **values)
    assert ford.history.newest > entries + 1
    screen.do("Undo")
    assert written(ford) == was


def test_a_part_that_was_picked_opens_from_where_it_is_named(ford):
    screen = seated(ford).do("The ford", "Open: Bram")
    assert screen.text("main h2") == "Bram"


def test_the_tab_that_hides_the_checks_counts_them_and_a_wordless_ending_is_one(ford):
    screen = make(seated(ford).do("The ford", "Add a way on"), "New scene…", "The mill")
    make(screen.do("The mill", "Add a way on"), "New ending…", "Home")
    assert not screen.select(".to-map .so-many")
    make(screen.do("Add a way on"), "New ending…", "Dawn")
    assert screen.text(".to-map .so-many") == "1"
    assert "“Dawn” has nothing to read out." in screen.text(".checks")


@pytest.mark.parametrize(("kind", "usual"), [("clock", "Six"), ("Plot", "Four")])
def test_the_usual_number_of_steps_is_the_one_that_is_played(kind, usual):
    table = draft_of_pack(PACK, "elements")
    screen = seated(table).do(f"{kind.title()}s", f"New {kind}").do("Name", value="Tide")
    assert screen.text("main option[selected]") == f"{usual}, as usual"
    story = playable(table, manuscript_of(table.state).adventures[0])
    assert [one.steps for one in (*story.clocks, *story.plots)] == [{"Six": 6, "Four": 4}[usual]]


def test_the_picture_that_the_words_suggest_can_be_kept_in_one_tap(ford):
    screen = seated(ford).do("The mill")
    assert "Pick a picture to keep" in screen.text("main")
    [shown] = screen.select(".cover > img")
    screen.do(screen.select(".swatch")[0].get("aria-label"))
    assert screen.select(".cover > img")[0].attrib == shown.attrib
    assert written(ford)["scenes"][1]["art"]
    assert "Or another picture" in screen.text("main")
