"""Any pack goes through the workshop and back, and whatever the workshop saves, it opens."""

import re
from itertools import pairwise
from random import Random

import pytest

from legendry import Table
from legendry.reference.building import SOURCE
from legendry.rules.adventure.shelf import BUILT, story_files
from legendry.rules.packs.formats import formats
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import read_whole
from legendry.rules.packs.yaml_text import pictures_as_yaml
from legendry.rules.shelf import slug
from legendry.rules.workshop.checks import checks
from legendry.rules.workshop.directory import values_in
from legendry.rules.workshop.manuscript import manuscript_of, position_of, value_at
from legendry.rules.workshop.outline import outline
from legendry.rules.workshop.review import review_of
from legendry.rules.workshop.shapes import PACK
from legendry.table.drafts import as_pack, draft_of_pack, new_draft, playable
from tests.rules.test_adventure_packs import END, EVERY_FORM, SCENE, SECOND, START, STARTER
from tests.support.drafting import Author, long_adventure, pack_of, png
from tests.support.shelf import smallest_by_default

slow = pytest.mark.slow
EXAMPLES = [
    text
    for page in sorted((SOURCE / "docs/manual").glob("*.md"))
    for text in re.findall(
        r"```yaml\n((?:adventures|playbooks|scenarios):.*?)```", page.read_text("utf-8"), re.S
    )
]
SEVERAL = f"""{START}  picture: cover
  people: [Bram, Envoy]
  places: [Bram, Bram place]
  handouts: {{name: Envoy, picture: cover}}
  scenes: {{name: S, place: Bram place, read: {{read: A, when: ["place:Bram", "handout:Envoy"]}}}}
- name: {{es: Otra, en: Other}}
  scenes:
  - {{name: S, read: {{es: Llueve., en: Rain.}}, asks: {{id: who, read: Who}}, when: "replied:who"}}
{pictures_as_yaml({"cover": png(1), "spare": png(2)})}"""
OUR_FILES = [*story_files(), *sorted(BUILT.parents[1].glob("*/content/*playbooks/*.yaml"))]


def through(text):
    return as_pack(draft_of_pack(text, "elements"))


@pytest.mark.parametrize(
    "text",
    [STARTER, EVERY_FORM, SEVERAL, long_adventure(3), *EXAMPLES]
    + [form.starter.read_text("utf-8") for form in formats()],
    ids=lambda text: "",
)
def test_a_pack_comes_back_the_same(text):
    assert read_whole(saved := through(text)) == read_whole(text)
    assert ("unfinished" in saved) == ("unfinished" in text)


@pytest.mark.parametrize("file", smallest_by_default(OUR_FILES, lambda file: file.stat().st_size))
def test_our_own_packs_come_back_the_same(file):
    text = file.read_text("utf-8")
    assert read_whole(through(text)) == read_whole(text)


def test_a_saved_pack_reads_well_and_keeps_its_comments():
    text = """# By the river club.
adventures:
  - name: The Ford
    people:
      - Bram
    handouts:
      - name: Bill
        text: |-
          Two coins.
          # Paid
    scenes:
      # Keep this one short.
      - name: Mill
        read: Rain.
        here: [Bram]
        leads_to:
          - Home
    endings:
      - name: Home
"""
    assert through(text) == text


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (
            f"{SCENE}    here: Brma\n  people: Bram",
            "“S” mentions “Brma”, which is not in the adventure.",
        ),
        (f"{SCENE}    when: It rains", "“S” asks about “It rains”, which nothing remembers."),
        (f"{SCENE}    leads_to: End\n{SECOND}    leads_to: End\n{END}", "Nothing leads to “T”."),
        (f"{SCENE}    leads_to: [T, End]\n{SECOND}{END}", "The story has no way on from “T”."),
        (f"{SCENE}    leads_to: [T, End]\n{SECOND}    leads_to: T\n{END}", "goes round in a loop"),
        (f"{SCENE}    leads_to: S\n    ends_act: yes\n{END}", "Nothing leads to “End”."),
        (f"{SCENE}    approaches: {{try: Go, success: Yes.}}", "what happens on a failure."),
        (f"{SCENE}    approaches: {{then: Gone.}}", "does not say what the hero tries."),
        (f"{SCENE}    questions: {{ask: Why}}", "Something in “S” is half written"),
        (f"{SCENE}  - {{name: S, read: Sun.}}", "Two parts are called “S”."),
        (f"{SCENE}  clocks: {{name: C, steps: 99, running: yes}}", "from 1 to 20"),
        (f"{SCENE}  heroes: {{name: H, playbook: Kite Courier, array: 3}}", "number 3"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_pack_with_a_mistake_opens_and_one_tap_mends_it(text, advice):
    with pytest.raises(BadPack):
        read_whole(text)
    table = draft_of_pack(text, "elements")
    [adventure] = manuscript_of(table.state).adventures
    assert playable(table, adventure).scenes

    def found():
        return [one for one in checks(manuscript_of(table.state), adventure) if advice in one.words]

    [check] = found()
    table.submit_all("host", check.mends[0].commands)
    assert not found()
    assert "unfinished" not in as_pack(table)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Dear Sam,\nhere is my story.",
        f"{SCENE}    aim: [open",
        f"{SCENE}    amn: Win",
        f"{SCENE}    aim: Room #2",
        f"{START}  scenes:\n" + "  - x\n" * 501,
        "playbooks: {name: P, stats: none}",
    ],
    ids=lambda text: text[-20:],
)
def test_what_the_workshop_cannot_mend_gets_the_usual_refusal(text, tmp_path):
    with pytest.raises(BadPack) as usual:
        read_whole(text)
    with pytest.raises(BadPack) as refused:
        draft_of_pack(text, "elements", tmp_path)
    assert refused.value.problems == usual.value.problems
    assert not [*tmp_path.rglob("*.sqlite")]


COMMENTED = """# Top.
playbooks:
  # From my book.
  - {name: Lantern}  # Page 12.
adventures:
  - name: Toll  # A working title.
    # Shorten this.
    pitch: |  # Long.
      One bridge.
      # No comment
    scenes:
      - name: "House #1"
        read: A lamp.  # Slowly.
        art: {mood: dawn}  # Or dusk.
# The end.
"""


def test_every_comment_stays_by_what_it_is_about():
    saved = through(COMMENTED)
    assert saved.startswith(COMMENTED.partition("adventures:")[0])
    assert saved.endswith("\n# The end.\n")
    lines = [line.strip() for line in saved.splitlines()]
    below = dict(pairwise(lines))
    assert below["# A working title."] == "- name: Toll"
    assert below["# Shorten this."] == "# Long."
    assert below["# Long."].startswith("pitch:")
    assert below["# Slowly."] == "read: A lamp."
    assert below["# Or dusk."] == "art:"
    assert saved.count("#") == COMMENTED.count("#")
    assert through(saved) == saved


def test_comments_in_a_pack_between_braces_go_to_its_end():
    assert through("{playbooks: [\n  {name: Lantern}  # Page 12.\n]}").endswith("# Page 12.\n")


@pytest.mark.parametrize(
    ("text", "old", "new", "key", "drafted"),
    [
        (f"{START}  scenes: {{read: Rain.}}", "name: Scene 1", "name: Mill", "name", "Mill"),
        (f"{START}  scenes: {{read: Rain.}}", "name: Scene 1", "name: 'Scene 1'", "name", None),
        (f"{SCENE}    here: Brma", "read: ", "aim: Win\n        read: ", "here", ["Brma"]),
        (f"{SCENE}    here: Brma", "read: ", "here: Jo\n        read: ", "here", ["Jo", "Brma"]),
    ],
    ids=["renamed", "only quoted", "another key", "a list"],
)
def test_an_edit_by_hand_beside_what_is_unfinished_is_kept(text, old, new, key, drafted):
    saved = through(text)
    assert old in saved.partition("unfinished:")[0]
    [adventure] = pack_of(draft_of_pack(saved.replace(old, new, 1), "elements"))["adventures"]
    assert adventure["scenes"][0].get(key) == drafted


def written_in(table):
    """All that a draft holds, with positions for handles, and each mention as what it means."""
    pack, found = pack_of(table), {}

    def numbered(at):
        lists = ((value_at(pack, at[:depth]), step) for depth, step in enumerate(at))
        return tuple(
            position_of(one, step) if isinstance(one, list) else step for one, step in lists
        )

    for at, shape, value in values_in(PACK, pack):
        if shape.sort == "mention":
            part = review_of(pack, at[:2]).directory.find(shape.kind, value)
            value = (part.kind, numbered((*at[:2], *part.at))) if part and part.at else value
        elif shape.sort == "text" and isinstance(value, dict):
            value = [(code, words.strip()) for code, words in value.items()]
        elif shape.inner:
            value = "an item" if "_" in value else None
        elif at[-1] == "id":  # An id is made up, or numbered, where no name would do.
            value = re.sub(r"^part-\d+$|(-\d+)+$", "", slug(value))
        if value:
            found[numbered(at)] = value.strip() if isinstance(value, str) else value
    return found


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(n, marks=slow) for n in range(4, 150))])
def test_whatever_it_saves_loads_at_a_table_and_opens_whole(seed):
    table = new_draft("elements")
    author = Author(table, Random(seed))
    for _round in range(2):
        author.edit(20)
        text = as_pack(table)
        assert written_in(again := draft_of_pack(text, "elements")) == written_in(table)
        assert read_whole(as_pack(again)) == read_whole(text)
        story, manuscript = read_whole(text).adventures[0], manuscript_of(table.state)
        if story.scenes:
            Table.empty(story.game or "elements").submit("host", AddPack(text=text, as_story=True))
        for adventure in manuscript.adventures:
            drawn = outline(manuscript, adventure)
            assert {one.to for one in drawn.leads} <= {
                one.handle for one in (*drawn.scenes, *drawn.endings)
            }
            for check in checks(manuscript, adventure):
                for command in (one for mend in check.mends for one in mend.commands):
                    assert table.foresee("host", command), check
