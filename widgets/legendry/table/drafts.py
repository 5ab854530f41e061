"""Drafts: tables that hold an adventure which is being written."""

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.script import Script
from legendry.rules.adventure.shelf import on_the_shelf, story_files
from legendry.rules.chair.alone import BeginAlone
from legendry.rules.commands import Command
from legendry.rules.game import load_game
from legendry.rules.packs.formats import ADVENTURES, PartsOfPicture, format_of
from legendry.rules.packs.reading import read_whole
from legendry.rules.packs.story.names import unique_names
from legendry.rules.packs.text import PICTURES, text_of
from legendry.rules.packs.writing import picture_name, prepared_at, written_out
from legendry.rules.packs.yaml_text import pictures_as_yaml, yaml_of
from legendry.rules.refusal import Missing, Refusal
from legendry.rules.workshop.checks import checks
from legendry.rules.workshop.edits import BeginDraft
from legendry.rules.workshop.manuscript import HANDLE, Manuscript, Record, Spot, value_at, words_of
from legendry.rules.workshop.packing import pack_text
from legendry.rules.workshop.review import review_of
from legendry.rules.world.appearance import appearance_of, chosen_for
from legendry.table.folder import Folder
from legendry.table.played_scenes import PlayedScene, played_scenes
from legendry.table.table import Table
from legendry.words import _


def _begun(game: str, opening: Command, folder: Folder = None) -> Table:
    return Table._start(load_game(game), opening, None, folder)


def new_draft(game: str, folder: Folder = None) -> Table:
    """A draft of an adventure with one blank scene. With no folder, it is only in memory."""
    return _begun(game, BeginDraft(), folder)


def draft_of_pack(text: str, game: str, folder: Folder = None) -> Table:
    """A draft of all that a pack holds. Raises `BadPack` if the workshop could not mend it."""
    return _begun(game, BeginDraft(text=text), folder)


def draft_of_story(id: str, folder: Folder = None) -> Table:
    """A draft that is a copy of a story on the shelf."""
    for story, file in zip(on_the_shelf(), story_files(), strict=True):
        if story.id == id:
            return draft_of_pack(text_of(file), story.game, folder)
    raise Missing


def _improvised(table: Table, played: list[PlayedScene], adventure: Record) -> list[Record]:
    """The played scenes that are not the adventure's own, as a pack's mappings."""
    scripts, state = table.state.all(Script), table.state
    scripted = {id for script in scripts for id in script.things.values()}
    written = [str(scene.name) for script in scripts for scene in script.adventure.scenes]
    played = [one for one in played if one.thing not in scripted and one.name not in written]
    played = [one for one in played if one.thing or not written]
    names = unique_names([*written, *(one.name or _("The beginning") for one in played)])
    cast = {
        key: {words_of(one["name"]).strip() for one in adventure.get(key, ())}
        for key in ("places", "people")
    }
    scenes = []
    for one, name in zip(played, names[len(written) :], strict=True):
        look = appearance_of(state, one.thing)
        speakers = dict.fromkeys(map(state.name, one.people))
        is_a_place = one.name in cast["places"]
        scenes.append(
            {
                "name": name,
                "read": one.opening,
                "place": one.name if is_a_place else "",
                "here": [who for who in speakers if who in cast["people"]],
                "picture": picture_name(look.picture)
                if look and look.picture and not is_a_place
                else "",
            }
        )
    return scenes


def draft_of_table(
    table: Table, folder: Folder = None, drawing: PartsOfPicture | None = None
) -> Table:
    """A draft of a table's Cast, clocks, handouts and pictures, and the scenes that were played.

    `drawing` gives the parts of a thing's picture. By default they are those that were chosen.
    """
    state, played = table.state, played_scenes(table)
    looks = (look.picture for one in played if (look := appearance_of(state, one.thing)))
    drawing = drawing or (lambda thing: chosen_for(state, thing.id))
    prepared = prepared_at(table.game, state, drawing, table.picture, looks)
    adventure = prepared.pack[ADVENTURES][0]
    adventure["scenes"] = [*adventure.get("scenes", ()), *_improvised(table, played, adventure)]
    text, pictures = written_out(table.game, prepared)
    return draft_of_pack(text + pictures_as_yaml(pictures), table.game.id, folder)


def as_pack(table: Table) -> str:
    """A draft as a pack, which loads at a table and opens in the workshop with nothing lost."""
    return pack_text(table.state.one(Manuscript).pack, table.picture)


def _alone(table: Table, adventure: Spot) -> str:
    """A pack that has only this one of a draft's adventures. Refuses if it cannot be played."""
    manuscript = table.state.one(Manuscript)
    for check in checks(manuscript, adventure):
        if check.stops_play:
            raise Refusal(check.words)
    pack = {**manuscript.pack, ADVENTURES: [value_at(manuscript.pack, adventure)], PICTURES: {}}
    return pack_text(pack, table.picture)


def playable(table: Table, adventure: Spot) -> Adventure:
    """The adventure without what is blank or half written, with the holes in its map bridged."""
    return read_whole(_alone(table, adventure)).adventures[0]


def try_from(table: Table, adventure: Spot, scene: Spot | str = ()) -> Table:
    """A table in memory, at which Legendry runs the draft for one hero.

    `scene` is the spot or the handle of the scene to start in. By default it is the first.
    """
    pack, drafted = read_whole(_alone(table, adventure)), table.state.one(Manuscript).pack
    story = pack.adventures[0]
    form = format_of(story.game or table.game.id)
    handles = [one[HANDLE] for one in review_of(drafted, adventure).listed("scenes")]
    ids = dict(zip(handles, (one.id for one in story.scenes), strict=False))
    start = next(
        (ids[step] for step in ([scene] if isinstance(scene, str) else scene) if step in ids), ""
    )
    has_playbooks = form.key in drafted and pack.items.get(form.game) and not form.choose_item
    playbooks = yaml_of({form.key: drafted[form.key]}) if has_playbooks else ""
    trial = _begun(form.game, BeginAlone(adventure=story, scene=start, playbooks=playbooks))
    for data in pack.pictures.values():
        trial.add_picture(data)
    return trial
