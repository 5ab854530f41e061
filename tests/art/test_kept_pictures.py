"""A picture that a table shows does not change when the kit or the picker does.

`released-pictures.json.gz` was recorded by running 0579cb6, which saved format 2.
"""

import gzip
import json
from hashlib import sha256
from itertools import cycle
from pathlib import Path

import pytest

from legendry import Refusal, Table, art
from legendry.art.kit import KINDS, kit_of
from legendry.art.vocabularies import entries_in, vocabularies
from legendry.look.pictures import code_for, code_of
from legendry.rules.elements.world.cast import AddNpc
from legendry.rules.overrides import Override
from legendry.rules.world.appearance import KeptPicture, SetAppearance
from legendry.table import Undo
from legendry.table.folder import saved_tables
from legendry.table.migrations.pictures.old_picker import old_parts
from legendry.table.saves import export_save, import_save
from legendry.table.store import FORMAT
from tests.support.released import released_table, unpacked
from tests.support.screen import seated

HERE = Path(__file__).parent
RELEASED = json.loads(gzip.decompress((HERE / "released-pictures.json.gz").read_bytes()))


def shown(code):
    return {**art.parts_of(code), "layout": code.split(".")[2]}


def pictures(table, seat="host"):
    view = table.view(seat)
    things = (thing for thing in view if thing.pictured in KINDS)
    return {thing.id: shown(code_of(table.game, view, thing)) for thing in things}


def test_the_old_picker_picks_as_the_release_did():
    for kind, id, name, about, chosen, then in RELEASED["picks"]:
        kept = old_parts(kind, id, name, about, chosen)
        assert shown(art.pick(kind, id, name, about, chosen | kept)) == then, (name, about)


@pytest.mark.parametrize("save", RELEASED["saves"])
def test_a_released_save_shows_the_pictures_that_it_did(save, tmp_path):
    table = import_save(unpacked(f"{save}.jsonl", tmp_path / "save"), tmp_path)
    assert {seat: pictures(table, seat) for seat in ("host", "display")} == RELEASED["saves"][save]
    public = table.view("display")
    assert all(public.has(kept.owner) for kept in public.all(KeptPicture))


@pytest.fixture
def upgraded(tmp_path):
    return Table.open(released_table("elements", tmp_path, 2).stem, data_dir=tmp_path)


def test_they_outlast_undo_and_another_save(upgraded, tmp_path):
    then = RELEASED["saves"]["format-2/elements-wandered"]["host"]
    upgraded.pause(False)
    with pytest.raises(Refusal):
        upgraded.submit("host", Undo(entry=upgraded.history.newest))
    export_save(upgraded, tmp_path / "again")
    assert pictures(upgraded) == pictures(import_save(tmp_path / "again", tmp_path / "b")) == then


def test_a_new_name_or_a_new_choice_gets_todays_picker(upgraded):
    upgraded.pause(False)
    before = pictures(upgraded)
    upgraded.submit("host", Override(thing="story", field="title", value="The miller's cellar"))
    assert pictures(upgraded)["story"]["motif"] == "cellar"
    upgraded.submit("host", Undo())
    assert pictures(upgraded) == before
    upgraded.submit("host", SetAppearance(thing="story", chosen={"motif": "room"}))
    assert pictures(upgraded)["story"]["motif"] == "room"


@pytest.mark.parametrize("game", ["elements", "leyenda"])
def test_the_list_of_tables_keeps_its_picture_before_and_after_an_upgrade(game, tmp_path):
    def listed():
        [table] = saved_tables(tmp_path)
        return shown(code_for(game, "scene", "story", table.title, table.kept))

    id = released_table(game, tmp_path, 2).stem
    before = listed()
    Table.open(id, data_dir=tmp_path).close()
    assert before == listed() == RELEASED["saves"][f"format-2/{game}-wandered"]["host"]["story"]


def todays_picks():
    """Every listed word alone, and many whole sentences, each with a different id."""
    for kind, id, name, about, chosen, _then in RELEASED["picks"]:
        yield shown(art.pick(kind, id, name, about, chosen))
    ids = cycle(range(97))
    for language in vocabularies():
        for lists in (
            language.words,
            language.only_in_names,
            language.signs,
            language.name_endings,
        ):
            for kind, parts in lists.items():
                for listed in (one for options in parts.values() for one in options.values()):
                    for word in entries_in(listed):
                        yield word, shown(art.pick(kind, str(next(ids)), word))
        yield {name: sorted(words) for name, words in language.grammar}
        yield language.evidence, language.ages.model_dump()
        yield {part: dress.model_dump() for part, dress in language.dress.items()}
        for colours in language.coats.values():
            yield {id: sorted(words) for id, words in colours.items()}
    yield [kit_of(kind).families.model_dump(exclude={"alike"}) for kind in KINDS]
    yield [one.model_dump() for kind in KINDS for one in kit_of(kind).corrections]


def test_todays_picks_do_not_change_unnoticed():
    now = sha256(json.dumps(list(todays_picks()), sort_keys=True).encode()).hexdigest()
    recorded = HERE / f"picks-format-{FORMAT}.txt"
    assert recorded.exists() and recorded.read_text().strip() == now, (
        f"Some pictures would change. If format {FORMAT} has been released, raise FORMAT and keep "
        f"its tables' pictures as table/migrations/pictures does. Then write {now} in {recorded}."
    )


def test_another_picture_is_one_tap_away_and_shuffle_keeps_its_subject():
    table = Table.quick_start("elements")
    npc = table.submit("host", AddNpc(name="Captain Wolf")).events[0].npc.id
    host = seated(table, "host").do("Cast", "Captain Wolf")
    assert "Use picture" not in str([control.name for control in host.controls()])
    host.do("Change the look", "Use picture 5: Wolf")
    assert pictures(table)[npc]["form"] == "wolf"
    host.do("Shuffle")
    assert pictures(table)[npc]["form"] == "wolf"
