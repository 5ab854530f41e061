"""What a table has saved outranks the words, and the rest is left to a stable lot."""

import os
import re
import subprocess
import sys

import pytest

from legendry.art import draw, drawings, labels, options, parts_of, pick

each_kind = pytest.mark.parametrize("kind", ["scene", "face"])


@each_kind
def test_every_option_can_be_chosen_whatever_the_words(kind):
    for part, ids in options(kind).items():
        for option in ids:
            code = pick(kind, "one", "The old king's night market", chosen={part: option})
            assert parts_of(code)[part] == option


@each_kind
def test_unknown_choices_are_ignored(kind):
    unknown = {"wings": "two", "mood": "smug", "hair": "../x", "drawn": "nobody"}
    assert pick(kind, "one", "Vell", chosen=unknown) == pick(kind, "one", "Vell")


@each_kind
def test_saving_the_parts_keeps_the_picture_through_a_new_name(kind):
    codes = [pick(kind, "one", name) for name in ("The harbour", "A goat", "Abuela")]
    codes += [pick(kind, "one", "", chosen={"drawn": id}) for id in drawings(kind)]
    assert [pick(kind, "one", "Castle guard", chosen=parts_of(code)) for code in codes] == codes


def test_a_seed_reshuffles_only_what_is_open():
    shuffled = [
        parts_of(pick("scene", "one", "The harbour", chosen={"land": "hills", "seed": str(seed)}))
        for seed in range(30)
    ]
    assert {(parts["motif"], parts["land"]) for parts in shuffled} == {("harbour", "hills")}
    assert len({parts["mood"] for parts in shuffled}) > 3


@each_kind
def test_strangers_seldom_look_alike(kind):
    assert len({pick(kind, f"id-{number}", "") for number in range(100)}) > 97


@each_kind
def test_a_drawn_picture_ignores_the_id_the_words_and_the_seed(kind):
    for id in drawings(kind):
        code = pick(kind, "one", "", chosen={"drawn": id})
        assert code == pick(kind, "two", "A goat by night", chosen={"drawn": id, "seed": "2"})
        assert parts_of(code)["drawn"] == id


def test_a_drawn_picture_can_be_changed():
    suyin = parts_of(pick("face", "", "", chosen={"drawn": "suyin"}))
    hooded = parts_of(pick("face", "", "", chosen={"drawn": "suyin", "hair": "hood"}))
    assert hooded == {**suyin, "hair": "hood"}
    by_night = parts_of(pick("scene", "", "", chosen={"drawn": "highfold", "mood": "night"}))
    assert (by_night["drawn"], by_night["mood"]) == ("highfold", "night")


def test_another_subject_replaces_a_drawn_picture():
    parts = parts_of(pick("scene", "", "", chosen={"drawn": "highfold", "motif": "cave"}))
    assert (parts["motif"], parts.get("drawn")) == ("cave", None)


@each_kind
def test_a_code_is_short_and_holds_no_words(kind):
    for chosen in ({}, {"drawn": drawings(kind)[-1]}):
        assert re.fullmatch(rf"{kind}[0-9.-]{{5,45}}", pick(kind, "spy", "Hooded spy", "", chosen))


def test_another_python_without_the_c_loader_draws_the_same():
    program = (
        "import sys, yaml; vars(yaml).pop('CSafeLoader', None); from legendry.art import *;"
        "sys.stdout.buffer.write(draw(pick('scene', 'a', '')) + draw(pick('face', 'a', '')))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    there = subprocess.check_output([sys.executable, "-c", program], env=environment)
    assert there == draw(pick("scene", "a", "")) + draw(pick("face", "a", ""))


def test_every_part_and_option_has_one_label():
    parts = [*options("scene").items(), *options("face").items()]
    keys = [part for part, _ids in parts] + [f"{part}.{id}" for part, ids in parts for id in ids]
    assert sorted(labels()) == sorted(keys)
    assert all(labels().values())
