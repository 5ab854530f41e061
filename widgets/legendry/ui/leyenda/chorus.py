"""The line to speak in, with the Chorus as one of its voices."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from legendry.look.pictures import drawn
from legendry.rules.commands import Command
from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.legend.legend import legend, standing
from legendry.rules.leyenda.roles.chorus import (
    CHORUS,
    CastChorus,
    Speak,
    chorus,
    chorus_seats,
    is_chorus,
    is_only_chorus,
    voice_of,
)
from legendry.rules.leyenda.roles.prompts import chorus_cue
from legendry.rules.talk import Narration, Speech
from legendry.table.standing import backwards
from legendry.table.telling import tellings
from legendry.ui.leyenda import pieces
from legendry.ui.shared.blocks import Blocks, Button, Choices, Field, Para, group, options, small
from legendry.ui.shared.speaking import SpeakingLine, Voice
from legendry.ui.shared.taps import Notice, act, action
from legendry.words import Shipped, Text, Typed, Words, _, ngettext


class ChorusLine(SpeakingLine):
    for_game = "leyenda"
    remembered: ClassVar[dict[str, object]] = {
        **SpeakingLine.remembered,
        "unnamed": Typed,
        "freely": bool,
    }
    unnamed = ""
    """Who in the crowd speaks the next line, if not all of it."""

    freely = False
    """It speaks to no question."""

    def summary(self) -> str:
        return self.say(self._question()) or standing(self.view)

    def voices(self) -> list[Voice]:
        if not (is_chorus(self.seat) and legend(self.view).scenario):
            return super().voices()
        now = chorus(self.view)
        voice = Voice(
            CHORUS, self.unnamed or voice_of(now.variation, now.name), drawn("face", CHORUS)
        )
        return [voice] if self.sitting.alone else [*super().voices(), voice]

    @property
    def _is_chorus(self) -> bool:
        return self.speaker.id == CHORUS and not self.hearer

    def _put_to_the_chorus(self) -> Text:
        """The story's last words, if the narrator asked the Chorus something in them."""
        history = self.sitting.history
        for entry in islice(backwards(self.sitting.table, history, history.newest), 10):
            for _place, event, told in reversed([*tellings(entry, self.view)]):
                if told.form == "narration" and "?" in told.text and _("Chorus") in told.text:
                    return event.text if isinstance(event, Narration) else told.text
                if event.weight == "story":
                    return ""
        return ""

    def _question(self) -> Text:
        if not self.skipped and (asked := self._put_to_the_chorus()):
            return asked
        return chorus_cue(self.view, self.skipped).text if legend(self.view).scenario else ""

    def hint(self) -> str:
        return _("What do the people say?") if self._is_chorus else super().hint()

    def above(self) -> Iterator[Blocks]:
        if not self._is_chorus:
            return
        if self.freely:
            yield Button(_("Ask the Chorus a question"), act(self.speak_freely, on=False), "more")
            return
        question = self._question()
        sent = question.model_dump(mode="json") if isinstance(question, Shipped) else question
        # The browser holds this still while there are words in the line, and sends it with them.
        data = {
            "data-asks": json.dumps({"question": sent}),
            "data-words": self.say(question),
            "aria-live": "polite" if is_only_chorus(self.seat) else "off",
        }
        asked = group(
            "",
            Para(self.say(question), "quote typed", rule="chorus-game-goals"),
            key="question",
            data=data,
        )
        another = Button(_("Another question"), act(self.other_ideas), "more", marks="repeats")
        freely = Button(_("Just speak"), act(self.speak_freely, on=True), "more")
        yield group(
            "cue lacquer stack",
            Para(_("For the Chorus"), "label"),
            asked,
            group("folds", another, freely, self.fold(_("Chorus tools"), "chorus", self._tools)),
            key="cue",
        )

    def _tools(self) -> Iterator[Blocks]:
        now, members = chorus(self.view), len(chorus_seats(self.view))
        if self.seat.roles[1:]:
            yield small(
                _(
                    "You hold two roles. Finish speaking in the other before you speak as the"
                    " Chorus."
                ),
                "multiple-roles",
            )
        if members > 1:
            yield small(
                ngettext(
                    "{count} seat shares the Chorus. Agree on what it says.",
                    "{count} seats share the Chorus. Agree on what it says.",
                    members,
                ),
                "chorus-on-chorus",
            )

        def variations() -> Blocks:
            kinds = Choices(
                _("The Chorus speaks as"),
                "variation",
                options(choices_of("chorus-variations").items()),
                (now.variation,),
                "tall",
            )
            return kinds, Field(
                _("Their name, if they are one person"), "name", str(now.name), _("Old Nan")
            )

        yield Field(
            _("Speak the next line as one of the crowd"),
            "who",
            self.unnamed,
            _("A woman at the well"),
            saves=act(self.speak_as_one),
        )
        yield self.fold(_("Mark a Principle"), "principles", lambda: pieces.principle_marks(self))
        yield pieces.goals(self, CHORUS)
        yield self.folded_form(
            RULES.name("chorus-variations"),
            _("Be that Chorus"),
            self.do(CastChorus, "chorus-variations"),
            variations,
        )

    def command_for(self, text: str) -> Command:
        command = super().command_for(text)
        return command.but(speaker="") if self.speaker.id == CHORUS else command

    @action
    def say_it(self, text: Speech, question: Words = "", hearer: Typed = "") -> Notice | None:
        if hearer or not self._is_chorus:
            return super().say_it(text, hearer)
        notice = self.submit(Speak(text=text, unnamed=self.unnamed, question=question))
        self.unnamed, self.skipped = "", 0
        return notice

    @action
    def speak_as_one(self, who: Typed) -> None:
        self.unnamed = who

    @action
    def speak_freely(self, on: bool) -> None:
        self.freely = on
