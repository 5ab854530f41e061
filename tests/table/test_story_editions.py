"""Tables that 0579cb6 saved at each scene of our stories, with what its guide offered there."""

import gzip
import json
from difflib import SequenceMatcher
from pathlib import Path

import pytest

from legendry import Refusal, Table
from legendry.table.saves import export_save, import_save
from legendry.words import speaking
from tests.support.hearing import heard_by

STOPS = {
    f"{file.name.removesuffix('.json.gz')} after {stop['after']}": stop
    for file in sorted(Path(__file__).with_name("guided").glob("*.json.gz"))
    for stop in json.loads(gzip.decompress(file.read_bytes()))
}


def opened(stop, folder):
    (folder / "save").write_text(STOPS[stop]["save"], encoding="utf-8")
    return import_save(folder / "save", folder)


def is_among(words, lines, likeness):
    return any(SequenceMatcher(None, words, one, False).ratio() >= likeness for one in lines)


def guidance(table):
    return table.game.follow_guide.guidance(table.view())


REWORDED = {
    "Open the Scene that the heroes are heading for. After about three, once each hero has had a "
    "part, end the Act.": "Open the Scene that the heroes are heading for. Give each hero a part "
    "before the Act ends.",
    "Abre la Escena hacia la que van los héroes. Después de unas tres, cuando todos hayan tenido "
    "su parte, termina el Acto.": "Abre la Escena hacia la que van los héroes. Da a cada héroe su "
    "parte antes de que termine el Acto.",
}
"""The aims of pages that belong to the game's own guide, and not to a story's edition."""


@pytest.mark.parametrize("stop", STOPS)
def test_the_guide_is_in_its_place_in_both_languages(stop, tmp_path):
    """Some of the Spanish has been reworded since, so a line need only be close to what it was."""
    table = opened(stop, tmp_path)
    for language, likeness in (("en", 1), ("es", 0.75)):
        then = STOPS[stop][language]
        with speaking(language):
            now = guidance(table)
            aloud = [cue.aloud for one in ("read", "ask", "stalls") for cue in now.cues[one]]
            heard = heard_by(table, "display")
        assert is_among(REWORDED.get(then["aim"], then["aim"]), [now.aim], likeness)
        assert all(is_among(words, aloud, likeness) for words in then["aloud"])
        assert not then["told"] or is_among(then["told"], heard, likeness)
        assert not then["told"] or not is_among(then["told"], aloud, likeness)


@pytest.mark.parametrize(
    ("stop", "way", "told"),
    [
        ("stolen-monsoon after to-barge", "to-shrine", "Antes era una isla"),
        ("winter-guest after to-granary", "to-lake", "Tiene cara"),
    ],
)
def test_the_story_goes_on_from_there(stop, way, told, tmp_path):
    table = opened(stop, tmp_path)
    table.submit("host", table.game.follow_guide(cue=way, anyway=True))
    with speaking("es"):
        assert told in " ".join(heard_by(table, "display"))


def test_a_save_whose_adventure_is_damaged_is_refused(tmp_path):
    export_save(Table.quick_start("elements"), tmp_path / "save")
    text = (tmp_path / "save").read_text("utf-8")
    (tmp_path / "save").write_text(text.replace('\\"scenes\\"', '\\"scones\\"'), "utf-8")
    with pytest.raises(Refusal, match="damaged"):
        import_save(tmp_path / "save", tmp_path)
