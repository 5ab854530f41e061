"""The box in which a seat speaks, with the Chorus as one of its voices."""

import json
from collections.abc import Iterator
from typing import ClassVar

from legendry.look.pictures import drawn
from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Command
from legendry.rules.decisions import Decision
from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.legend.legend import legend, phase_label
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
from legendry.rules.leyenda.roles.questions import ChorusQuestion
from legendry.rules.model import Model
from legendry.rules.talk import Say, Speech
from legendry.ui.leyenda import pieces
from legendry.ui.shared.blocks import Blocks, Button, Choices, Field, Para, group, options, small
from legendry.ui.shared.speaking import SpeakingLine, Voice
from legendry.ui.shared.taps import Notice, Query, act, act_on_input, action
from legendry.words import Shipped, Text, Typed, Words, _, ngettext


class ShownQuestion(Model):
    """The question that was showing when the words in the line were typed."""

    question: Words = ""
    answering: Query = ""


class ChorusLine(SpeakingLine):
    remembered: ClassVar[dict[str, object]] = {
        **SpeakingLine.remembered,
        "unnamed": Typed,
        "freely": bool,
    }
    unnamed = ""
    """Who in the crowd speaks the next line, if not all of it."""

    freely = False
    """Whether the Chorus has chosen to speak without a question."""

    _held = ShownQuestion()
    _put: frozenset[str] = frozenset()
    """The ids of the Director's questions that were open at the last `catch_up`."""

    def summary(self) -> str:
        return self.say(self._question()) or phase_label(self.view)

    def voices(self) -> list[Voice]:
        speaks = CHORUS in self.seat.roles if chair_of(self.view) else is_chorus(self.seat)
        if not (speaks and legend(self.view).scenario):
            return super().voices()
        now = chorus(self.view)
        voice = Voice(
            CHORUS, self.unnamed or voice_of(now.variation, now.name), drawn("face", CHORUS)
        )
        return [voice] if self.sitting.alone else [*super().voices(), voice]

    @property
    def _is_chorus(self) -> bool:
        return self.speaker.id == CHORUS and not (self.hearer or self.manner.aside)

    def _put_to_the_chorus(self) -> Decision | None:
        """The Director's question to show, if one is open that has not been skipped."""
        return next(iter(pieces.open_decisions(self, "question")[self.skipped :]), None)

    def _question(self) -> Text:
        if asked := self._put_to_the_chorus():
            return self.view.get(ChorusQuestion, asked.about).wording(self.view)
        skipped = self.skipped - len(pieces.open_decisions(self, "question"))
        return chorus_cue(self.view, skipped).text if legend(self.view).scenario else ""

    def hint(self) -> str:
        return _("What do the people say?") if self._is_chorus else super().hint()

    def above(self) -> Iterator[Blocks]:
        if not self._is_chorus:
            return
        put = self._put_to_the_chorus()
        has_the_floor = legend(self.view).phase in ("interlude", "epilogue")
        if not put and (self.freely or (has_the_floor and not self.sitting.alone)):
            ask = Button(_("Suggest a question"), act(self.speak_freely, on=False), "more")
            yield None if has_the_floor else ask  # The panel above is asking it something already.
            # Words that were begun to no question must not be taken for the answer to the next.
            yield group("", Para(""), data={"data-asks": "{}", "data-words": "", "hidden": ""})
            return
        question = self._question()
        sent = question.model_dump(mode="json") if isinstance(question, Shipped) else question
        # The browser holds this still while there are words in the line, and sends it with them.
        heading = _("The Director asks the Chorus") if put else _("For the Chorus")
        data = {
            "data-heading": heading,
            "data-asks": json.dumps({"question": sent, "answering": put.about if put else ""}),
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
        freely = Button(_("Speak without a question"), act(self.speak_freely, on=True), "more")
        closing = (
            [one._replace(style="more") for one in pieces.option_buttons(self, put)]
            if put
            else freely
        )
        yield group(
            "cue lacquer stack",
            Para(heading, "label"),
            asked,
            group("folds", another, closing, self.fold(_("Chorus tools"), "chorus", self._tools)),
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
            saves=act_on_input(self.speak_as_one),
        )
        yield self.fold(
            _("Mark how well a Principle is kept"),
            "principles",
            lambda: pieces.principle_marks(self),
        )
        yield pieces.goals(self, CHORUS)
        yield self.folded_form(
            RULES.name("chorus-variations"),
            _("Speak this way from now on"),
            self.do(CastChorus, "chorus-variations"),
            variations,
        )

    def catch_up(self) -> None:
        """Show a question that the Director has just asked, however many prompts were skipped."""
        super().catch_up()
        put = {one.about for one in pieces.open_decisions(self, "question")}
        self.skipped, self._put = self.skipped if put <= self._put else 0, frozenset(put)

    def command_for(self, text: str) -> Command:
        said = super().command_for(text)
        if not (isinstance(said, Say) and said.speaker == CHORUS):
            return said
        if said.whisper_to:
            return said.but(speaker="")
        return Speak(text=said.text, unnamed=self.unnamed, **dict(self._held))

    def submit(self, command: Command) -> Notice | None:
        notice = super().submit(command)
        if isinstance(command, Speak) and not notice:
            self.unnamed, self.skipped = "", 0
        return notice

    @action
    def say_it(
        self, text: Speech, hearer: Query = "", question: Words = "", answering: Query = ""
    ) -> Notice | None:
        """The browser adds the question that was showing while the words were typed."""
        self._held = ShownQuestion(question=question, answering=answering)
        return super().say_it(text, hearer)

    @action
    def speak_as_one(self, who: Typed) -> None:
        self.unnamed = who

    @action
    def speak_freely(self, on: bool) -> None:
        self.freely = on
