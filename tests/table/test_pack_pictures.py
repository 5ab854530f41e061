"""The pictures that a pack carries."""

import json
import textwrap
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

import pytest
from PIL import Image

from legendry import Refusal, Table
from legendry.look.pictures import file_of
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import read_whole
from legendry.rules.registry import GAMES
from legendry.rules.world.handouts import Handout, ShowHandout
from legendry.table import pictures
from tests.support.screen import seated

STORY = """adventures:
- name: A
  handouts: {name: Map, picture: Old map}
  scenes: {name: S, read: Rain.}
  endings: {name: End, picture: last}
pictures:
"""


def picture(shade=0, size=(4, 3), padding=0):
    Image.new("L", size, shade).save(file := BytesIO(), "PNG")
    return file.getvalue() + bytes(padding)


def written(name, data):
    return (
        f"  {name}: |\n"
        + textwrap.indent(
            "\n".join(
                text[at : at + 76]
                for text in [b64encode(data).decode()]
                for at in range(0, len(text), 76)
            ),
            "    ",
        )
        + "\n"
    )


def pack(map, last=None):
    return STORY + written("Old Map", map) + written("last", last or picture(9))


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_is_kept_beside_the_log_and_sent_only_once_it_is_shown(game):
    table, data = Table.empty(game), picture()
    table.submit("host", AddPack(text=pack(data)))
    name = sha256(data).hexdigest()
    log = "".join(table.stored(0, table.history.newest))
    assert (name in log, b64encode(data).decode()[:40] in log) == (True, False)
    with pytest.raises(KeyError):
        file_of(name, table, table.view("display"))
    table.submit("host", ShowHandout(handout=table.state.all(Handout)[0].id))
    assert file_of(name, table, table.view("display")) == ("image/png", data)


def test_pictures_have_a_limit_of_their_own():
    large = [picture(shade, padding=450_000) for shade in range(15)]
    text = pack(*large[:2])
    assert len(text) > 2**20
    assert [*read_whole(text).pictures.values()] == large[:2]
    for too_much in (
        "#" * 2**20 + "\n" + pack(picture()),
        text + "".join(written(f"p{n}", data) for n, data in enumerate(large)),
    ):
        with pytest.raises(BadPack, match="1 MB of text and 8 MB of pictures"):
            read_whole(too_much)


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ("https://example.org/map.png", "A link"),
        (b64encode(b"<svg xmlns='http://www.w3.org/2000/svg'/>").decode(), "not a JPEG"),
        (b64encode(picture(size=(1601, 1))).decode(), "1,600 pixels"),
        (b64encode(picture(padding=500_000)).decode(), "500 kB"),
    ],
    ids=["link", "svg", "wide", "heavy"],
)
def test_what_a_table_would_refuse_is_a_mistake_on_its_line(value, reason):
    with pytest.raises(BadPack) as bad:
        read_whole(f"{STORY}  Old map: {json.dumps(value)}\n{written('last', picture())}")
    [problem] = bad.value.problems
    assert (problem.line, reason in problem.reason) == (7, True)


def test_a_pack_whose_pictures_do_not_fit_adds_nothing(monkeypatch):
    monkeypatch.setattr(pictures, "QUOTA", len(picture()) + 1)
    table = Table.empty("elements")
    before = table.state
    with pytest.raises(Refusal, match="Remove some first"):
        table.submit("host", AddPack(text=pack(picture())))
    assert (table.state, table.picture_names()) == (before, [])


def test_an_endings_picture_is_not_dropped_before_it_is_needed(monkeypatch):
    table, last = Table.empty("elements"), picture(9)
    table.submit("host", AddPack(text=pack(picture(), last)))
    monkeypatch.setattr(pictures, "QUOTA", 4 * len(last))
    first, *_others = (table.add_picture(picture(shade)) for shade in range(20, 35))
    assert (table.picture(sha256(last).hexdigest()), table.picture(first)) == (last, None)


def test_a_pack_of_over_a_megabyte_can_be_uploaded():
    table, large = Table.empty("elements"), [picture(shade, padding=450_000) for shade in (1, 2)]
    screen = seated(table).do("MC", "Table settings", "Packs: bring in your own book")
    assert screen.upload("Load a pack", pack(*large).encode()) == ""
    assert [*map(table.picture, table.picture_names())] == large
