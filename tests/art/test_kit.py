"""The kit's data refers only to what exists, and every file of it is used."""

import re

import pytest

from legendry.art import drawings, options, parts_of, pick
from legendry.art.kit import ART_FOLDER, kit_of
from legendry.art.vocabularies import HINTS, entries_in, vocabularies

each_kind = pytest.mark.parametrize("kind", ["scene", "face"])


def word_lists(kind):
    return [
        (part, id, words)
        for language in vocabularies()
        for lists in (language.words, language.only_in_names)
        for part, by_id in lists.get(kind, {}).items()
        for id, words in by_id.items()
    ]


@each_kind
def test_words_are_listed_only_for_real_options_and_hints(kind):
    known = {**options(kind), HINTS: kit_of(kind).hints}
    assert word_lists(kind)
    assert [(part, id) for part, id, _words in word_lists(kind) if id not in known[part]] == []
    for language in vocabularies():
        for lists in (language.signs, language.name_endings):
            assert all(set(ids) <= set(known[part]) for part, ids in lists.get(kind, {}).items())


@each_kind
def test_the_data_names_only_real_options(kind):
    kit = kit_of(kind)
    held = [option for part in kit.parts.values() for option in part.options.values()]
    named = {pair for drawing in kit.drawn.values() for pair in drawing.parts.items()}
    named |= {pair for option in held for pair in option.when.items()}
    alike = [id for family in kit.families.alike for id in family]
    related = [id for name, ids in kit.families if name != "alike" for id in ids]
    related += [id for one in kit.corrections for id in (*one.of, one.becomes)]
    named |= {(kit.main_part, id) for id in (*alike, *related)}
    named |= {(kit.main_part, hint.many) for hint in kit.hints.values() if hint.many}
    for cue in (*held, *kit.hints.values()):
        for part, ids in (*cue.leans.items(), *cue.avoids.items()):
            named |= {(part, id) for id in ids}
    assert named <= {(part, id) for part, ids in options(kind).items() for id in ids}
    assert {id for hint in kit.hints.values() for id in hint.like} <= set(kit.hints)


@each_kind
def test_every_listed_word_picks_its_option(kind):
    missed = [
        word
        for part, id, words in word_lists(kind)
        for word in entries_in(words)
        if part != HINTS and parts_of(pick(kind, "one", word))[part] != id
    ]
    assert missed == []


@each_kind
def test_no_file_is_left_over(kind):
    files = list((ART_FOLDER / kind).glob("*/*.svg"))
    everything = "".join(path.read_text() for path in (ART_FOLDER / kind).rglob("*.svg"))
    used = {
        **options(kind),
        "hair-behind": options("face")["hair"],
        "drawn": drawings(kind),
        "props": set(re.findall(r"#([\w-]+)", everything)),
    }
    assert [path for path in files if path.stem not in used[path.parent.name]] == []
