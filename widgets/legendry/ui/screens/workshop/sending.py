"""A draft's ways out: as a file for a friend, or to a real table."""

from legendry.table.drafts import as_pack, playable
from legendry.table.saves import file_name
from legendry.ui.screens.doors import Doors
from legendry.ui.screens.starting.opened_pack import table_for_one
from legendry.ui.screens.workshop.workshop import WorkshopScreen
from legendry.ui.shared.screen import Tool
from legendry.ui.shared.taps import action
from legendry.ui.shared.transfers import Download


class Sending(Tool):
    def __init__(self, workshop: WorkshopScreen, doors: Doors) -> None:
        self._workshop, self._doors, self._draft = workshop, doors, workshop.table

    @action
    def save_as_a_pack(self) -> Download:
        text = as_pack(self._draft)
        self._workshop.checks.saved_at = self._draft.history.newest
        return Download(file_name(self._draft, ".adventure.yaml"), [text], "application/yaml")

    @action
    def play_it_alone(self) -> None:
        draft, workshop = self._draft, self._workshop
        story, folder = playable(draft, workshop.adventure), workshop.context.visit.venue.folder
        self._doors.sit_at(table_for_one(draft.game.id, story, as_pack(draft), folder))

    @action
    def run_it_for_friends(self) -> None:
        workshop = self._workshop
        playable(self._draft, workshop.adventure)  # A refusal must leave the page as it is.
        place = workshop.manuscript.adventures.index(workshop.adventure)
        self._doors.run_for_friends(as_pack(self._draft), place, self._draft.game.id)
