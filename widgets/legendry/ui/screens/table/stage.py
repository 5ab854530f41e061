"""The shared display: it fills a TV, can be read across a room, and needs no touch."""

from itertools import islice, takewhile
from operator import itemgetter

from legendry.look.pictures import drawn
from legendry.rules.decisions import waiting_for
from legendry.rules.state import DISPLAY
from legendry.rules.world.appearance import appearance_of
from legendry.table.access.door import Door
from legendry.table.story.feed import Line
from legendry.ui.screens.table.announcements import Announcements
from legendry.ui.screens.table.chair.journey import scene_count
from legendry.ui.screens.table.chair.on_stage import offers_on_stage
from legendry.ui.screens.table.feed import Feed
from legendry.ui.screens.table.handouts import handout_body
from legendry.ui.screens.table.invite import qr_code
from legendry.ui.screens.table.pausing import Pausing
from legendry.ui.screens.table.sides import cards
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Para, group, some
from legendry.ui.shared.dock import result
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, shortened

LINES = 2
LONG_LINE = 150
LONGEST_SUM = 48
TURNS = {"data-turns": ""}
"""On a group, has the browser turn the pages of its last block if that does not fit."""
RECENT = 4
"""How many lines later a roll, a handout or the Chorus leaves the stage."""


class StageScreen(TableScreen):
    name = "stage"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, Sitting(sitting.table, DISPLAY.id))
        self._feed, self._announcements = Feed(context, self.sitting), Announcements(self.sitting)
        self.pausing = Pausing(self)
        self.tools = (self.pausing,)

    def catch_up(self) -> None:
        self.sitting.catch_up()

    def before_drawing(self) -> None:
        self.context.news += self._announcements.news(False, frozenset())

    def facts(self) -> Facts:
        return {"title": shortened(self.sitting.table.title)}

    def body(self) -> Blocks:
        sitting = self.sitting
        setting = screens_of(sitting.game.id).setting(self.view)
        lines = [line for line in self._feed.lines() if line.is_story]
        recent = takewhile(lambda one: one.told.form not in ("scene", "chapter"), lines[::-1])
        featured = ("chorus", "handout", "previously")
        feature = next(
            (one for one in islice(recent, RECENT) if one.roll or one.told.form in featured), None
        )
        said = [
            (one.entry.number, len(one.sentence), self._said(one))
            for one in [one for one in lines if _has_words(one, featured=one is feature)][-LINES:]
        ]
        for undo, words in self._feed.rolls_taken_back(lines[-RECENT:])[:1]:
            said.append((undo, len(words), group("", Para(words), key=f"undo {undo}")))
        said.sort(key=itemgetter(0))
        long = bool(said) and said[-1][1] > LONG_LINE
        waited_for, heroes = (
            waiting_for(sitting.decisions),
            sitting.game.characters(self.view),
        )
        troupe = (
            cards.hero(
                self,
                one.id,
                None,
                False,
                Para(_("Deciding"), "status", icon="wait") if one.id in waited_for else None,
            )
            for one in heroes
        )
        cartouche = group(
            "cartouche",
            Para(scene_count(self.view) or setting.standing, "label"),
            Heading(setting.title, level=1),
            Para(setting.premise, "premise") if setting.premise else None,
            some("tags", (Para(shortened(tag), "tag") for tag in setting.tags[-3:])),
        )
        sound = Button(_("Sound"), style="tool", pressed=False, marks="page:sound")
        photo = bool(lines) and lines[-1] is feature and self._is_a_photo(lines[-1])
        return self.pausing.unless_paused(
            "theatre on-art with-photo" if photo else "theatre on-art",
            parts.face(sitting.picture(setting.shows), "art"),
            group("billing", cartouche, group("clocks", cards.clocks(self))),
            group(
                "corner",
                group(
                    "row",
                    sound if self.context.visit.whole_page else None,
                    self.pausing.pause_button(),
                ),
                self._join_code(),
            ),
            group(
                "said long" if long else "said",
                [line for _entry, _length, line in said[-1 if long else -LINES :]],
                role="log",
                label=_("The story"),
                data={"aria-live": "off"},
            ),
            group(
                "feature",
                self._feature(feature) if feature else None,
                offers_on_stage(sitting),
                role="status",
                data={"aria-live": "off"},
            ),
            group(f"troupe {'crowded' * (len(heroes) > 4)}", troupe),
        )

    def _said(self, line: Line) -> Group:
        told, roll = line.told, line.roll
        if roll and not roll.words:
            return group("", Para(roll.prose), key=line.key)
        picture = (
            self.sitting.picture(roll.speaker[0] if roll else told.about)
            if roll or told.form == "speech"
            else None
        )
        labelled = told.form in ("speech", "chorus", "oracle")
        name = roll.speaker[1] if roll else told.label if labelled else ""
        text = roll.words if roll else told.text
        words = Para(text, label=name, formatted=bool(roll) or told.form != "note" or told.typed)
        asked = Para(told.question, "asks") if told.question and not roll else None
        return group(
            parts.colour(picture),
            parts.face(picture),
            group("", asked, words, data=TURNS),
            key=line.key,
        )

    def _is_a_photo(self, line: Line) -> bool:
        """Whether it shows a handout with a picture that someone added."""
        appearance = line.told.form == "handout" and appearance_of(self.view, line.told.about)
        return bool(appearance and appearance.picture)

    def _feature(self, line: Line) -> Blocks:
        told = line.told
        if roll := line.roll:
            return result(
                roll._replace(sum=roll.sum if len(roll.sum) < LONGEST_SUM else ""),
                f"{roll.names} · {roll.what}",
            )
        if told.form == "handout":
            return group(
                "handout", handout_body(self.sitting, told.about), key=line.key, data=TURNS
            )
        face = parts.face(drawn("face", "chorus")) if told.form == "chorus" else None
        asked = Para(told.question, "asks") if told.question else None
        return group(
            f"chorus is-{told.form}",
            group("plate", face, Para(told.label, "label")),
            asked,
            Para(told.text, "answers", formatted=told.typed),
            key=line.key,
            data=TURNS,
        )

    def _join_code(self) -> Blocks:
        visit, table = self.context.visit, self.sitting.table
        key = Door(visit.venue.lobby, table).key if visit.venue.lobby else None
        if not key:
            return None
        return group(
            "join",
            Para(_("Scan to join"), "label"),
            qr_code(visit.link(table.id, key), _("QR code to join")),
        )


def _has_words(line: Line, featured: bool) -> bool:
    """Whether a line has words to show besides what the stage shows large."""
    if line.roll:
        return bool(line.roll.words) or not featured
    return bool(line.told.text) and line.told.form != "handout" and not featured
