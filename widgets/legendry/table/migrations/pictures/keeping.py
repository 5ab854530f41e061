"""Records what an upgraded table's pictures were, so that today's picker does not change them."""

from collections.abc import Sequence
from typing import ClassVar

from legendry import art
from legendry.rules.events import Event, SecretEvent
from legendry.rules.state import State, Thing
from legendry.rules.table_settings import Story
from legendry.rules.telling import Weight
from legendry.rules.world.appearance import KeptPicture, chosen_for, fingerprint, picture_words
from legendry.table.history import History
from legendry.table.migrations.pictures.old_picker import old_parts
from legendry.words import Text

LAST_WITH_OLD_PICKER = 2
"""The last format whose tables were drawn by `old_picker`."""


class PicturesKept(SecretEvent):
    """Added to a table when it is upgraded. No command makes it."""

    weight: ClassVar[Weight] = "bookkeeping"
    skipped_by_undo: ClassVar[bool] = True
    pictures: tuple[KeptPicture, ...]

    def apply(self, state: State) -> State:
        for picture in self.pictures:
            state = state.put(picture)
        return state


def pictures_kept(history: History) -> Sequence[Event]:
    """The event that keeps the picture of all that is at the table, or that Undo can bring back."""
    last_seen: dict[str, tuple[Thing, State]] = {}
    for state in (history.start, *history.states):
        for kind, things in state.things.items():
            if kind.pictured in ("face", "scene"):
                last_seen |= {id: (thing, state) for id, thing in things.items()}
    kept = []
    for id, (thing, state) in last_seen.items():
        picture: art.Kind = "face" if thing.pictured == "face" else "scene"
        name, about = picture_words(thing)
        chosen = chosen_for(state, id)
        if chosen.get("drawn") not in art.drawings(picture):
            parts = old_parts(picture, id, name, about, chosen)
            kept.append(
                KeptPicture(
                    id=f"kept-{id}",
                    owner=id,
                    for_name=fingerprint(name),
                    for_chosen=chosen,
                    parts=parts,
                )
            )
    return [PicturesKept(pictures=tuple(kept))] if kept else []


def kept_for_title(format: int, title: Text) -> dict[str, str]:
    """The parts of the picture by which a table is listed, if its file is not yet upgraded."""
    story = Story(title=title, limits="")
    is_old = format <= LAST_WITH_OLD_PICKER
    return old_parts("scene", story.id, *picture_words(story), {}) if is_old else {}
