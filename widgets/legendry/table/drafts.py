"""Drafts: tables that hold an adventure which is being written."""

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.shelf import our_story, story_files
from legendry.rules.chair.alone import BeginAlone
from legendry.rules.commands import Command
from legendry.rules.game import load_game
from legendry.rules.packs.formats import ADVENTURES
from legendry.rules.packs.reading import read_whole
from legendry.rules.packs.text import PICTURES, text_of
from legendry.rules.refusal import Missing, Refusal
from legendry.rules.workshop.checks import checks
from legendry.rules.workshop.edits import BeginDraft
from legendry.rules.workshop.manuscript import Manuscript, Spot, value_at
from legendry.rules.workshop.packing import pack_text
from legendry.rules.workshop.review import review_of
from legendry.table.folder import Folder
from legendry.table.table import Table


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
    story = our_story(id)
    files = story_files()
    for file in sorted(files, key=lambda one: one.stem.partition("-")[2] not in id):
        text = text_of(file)
        if any(one.id == id for one in read_whole(text).adventures):
            return draft_of_pack(text, story.game, folder)
    raise Missing


def draft_of_table(table: Table, folder: Folder = None) -> Table:
    """A draft of a table's adventure."""
    from legendry.rules.packs.writing import adventure_as_pack

    return draft_of_pack(
        adventure_as_pack(table.game, table.state, lambda thing: {}), table.game.id, folder
    )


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
    """The adventure without what is blank or half written, and with the holes in its map bridged."""
    return read_whole(_alone(table, adventure)).adventures[0]


def try_from(table: Table, adventure: Spot, scene: Spot | str = ()) -> Table:
    """A table in memory, at which Legendry runs the draft for one hero.

    `scene` is the spot or the handle of the scene to start in. By default it is the first.
    """
    text = _alone(table, adventure)
    pack = read_whole(text)
    story, review = pack.adventures[0], review_of(table.state.one(Manuscript).pack, adventure)
    handles = [one["_"] for one in review.listed("scenes")]
    steps = [scene] if isinstance(scene, str) else scene
    start = next(
        (one.id for one, own in zip(story.scenes, handles, strict=False) if own in steps), ""
    )
    trial = _begun(story.game or table.game.id, BeginAlone(adventure=story, scene=start))
    for data in pack.pictures.values():
        trial.add_picture(data)
    return trial
