"""The guide on the running screen, for someone who has never run a game."""

from legendry.rules.guide import SECTIONS, Cue, Guidance, Section
from legendry.rules.refusal import need
from legendry.ui.shared.blocks import Blocks, Button, Para, group, small
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Notice, act, action
from legendry.words import _

KNOWN_AS = "guide"
"""The guide's id in `Table.known`, once a seat has put it away."""


class GuideScreen(TableScreen):
    name = "guide"

    def __init__(self, context: Context, sitting: Sitting, dock: Dock) -> None:
        super().__init__(context, sitting)
        self._dock = dock
        self._now: Guidance | None = None
        """The page of the guide that is to be drawn, if any."""
        self._picked: Section | None = None
        self._moment: object = None

    def _guidance(self) -> Guidance | None:
        if self.sitting.practice or not self.sitting.runs_the_game:
            return None
        return self.sitting.game.follow_guide.guidance(self.view)

    @property
    def dismissed(self) -> bool:
        return KNOWN_AS in self.sitting.table.known(self.sitting.id)

    @property
    def can_return(self) -> bool:
        return self.dismissed and self._guidance() is not None

    def before_drawing(self) -> None:
        """The section that was picked holds until the page turns, or has something new to read."""
        self._now = now = None if self.dismissed or self.sitting.acting else self._guidance()
        self._dock.written = [self._on_a_card(cue) for cue in now.cues["result"]] if now else []
        if now and not self._dock.shown:
            moment = (now.key, [cue.id for cue in (*now.cues["result"], *now.cues["read"][:1])])
            if moment != self._moment:
                self._moment, self._picked, self.skipped = moment, None, 0

    def _section(self, now: Guidance) -> Section:
        if self._picked and now.cues[self._picked]:
            return self._picked
        untold = (one for one in SECTIONS[:3] if any(cue.aloud for cue in now.cues[one]))
        others: tuple[Section, ...] = ("onward", "tries", "stalls", "ask")
        return next(untold, None) or next((one for one in others if now.cues[one]), "onward")

    def body(self) -> Blocks:
        if (now := self._now) is None:
            return None
        close = Button("", act(self.dismiss), "round", icon="close", name=_("Put the guide away"))
        if self._dock.shown:  # A Decision is on the screen, and comes first.
            text = _(
                "Answer the card below, or press Later. Any answer that moves things on is right."
            )
            return self._frame(group("guide-tabs", Para(text, "aim", _("Guide."), "lock"), close))
        return self._frame(self._page(now, close))

    def _frame(self, *blocks: Blocks) -> Blocks:
        return group("guiding", blocks, tag="section", label=_("Guide"))

    def _page(self, now: Guidance, close: Button) -> Blocks:
        section = self._section(now)
        names = {
            "result": _("The result"),
            "tries": _("They might try"),
            "read": _("Read aloud"),
            "ask": _("Ask"),
            "stalls": _("If they get stuck"),
            "onward": _("Where next"),
        }
        tabs = (
            Button(names[one], act(self.turn_to, section=one), "guide-tab", pressed=one == section)
            for one in SECTIONS
            if now.cues[one]
        )
        cues = now.cues[section]
        shown = self._ways(cues) if section == "onward" else self._cue(cues)
        aim = Para(now.aim, "aim", _("Guide."), "lock")
        secrets = [small(one) for one in now.secrets]
        return (
            group("guide-tabs", tabs, close),
            group("advises", aim, secrets, shown, key=f"{now.key} {section}"),
        )

    def _cue(self, cues: list[Cue]) -> Blocks:
        cue = cues[self.skipped % len(cues)]
        follow = self.do(self.sitting.game.follow_guide, cue=cue.id)
        tell = Button(_("Put it in the story"), follow, "btn main") if cue.aloud else None
        tell = tell or (self._choice(cue) if cue.button and cue.follow else None)
        others = _("Show another ({count} more)", count=len(cues) - 1)
        another = Button(others, act(self.other_ideas), "more", marks="repeats")
        words = group(
            "words",
            Para(cue.advice, "when") if cue.advice else None,
            Para(cue.aloud, "quote") if cue.aloud else None,
            group("ways", map(self._choice, cue.choices)) if cue.choices else None,
        )
        effects = small(" · ".join(cue.effects()))
        buttons = group("buttons", tell, another if cues[1:] else None)
        return group("cued", words, group("doing", effects, buttons))

    def _choice(self, cue: Cue) -> Button:
        follow = self.do(self.sitting.game.follow_guide, cue=cue.id)
        note = cue.advice or " · ".join((cue.aloud, *cue.effects()))
        return Button(cue.button, follow, "offer", note)

    def _on_a_card(self, cue: Cue) -> Button:
        follow = self.do(self.sitting.game.follow_guide, cue=cue.id)
        return Button(cue.aloud or cue.button, follow, "offer main", cue.advice)

    def _ways(self, cues: list[Cue]) -> Blocks:
        """A button for each way onward that is open now or, if none is, the reason."""
        reasons = [self.sitting.why_not(cue.hurdle) if cue.hurdle else "" for cue in cues]
        if cues and all(reasons):
            return Para(reasons[0], "when", _("Not yet."), "wait")
        ways = (self._choice(cue) for cue, reason in zip(cues, reasons, strict=True) if not reason)
        return group("ways", ways)

    @action
    def turn_to(self, section: Section) -> None:
        self._picked, self.skipped = section, 0

    @action
    def dismiss(self) -> Notice:
        self.put_away(True)
        return Notice(_("The guide is put away. “Show the guide”, under More, brings it back."))

    def put_away(self, away: bool) -> None:
        need(self.sitting.runs_the_game, _("Only someone else at the table can do that."))
        self.sitting.table.set_known(self.sitting.id, [KNOWN_AS], away)
