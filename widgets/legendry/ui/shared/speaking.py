"""The box in which a seat speaks, with its choice of voice and of whom to whisper to."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from legendry.look.pictures import Picture
from legendry.rules.commands import Command
from legendry.rules.seats import seat_name
from legendry.rules.state import GM, Seat
from legendry.rules.talk import Say, Speech
from legendry.rules.world.cast import CastMember
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Field, Para, Select, flat, group, options
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Notice, Query, act, act_on_input, action
from legendry.words import _

NARRATOR = "narrator"
VOICES_IN_SIGHT = 3


class Voice(NamedTuple):
    id: str
    name: str
    picture: Picture | None = None


class VoiceAndHearer(NamedTuple):
    voice: Query = ""
    """Who speaks, if not the character whose controls are out."""
    hearer: Query = ""


class SpeakingLine(TableScreen):
    name = "speaking"
    remembered: ClassVar[dict[str, object]] = {"manners": dict[Query, VoiceAndHearer]}

    def __init__(self, context: Context, sitting: Sitting, dock: Dock) -> None:
        super().__init__(context, sitting)
        self.dock = dock
        self.manners: dict[str, VoiceAndHearer] = {}
        """The voice and the hearer on each side of the screen, so a half-typed whisper stays one.
        """
        self.here: Sequence[CastMember] = ()

    @property
    def voice(self) -> str:
        return self.manners.get(self.sitting.side, VoiceAndHearer()).voice

    @property
    def hearer(self) -> str:
        return self.manners.get(self.sitting.side, VoiceAndHearer()).hearer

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
        wanted = self.voice or (self.dock.character if self.dock.plays_a_character else "")
        if chosen := next((voice for voice in voices if voice.id == wanted), None):
            return chosen
        if wanted and self.seat.is_gm and self.view.has(wanted):
            return self._voice_of(wanted)
        return voices[0] if voices else Voice("", seat_name(self.view, self.seat))

    def _hearers(self) -> dict[str, str]:
        seats = (one for one in self.view.all(Seat) if one.roles and not one.is_gm)
        others = {one.id: seat_name(self.view, one) for one in seats if one.id != self.seat.id}
        gm = {GM: str(self.sitting.game.cover.gm)}
        hearers = others if self.sitting.runs_the_game else gm | others
        has_left = self.hearer and self.hearer not in hearers
        return hearers | {self.hearer: _("someone who has left")} if has_left else hearers

    def above(self) -> Blocks:
        return None

    def hint(self) -> str:
        speaker = self.speaker
        if speaker.id == NARRATOR:
            return _("What happens?")
        return _("What does {name} say or do?", name=speaker.name)

    def field_marks(self) -> str:
        """A hero's words go with their next roll, unless they are a whisper."""
        with_rolls = self.speaker.id == self.dock.character and not self.hearer
        return "clears words" if with_rolls else "clears"

    def body(self) -> Blocks:
        hearers = self._hearers()
        hint = _("Whisper to {name}", name=hearers[self.hearer]) if self.hearer else self.hint()
        box = Field(
            _("Say something"),
            "text",
            hint=hint,
            kind="line",
            style="bare",
            marks=self.field_marks(),
            data=(("data-audience", self.hearer),),
        )
        say = (
            act_on_input(partial(self.say_it, hearer=self.hearer))
            if self.hearer
            else act_on_input(self.say_it)
        )
        send = Button("", None, "send", icon="send", name=_("Send"), marks="repeats stays")
        to = "" if self.hearer else next(iter(hearers), "")
        whisper = Button(
            _("Whisper"),
            act(self.whisper, to=to),
            "btn whispers",
            icon="lock",
            pressed=bool(self.hearer),
        )
        beside = self.dock.beside_the_line()
        line = group(
            "line whispering" if self.hearer else "line",
            self._voices(),
            group("say", box, send, tag="form", do=say, key="say"),
            whisper if hearers or self.hearer else None,
            group("aside", beside, data={"data-screen": self.dock.name}) if beside else None,
        )
        return self.above(), self._whispering(hearers) if self.hearer else None, line

    def _whispering(self, hearers: dict[str, str]) -> Blocks:
        gm = self.sitting.game.cover.gm
        to = Select(_("Whisper to"), "to", options(hearers.items()), self.hearer, act(self.whisper))
        seen = _("Seen only by you, whoever it is for, and the {gm}.", gm=gm)
        return group("to-whom", to, Para(seen, "small"))

    def _voices(self) -> Blocks:
        voices, speaker = self.voices(), self.speaker
        if len(voices) < 2 and not self.seat.is_gm:
            return parts.face(speaker.picture)
        buttons = [
            Button(
                voice.name,
                act(self.speak_as, voice=voice.id),
                "voice",
                pressed=voice == speaker,
                icon="" if voice.picture else "quill",
                inside=(*flat(parts.face(voice.picture)),),
            )
            for voice in dict.fromkeys([*voices, speaker])
        ]
        other = Button("", style="voice", icon="cast", name=_("Speak as someone else"))
        more = (
            self.fold(other, "voices", self._everyone, "pops", closes=True)
            if self.seat.is_gm
            else None
        )
        return group("as", buttons, more, label=_("Speak as"))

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
        return (
            self.form(_("Speak as them"), act_on_input(self.speak_as), picker)
            if cast
            else Para(_("There is nobody else yet."))
        )

    def command_for(self, text: str) -> Command:
        speaker = "" if self.speaker.id == NARRATOR else self.speaker.id
        return Say(text=text, speaker=speaker, whisper_to=self.hearer)

    @action
    def say_it(self, text: Speech, hearer: Query = "") -> Notice | None:
        """Words that were typed as a whisper stay one, even if this screen has forgotten it."""
        if hearer and not self.hearer:
            self.whisper(hearer)

        def say(words: str) -> Notice | None:
            return self.submit(self.command_for(words)) if words or not text else None

        return self.with_typed_line(text, say, self.hearer)

    @action
    def speak_as(self, voice: Query) -> None:
        is_hero = voice in [one.id for one in self.dock.characters()]
        self.manners[self.sitting.side] = VoiceAndHearer("" if is_hero else voice, self.hearer)
        if is_hero:
            self.sitting.character = voice

    @action
    def whisper(self, to: Query = "") -> None:
        self.manners[self.sitting.side] = VoiceAndHearer(self.voice, to)
