"""The box in which a seat speaks, with its choice of voice and of whom to whisper to."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from legendry.look.pictures import Picture
from legendry.rules.chair.chair import chair_of, offers_of
from legendry.rules.commands import Command
from legendry.rules.state import GM, Seat
from legendry.rules.table_talk.asides import SayAside
from legendry.rules.talk import Say, Speech
from legendry.rules.world.cast import CastMember
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Para,
    Select,
    flat,
    group,
    options,
    small,
    some,
)
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Notice, Query, act, act_on_input, action
from legendry.words import _

MANNERS = "manners"
"""The key of the fold under the speaker's face."""
NARRATOR = "narrator"
VOICES_IN_SIGHT = 3


class Voice(NamedTuple):
    id: str
    name: str
    picture: Picture | None = None


class Manner(NamedTuple):
    voice: Query = ""
    """Who speaks, if not the character whose controls are out."""
    hearer: Query = ""
    aside: bool = False
    """Whether the words are out of character."""


class SpeakingLine(TableScreen):
    name = "speaking"
    remembered: ClassVar[dict[str, object]] = {"manners": dict[Query, Manner], "hinted": bool}

    def __init__(self, context: Context, sitting: Sitting, dock: Dock) -> None:
        super().__init__(context, sitting)
        self.dock = dock
        self.manners: dict[str, Manner] = {}
        """How it speaks on each side of the screen, so that a half-typed whisper stays one."""
        self.hinted = False
        """Whether it has said how to roll for a deed while Legendry runs the game."""
        self.here: Sequence[CastMember] = ()

    @property
    def manner(self) -> Manner:
        return self.manners.get(self.sitting.side, Manner())

    @property
    def hearer(self) -> str:
        return self.manner.hearer

    def catch_up(self) -> None:
        self.sitting.whispering = bool(self.hearer)

    def _voice_of(self, id: str) -> Voice:
        return Voice(id, self.view.name(id), self.sitting.picture(id))

    def voices(self) -> list[Voice]:
        """The voices that are offered as buttons. The first is the default."""
        heroes = [self._voice_of(one.id) for one in self.dock.characters()]
        if not self.seat.is_gm:
            return heroes
        narrator = Voice(NARRATOR, _("Narrator"))
        if not self.sitting.runs_the_game:
            return [*heroes, narrator]
        present = [self._voice_of(npc.id) for npc in self.here if not npc.hidden]
        return [narrator, *present[:VOICES_IN_SIGHT]]

    @property
    def speaker(self) -> Voice:
        voices = self.voices()
        hero = self.dock.character if self.dock.plays_a_character else None
        if hero and self.seat.is_gm and not self.sitting.character:
            hero = NARRATOR if self.sitting.played_elsewhere(hero) else hero  # It is a friend's.
        wanted = self.manner.voice or hero
        if chosen := next((voice for voice in voices if voice.id == wanted), None):
            return chosen
        if wanted and self.seat.is_gm and self.view.has(wanted):
            return self._voice_of(wanted)
        return voices[0] if voices else Voice("", self.sitting.called(self.seat.id))

    def _hearers(self) -> dict[str, str]:
        seats = (one for one in self.view.all(Seat) if one.roles and not one.is_gm)
        others = {
            one.id: self.sitting.called(one.id)
            for one in seats
            if not (one.id == self.seat.id or self.seat.is_among((one.id,)))
        }
        if (chair := chair_of(self.view)) and chair.alone and self.seat.is_host:
            others = {id: name for id, name in others.items() if id in self.sitting.present}
        running = (one.called for one in self.sitting.people() if one.seat.is_gm)
        gm = {GM: next(running, str(self.sitting.game.cover.gm))}
        hearers = others if self.sitting.runs_the_game or chair_of(self.view) else gm | others
        has_left = self.hearer and self.hearer not in hearers
        return hearers | {self.hearer: _("someone who has left")} if has_left else hearers

    def above(self) -> Blocks:
        return None

    def hint(self) -> str:
        speaker = self.speaker
        if speaker.id == NARRATOR:
            return _("What happens?")
        return _("What will {name} say or do?", name=speaker.name)

    @property
    def _goes_with_a_roll(self) -> bool:
        """A hero's words go with their next roll, unless they are a whisper or an aside."""
        return self.speaker.id == self.dock.character and not (self.hearer or self.manner.aside)

    def body(self) -> Blocks:
        hearers, aside = self._hearers(), self.manner.aside
        hint = _("Say it as yourself") if aside else self.hint()
        box = Field(
            _("Say something"),
            "text",
            hint=_("Whisper to {name}", name=hearers[self.hearer]) if self.hearer else hint,
            kind="line",
            style="bare",
            marks="clears words" if self._goes_with_a_roll else "clears",
            data=(("data-audience", self.hearer),),
        )
        say = (
            act_on_input(partial(self.say_it, hearer=self.hearer))
            if self.hearer
            else act_on_input(self.say_it)
        )
        send = Button("", None, "send", icon="send", name=_("Send"), marks="repeats stays")
        line = group(
            "line whispering" if self.hearer else "line",
            self._speaker_menu(hearers),
            self._voice_row(),
            group("say", box, send, tag="form", do=say, key="say"),
            self._whisper_button(hearers, "btn whispers"),
            data={"data-under": MANNERS},
        )
        whispering = self._whispering(hearers) if self.hearer else None
        return self.above(), whispering, self._out_of_character() if aside else None, line

    def _whisper_button(self, hearers: dict[str, str], style: str) -> Button | None:
        do = act(self.whisper, to="" if self.hearer else next(iter(hearers), ""))
        button = Button(_("Whisper"), do, style, icon="lock", pressed=bool(self.hearer))
        return button if hearers else None

    def _whispering(self, hearers: dict[str, str]) -> Blocks:
        gm = self.sitting.game.cover.gm
        to = Select(_("Whisper to"), "to", options(hearers.items()), self.hearer, act(self.whisper))
        seen = "" if chair_of(self.view) else _("The {gm} sees every whisper.", gm=gm)
        stop = Button("", act(self.whisper), "round", icon="close", name=_("Stop whispering"))
        return group("to-whom", to, Para(seen, "small"), stop)

    def _out_of_character(self) -> Blocks:
        note = Para(_("This is not part of the story."), "small", _("Out of character."))
        do = act(self.step_aside, on=False)
        return group(
            "to-whom", note, Button("", do, "round", icon="close", name=_("Back in character"))
        )

    def _voice_buttons(self, style: str) -> list[Button]:
        speaker = self.speaker
        voices = dict.fromkeys([*self.voices(), speaker])
        return [
            Button(
                voice.name,
                act(self.speak_as, voice=voice.id),
                style,
                pressed=voice == speaker,
                icon="" if voice.picture else "quill",
                inside=(*flat(parts.face(voice.picture)),),
            )
            for voice in voices
            if len(voices) > 1
        ]

    def _voice_row(self) -> Blocks:
        """The voices, one tap each, for a screen that has the room."""
        return some("as", self._voice_buttons("voice"), label=_("Speak as"))

    def _speaker_menu(self, hearers: dict[str, str]) -> Blocks:
        """The speaker's face, which opens the other ways to speak."""
        speaker, aside = self.speaker, self.manner.aside
        face = parts.face(speaker.picture) or Para("", "face blank", icon="quill")
        name = _("Speaking as {name}. Change how you speak", name=speaker.name)

        def contents() -> Blocks:
            step_aside = Button(
                _("Out of character"),
                act(self.step_aside, on=not aside),
                "offer",
                _("Say something as yourself. Or type ((like this))."),
                pressed=aside,
                icon="talk",
            )
            whisper = self._whisper_button(hearers, "offer")
            note = _("Say something to one person.")
            return (
                some("row on-a-phone", self._voice_buttons("pill"), label=_("Speak as")),
                whisper._replace(note=note) if whisper else None,
                step_aside,
                self.fold(_("Speak as someone else"), "voices", self._everyone, closes=True)
                if self.seat.is_gm
                else None,
                small(
                    _(
                        "Type @ and a name to call someone, /r 2d6 to roll dice, or *stars* for"
                        " italics."
                    )
                ),
            )

        toggle = Button("", style="speaker", inside=(face,), name=name)
        return self.fold(toggle, MANNERS, contents, "pops manners", closes=True)

    def _everyone(self) -> Blocks:
        kinds = (kind for kind in self.sitting.game.things.values() if issubclass(kind, CastMember))
        cast = [
            one
            for kind in kinds
            if kind.speaks
            for one in self.view.all(kind)
            if one.filed == "listed"
        ]
        nearest = sorted(cast, key=lambda one: one not in self.here)
        picker = self.picker(_("Speak as"), "voice", nearest)
        return self.form(_("Speak as them"), act_on_input(self.speak_as), picker) if cast else None

    def command_for(self, text: str) -> Command:
        speaker = "" if self.speaker.id == NARRATOR else self.speaker.id
        return Say(text=text, speaker=speaker, whisper_to=self.hearer)

    def _offer_a_roll(self, words: str) -> Notice | None:
        """Legendry answers only rolls, so a deed that is merely said would get no answer."""
        dock, offers = self.dock, offers_of(self.view)
        can_choose = dock.is_led and offers.scene and (offers.approaches or offers.ways)
        if not (can_choose and self._goes_with_a_roll) or dock.tray_is_out or dock.shown:
            return None
        if dock.fitting:
            roll = Button(_("Roll for it"), act(self.roll_for, words=words))
            return Notice(_("Do you want to see if that works?"), button=roll)
        if self.hinted:
            return None
        self.hinted = True
        return Notice(_("To try something of your own and roll for it, press “Something else…”."))

    @action
    def say_it(self, text: Speech, hearer: Query = "") -> Notice | None:
        """Words that were typed as a whisper stay one, even if this screen has forgotten it."""
        if hearer and not self.hearer:
            self.whisper(hearer)

        def say(words: str) -> Notice | None:
            if text and not words:
                return None
            if self._goes_with_a_roll:
                self.dock.find_what_fits(words)
            if self.manner.aside:
                return self.submit(SayAside(text=words, whisper_to=self.hearer))
            notice = self.submit(self.command_for(words))
            notice = notice or self._offer_a_roll(words)
            narrates = self.seat.is_gm and not (self.hearer or self._goes_with_a_roll)
            return notice or (self.dock.offer_to_close() if narrates else None)

        return self.with_typed_line(text, say, self.hearer)

    @action
    def roll_for(self, words: Speech) -> Notice | None:
        """Take up the offer of a roll for a deed that has been said already."""
        self.dock.find_what_fits(words)
        return self.dock.start_what_fits() if self.dock.fitting else None

    @action
    def speak_as(self, voice: Query) -> None:
        is_hero = voice in [one.id for one in self.dock.characters()]
        self.manners[self.sitting.side] = Manner("" if is_hero else voice, self.hearer)
        self.unfold(MANNERS, False)
        if is_hero:
            self.sitting.character = voice

    @action
    def whisper(self, to: Query = "") -> None:
        self.manners[self.sitting.side] = self.manner._replace(hearer=to)

    @action
    def step_aside(self, on: bool) -> None:
        """Speak out of character from now on, or in character again."""
        self.manners[self.sitting.side] = self.manner._replace(aside=on)
