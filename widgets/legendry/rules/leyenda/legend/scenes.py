"""Opening a Scene, who is in it, and leaving it on a cliffhanger to come back to."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from legendry.rules.commands import Command, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import choice, choices_of
from legendry.rules.leyenda.heroes.characters import Character, hero, party, person
from legendry.rules.leyenda.legend.legend import during, legend
from legendry.rules.leyenda.scenario.npcs import Npc, NpcRevealed, npcs_in_play
from legendry.rules.leyenda.scenario.preparing import PartsWritten
from legendry.rules.leyenda.scenario.scenarios import ScenePrompt
from legendry.rules.leyenda.tests.test import Test, at_stage
from legendry.rules.model import Blankable
from legendry.rules.overrides import Editable
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import Public, PublicThing, Seat, Secret, State, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Filled, Text, Typed, Words, _, later

Status = Literal["open", "cliffhanger", "closed"]


class Scene(PublicThing):
    seen_by_reads_only_itself = True
    pictured = "scene"
    act: Public[int]
    number: Public[int]
    name: Annotated[Public[Text], Editable(later("Title"))] = ""
    about: Annotated[Public[Text], Editable(later("The situation"), long=True)] = ""
    notes: Annotated[Secret[Text], Editable(later("Secret"), long=True)] = ""
    answers: Public[dict[str, Text]] = Field(default_factory=dict)
    """The answers to whichever of the opening questions were asked."""
    time: Public[str] = "present"
    cast: Public[tuple[str, ...]] = ()
    opener: Public[str | None] = None
    prompt: Secret[str | None] = None
    status: Public[Status] = "open"
    parted: Public[bool] = False
    """True once the party has been split during it. Its heroes then stay in it while it waits."""

    def called(self, state: State) -> str:
        return str(self.name) or _("Scene {number}", number=self.number)


def _latest_first(state: State) -> Iterator[Scene]:
    """This Act's Scenes, newest first."""
    act = legend(state).act
    return takewhile(lambda scene: scene.act == act, reversed(state.all(Scene)))


def scenes_of_act(state: State, *statuses: Status) -> list[Scene]:
    return [scene for scene in _latest_first(state) if not statuses or scene.status in statuses][
        ::-1
    ]


def current_scene(state: State) -> Scene | None:
    return next((scene for scene in _latest_first(state) if scene.status == "open"), None)


def the_scene(state: State, named: str | None = None) -> Scene:
    """The open Scene, which has to be the one that a command names, if it names any."""
    scene = current_scene(state)
    need(not named or (scene and scene.id == named), _("That Scene has moved on."))
    if scene is None:
        raise Refusal(_("A Scene has to be open for that."))
    return scene


def next_opening(state: State) -> str:
    """A stand-in id for the next Scene, which has none until it is opened."""
    return f"opening-{legend(state).act}-{len(scenes_of_act(state)) + 1}"


def unused_prompts(state: State) -> list[ScenePrompt]:
    used = {scene.prompt for scene in state.all(Scene)}
    return [prompt for prompt in state.all(ScenePrompt) if prompt.id not in used]


def scene_of(state: State, character: str) -> Scene | None:
    """The Scene that a hero is in: the open one, or else the latest that is on a cliffhanger."""
    theirs = [one for one in scenes_of_act(state, "open", "cliffhanger") if character in one.cast]
    return next((one for one in theirs if one.status == "open"), theirs[-1] if theirs else None)


def _waits_apart(state: State, character: str) -> Scene | None:
    """The Scene in which a hero of a split party waits, if it is not the open one."""
    scene = scene_of(state, character)
    return scene if scene and scene.parted and scene.status != "open" else None


def people(state: State, character: str = "") -> list[Character | Npc]:
    """Everyone who can be acted upon: first those in that hero's Scene, or else in the open one."""
    scene = _waits_apart(state, character) or current_scene(state)
    known: list[Character | Npc] = [*npcs_in_play(state), *party(state)]
    return sorted(known, key=lambda one: not (scene and one.id in scene.cast))


def after_acting(state: State, characters: Iterable[str]) -> State:
    """The state once these PCs have acted, which counts for this Act.

    It puts them in the open Scene, unless the party is split and they are in another.
    """
    scene = the_scene(state)
    for id in characters:
        state = state.put(hero(state, id).but(last_act=scene.act))
        if id not in scene.cast and not _waits_apart(state, id):
            scene = scene.but(cast=(*scene.cast, id))
    return state.put(scene)


class SceneOpened(PublicEvent):
    scene: Scene

    def apply(self, state: State) -> State:
        now = during(state, "act")
        need(now.act == self.scene.act, _("That belongs to another part of the legend."))
        need(not current_scene(state), _("Close the Scene, or leave it on a cliffhanger, first."))
        for id in filter(None, (*self.scene.cast, self.scene.opener)):
            person(state, id)
        return state.add(self.scene).put(now.but(opener=None, deed=None))

    def tell(self, view: View) -> Telling:
        scene, name = view.get(Scene, self.scene.id), view.name(self.scene.id)
        if scene.time != "present":
            name = _("{scene} ({time})", scene=name, time=choice("other-times", scene.time))
        text = " ".join(str(words) for words in (scene.about, *scene.answers.values()) if words)
        return Telling("scene", text, name, scene.id, typed=isinstance(scene.about, str))


class SceneTurned(PublicEvent):
    """A Scene is closed, left or returned to.

    Closing it calls off any Test still being set up in it.
    """

    scene: str
    status: Status
    reason: Text = ""

    def apply(self, state: State) -> State:
        scene = state.get(Scene, self.scene)
        need(scene.status not in ("closed", self.status), _("That Scene has moved on."))
        need(self.status != "open" or not current_scene(state), _("Another Scene is open."))
        for test in state.all(Test) if self.status == "closed" else ():
            if test.scene == scene.id and test.stage != "closed":
                state = state.drop(at_stage(state, test.id, "declared").id)
        return state.put(scene.but(status=self.status)).put(legend(state).but(deed=None))

    def tell(self, view: View) -> str | Telling:
        scene = view.name(self.scene)
        if self.status == "open":
            return Telling("scene", "", _("Back to: {scene}", scene=scene), self.scene)
        if self.status == "cliffhanger":
            return _("Left on a cliffhanger: {scene}", scene=scene)
        closes = _("The Scene closes: {scene}", scene=scene)
        return Telling("note", f"{closes}. {self.reason}" if self.reason else closes, minor=True)


class SceneHandedOver(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    character: str | None

    def apply(self, state: State) -> State:
        opener = self.character and hero(state, self.character).id
        return state.put(during(state, "act").but(opener=opener))

    def tell(self, view: View) -> str:
        if not self.character:
            return _("The Director opens the next Scene after all")
        return _("{name}'s Player opens the next Scene", name=view.name(self.character))


class CastChanged(PublicEvent):
    someone: str
    present: bool

    def apply(self, state: State) -> State:
        scene, id = the_scene(state), person(state, self.someone).id
        others = tuple(other for other in scene.cast if other != id)
        return state.put(scene.but(cast=(*others, id) if self.present else others))

    def tell(self, view: View) -> str:
        name = view.name(self.someone)
        if self.present:
            return _("{name} entered the Scene", name=name)
        return _("{name} left the Scene", name=name)


class HeroesMoved(PublicEvent):
    """Heroes enter a Scene, and leave every other that is open or on a cliffhanger."""

    characters: tuple[str, ...]
    scene: str

    def apply(self, state: State) -> State:
        going = tuple(hero(state, id).id for id in self.characters)
        live = scenes_of_act(state, "open", "cliffhanger")
        need(any(scene.id == self.scene for scene in live), _("That Scene has moved on."))
        for scene in live:
            others = tuple(id for id in scene.cast if id not in going)
            cast = (*others, *going) if scene.id == self.scene else others
            state = state.put(scene.but(cast=cast, parted=True))
        return state

    def tell(self, view: View) -> str:
        scene, names = view.name(self.scene), view.names(self.characters)
        return _("Now in “{scene}”: {names}", scene=scene, names=names)


def _reveal(state: State, cast: Iterable[str]) -> Iterator[Event]:
    for npc in state.all(Npc):
        if npc.hidden and npc.id in cast:
            yield NpcRevealed(npc=npc.id)


class OpenScene(Command):
    """Open a Scene, from one of the Scenario's prompts or from nothing.

    Every question is optional.
    """

    prompt: Blankable[str] = None
    name: Words = ""
    answers: dict[str, Typed] = Field(default_factory=dict)
    time: str = "present"
    cast: tuple[str, ...] = ()
    opening: Blankable[str] = None
    """The `next_opening` that it answers, so that a late tap opens no later Scene."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(legend(state).opener)

    def decide(self, turn: Turn) -> Iterator[Event]:
        state = turn.state
        need(self.opening in (None, next_opening(state)), _("That Scene has been opened already."))
        choice("other-times", self.time)
        asked = {id: self.answers.get(id, "").strip() for id in choices_of("opening-a-scene")}
        scene = Scene(
            id=turn.new_id("scene"),
            act=legend(state).act,
            number=len(scenes_of_act(state)) + 1,
            name=self.name,
            answers={id: answer for id, answer in asked.items() if answer},
            time=self.time,
            cast=tuple(dict.fromkeys(self.cast)),
            opener=legend(state).opener,
        )
        if self.prompt:
            prompt = state.get(ScenePrompt, self.prompt)
            npcs = [n.id for n in state.all(Npc) if n.id in prompt.npcs and not n.eliminated]
            cast = tuple(dict.fromkeys((*scene.cast, *npcs)))
            scene = scene.but(
                prompt=prompt.id, name=prompt.name, about=prompt.about, cast=cast, opener=None
            )
        yield from _reveal(state, scene.cast)
        yield SceneOpened(scene=scene)


class HandOverScene(GmCommand):
    """Let a hero's Player open the next Scene. With no hero, the Director takes it back."""

    character: Blankable[str] = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        if legend(turn.state).opener != self.character:
            yield SceneHandedOver(character=self.character)


class LeaveOnCliffhanger(GmCommand):
    """Leave the open Scene on a cliffhanger, to come back to."""

    scene: Blankable[str] = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield SceneTurned(scene=the_scene(turn.state, self.scene).id, status="cliffhanger")


class ReturnToScene(GmCommand):
    """Cut back to a cliffhanger, leaving whatever Scene is open on one in its turn."""

    scene: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if (scene := current_scene(turn.state)) and scene.id != self.scene:
            yield SceneTurned(scene=scene.id, status="cliffhanger")
        yield SceneTurned(scene=self.scene, status="open")


class SetPresent(GmCommand):
    """Bring someone into the open Scene, or take them out of it."""

    someone: str
    present: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        scene = the_scene(turn.state)
        if self.present and _waits_apart(turn.state, self.someone):
            yield HeroesMoved(characters=(self.someone,), scene=scene.id)
        elif (self.someone in scene.cast) != self.present:
            yield from _reveal(turn.state, [self.someone])
            yield CastChanged(someone=self.someone, present=self.present)


class BringInNpc(GmCommand):
    """Make up an NPC, and bring them into the open Scene."""

    name: Filled
    important: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        npc = Npc(id=turn.new_id("npc"), name=self.name, important=self.important, hidden=False)
        yield PartsWritten(npcs=(npc,))
        yield CastChanged(someone=npc.id, present=True)
