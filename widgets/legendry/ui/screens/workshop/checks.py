"""The workshop's right column: the map, the checks, and the ways to play or send the draft."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from legendry.rules.refusal import Refusal
from legendry.rules.workshop.checks import Check, checks
from legendry.rules.workshop.manuscript import Spot
from legendry.rules.workshop.outline import Outline, outline
from legendry.ui.screens.workshop.map import Stop, map_of
from legendry.ui.screens.workshop.pen import Pen
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Para, group, small
from legendry.ui.shared.table_screen import TableScreen, TableTool
from legendry.ui.shared.taps import Reply, act, act_elsewhere, action
from legendry.words import _, ngettext

CHECKS_AT_ONCE = 6


class WaysOut(Protocol):
    """What the screen around the workshop answers."""

    def try_it(self) -> Reply: ...

    def save_as_a_pack(self) -> Reply: ...

    def play_it_alone(self) -> Reply: ...

    def run_it_for_friends(self) -> Reply: ...


def _section(style: str, heading: str, note: str, contents: Blocks) -> Group:
    head = group("split", Heading(heading, "label"), small(note))
    return group(style, head, contents, tag="section", label=heading)


def _already_right(drawn: Outline, found: Sequence[Check]) -> Iterator[str]:
    scenes, endings = (
        [one for one in some if not one.is_blank] for some in (drawn.scenes, drawn.endings)
    )
    if scenes[1:] and all(one.is_reached for one in scenes):
        yield _("Every scene can be reached.")
    if scenes and endings and all(one.is_reached for one in endings):
        yield _("Every ending can be reached.")
    if scenes[1:] and not any(one.at[4:5] == ("leads_to",) for one in found):
        yield _("Every scene has a way on.")
    if not found and not (scenes[1:] or endings):
        yield _("There is nothing to mend.")


class ChecksColumn(TableTool):
    saved_at = 0
    """The newest entry when the draft was last saved as a pack."""
    _count = CHECKS_AT_ONCE

    def __init__(self, screen: TableScreen, pen: Pen) -> None:
        super().__init__(screen)
        self._pen = pen

    def found(self) -> list[Check]:
        """What stops play comes first, and then what is about the open page."""
        pen = self._pen
        found = checks(pen.manuscript, pen.adventure, pen.page)
        return sorted(found, key=lambda one: (not one.stops_play, one.at[:4] != pen.page))

    def blocks(self, found: Sequence[Check]) -> Blocks:
        drawn = outline(self._pen.manuscript, self._pen.adventure)
        stopped = any(one.stops_play for one in found)
        counts = (
            ngettext("{count} scene", "{count} scenes", len(drawn.scenes)),
            ngettext("{count} ending", "{count} endings", len(drawn.endings)),
        )
        verdict = _("Not ready to play") if stopped else _("You can play it as it is")
        return group(
            "charted",
            _section("of-the-map", _("Map"), ", ".join(counts), self._map(drawn, found)),
            _section("of-the-checks", _("Checks"), verdict, self._list(drawn, found)),
            group("ways-out", self._ways_out(stopped), tag="section"),
        )

    def _map(self, drawn: Outline, found: Sequence[Check]) -> Group:
        stages, troubled = (*drawn.scenes, *drawn.endings), {one.at[:4] for one in found}
        place = {stage.handle: place for place, stage in enumerate(stages)}
        leads = [one for one in drawn.leads if one.how != "bridge" and one.to in place]
        by_a_clock = {one.to for one in leads if one.start and one.start not in place}
        stops = [
            Stop(
                stage.handle,
                stage.name,
                self._pen.turning_to(stage.at),
                is_an_ending=place[stage.handle] >= len(drawn.scenes),
                in_trouble=stage.at in troubled,
                by_a_clock=stage.handle in by_a_clock,
            )
            for stage in stages
        ]
        ways = [(place[one.start], place[one.to]) for one in leads if one.start in place]
        return map_of(stops, ways, "".join(self._pen.page[3:4]))

    def _list(self, drawn: Outline, found: Sequence[Check]) -> Group:
        rest = len(found) - self._count
        more = Button(_("Show more"), act(self.show_more_checks), "more")
        right = (Para(words, "is-right", icon="check") for words in _already_right(drawn, found))
        return group(
            "checks",
            map(self._check, found[: self._count]),
            group("", more, tag="li", key="more") if rest > 0 else None,
            (group("", one, tag="li", key=one.text) for one in right),
            tag="ul",
            data={"tabindex": "0"},
        )

    def _check(self, check: Check) -> Group:
        go = Button(
            check.words,
            self._pen.turning_to(check.at),
            "to-mend stops" if check.stops_play else "to-mend",
        )
        mends = (
            Button(
                one.label,
                act(self.mend, at=check.at, label=one.label),
                "more mend",
                about=check.words,
            )
            for one in check.mends
        )
        return group("", go, mends, tag="li", key=" ".join(check.at))

    def _ways_out(self, stopped: bool) -> Iterator[Blocks]:
        try_it = act_elsewhere(WaysOut.try_it)
        yield Button(_("Try it from here"), try_it, "btn main big", icon="next")
        yield Button(_("Save as a pack"), act_elsewhere(WaysOut.save_as_a_pack))
        if self.saved_at == self.sitting.history.newest:
            yield self._sent(stopped)
        real = (
            Button(_("Play alone"), act_elsewhere(WaysOut.play_it_alone)),
            Button(_("Run it for friends"), act_elsewhere(WaysOut.run_it_for_friends)),
        )
        yield self.screen.fold(_("Play it for real"), "for real", lambda: real, closes=True)

    def _sent(self, stopped: bool) -> Group:
        if stopped:
            text = _("It is saved, but nobody can play it until the checks are mended.")
        else:
            text = _(
                "Send the file to a friend. In Legendry, they press “Open a save file or a pack”."
            )
        share = Button(_("Send it"), icon="send", marks="page:share")
        sharing = group("stack", share, data={"data-when": "shareable"})
        return group("sent", group("", small(text), role="status"), sharing, key="sent")

    @action
    def show_more_checks(self) -> None:
        self._count *= 3

    @action
    def mend(self, at: Spot, label: str) -> None:
        """The mend is looked for afresh, so that a late tap changes nothing."""
        mends = (mend for check in self.found() if check.at == at for mend in check.mends)
        if (mend := next((one for one in mends if one.label == label), None)) is None:
            raise Refusal(_("That no longer needs mending."))
        for command in mend.commands:
            self._pen.send(command)
