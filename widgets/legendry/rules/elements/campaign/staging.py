"""An adventure in play at a table of this game, where each scene is set in a place."""

from collections.abc import Iterator, Sequence

from legendry.rules.adventure.scenes import Approach, Beat, Scene, beats_in
from legendry.rules.adventure.script import bookmark_of
from legendry.rules.adventure.staging import Deed, Staged
from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.laying import place_key
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.known_moves import KnownMove
from legendry.rules.elements.moves.owed import Settled, owed_for
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.ties.oaths import FulfilOath, Oath, oath_sworn, oaths_of
from legendry.rules.elements.ties.respect import earn_respect
from legendry.rules.elements.world.cast import (
    AddNpc,
    AddPlace,
    BringIn,
    MoveScene,
    Npc,
    Place,
    SceneMoved,
)
from legendry.rules.elements.world.plots import AdvancePlot
from legendry.rules.elements.world.tags import PlaceTag, has_tag
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.words import Text, _, later, phrased

GOT_CLEAR = later("{name} gets clear in time, and takes no Tag.")


class StagedHere(Staged):
    def place_for(self, scene: Scene) -> str:
        return self.id_of(*place_key(scene).split(":", 1))

    @property
    def scene(self) -> Scene | None:
        """Of several scenes that share the present place, it is the one last entered."""
        place, last = campaign(self.state).place, bookmark_of(self.state, self.script).scene
        things = self.script.things
        here = [one for one in self.adventure.scenes if things.get(place_key(one)) == place]
        return next((one for one in here if one.id == last), here[0] if here else None)

    @property
    def ends_the_evening(self) -> bool:
        """Whether the story pauses after this scene, and no session has ended in it yet."""
        scene = self.scene
        has_paused = campaign(self.state).last_ended > self.bookmark.entry
        return bool(scene and scene.ends_act) and not has_paused

    def has_reached(self, scene: str) -> bool:
        """A scene also counts once the MC has moved to its place without the guide."""
        if super().has_reached(scene):
            return True
        scenes = self.adventure.scenes
        key = next((place_key(one) for one in scenes if one.id == scene), "")
        alone = sum(place_key(one) == key for one in scenes) == 1
        place = self.state.find(Place, self.script.things.get(key))
        return alone and place is not None and not place.hidden

    def heroes(self) -> list[str]:
        return [hero.id for hero in party(self.state)]

    def can_enter(self, scene: Scene) -> bool:
        return bool(self.place_for(scene))

    def open_scene(self, turn: Turn, scene: Scene, anyway: bool) -> Iterator[Event]:
        yield from MoveScene(place=self.place_for(scene)).decide(turn)
        for person in () if self.was_told(f"scene:{scene.id}") else scene.here:
            if npc := self.id_of("person", person):
                yield from self.bring_in(turn, npc)
        told_with_the_place = bool(scene.opening and not scene.place)
        yield from self.arrive(turn, scene, scene.read[told_with_the_place:])

    def is_present(self, npc: str) -> bool:
        someone = self.state.get(Npc, npc)
        return someone.here and not someone.hidden

    def bring_in(self, turn: Turn, npc: str) -> Iterator[Event]:
        return BringIn(npc=npc).decide(turn)

    def _someone(self, part: str) -> str:
        return self.id_of("person", part) or self.id_of("hero", part)

    def _threaten(self, turn: Turn, hero: str, beat: Beat, deed: Deed | None) -> Iterator[Event]:
        """With no MC to judge it, a hero who chose to get clear escapes that roll's Tag."""
        roll = self.state.find(Roll, deed.id) if deed and chair_of(self.state) else None
        if roll and roll.plan.move == "move-with-intention" and "safe" in roll.chosen:
            yield ReadAloud(text=phrased(GOT_CLEAR, name=self.state.get(Character, hero).name))
        else:
            yield from PlaceTag(bearer=hero, text=beat.tag).decide(turn)

    def _is_meant(self, oath: Oath) -> bool:
        """Whether the story wrote this Oath. If it writes none to that person, any will do."""
        vows = [beat.oath for beat in beats_in(self.adventure) if beat.oath]
        vows += [vow for hero in self.adventure.heroes for vow in hero.oaths]
        texts = [self.worded(vow.text, oath.by) for vow in vows if self._someone(vow.to) == oath.to]
        return not texts or oath.text in texts

    def _oaths(self, turn: Turn, hero: str, beat: Beat) -> Iterator[Event]:
        """Keep an Oath, and swear one. If this hero has none to keep, a friend's is kept."""
        if to := self.id_of("person", beat.keeps_oath):
            sworn = (one for by in (hero, *self.heroes()) for one in oaths_of(self.state, by))
            if oath := next((one for one in sworn if one.to == to and self._is_meant(one)), None):
                yield from FulfilOath(oath=oath.id).decide(turn)
        if beat.oath and (to := self._someone(beat.oath.to)) not in ("", hero):
            text, npc = self.worded(beat.oath.text, hero), self.state.find(Npc, to)
            yield from self.bring_in(turn, to) if npc and npc.hidden else ()
            if (to, text) not in [(one.to, one.text) for one in oaths_of(self.state, hero)]:
                yield oath_sworn(turn, hero, to, text)

    def add_to_cast(self, turn: Turn, kind: str, name: Text, about: Text) -> Iterator[Event]:
        adding = AddNpc if kind == "person" else AddPlace
        return adding(name=name, about=about).decide(turn)

    def own_effects(self, beat: Beat) -> Iterator[str]:
        if beat.tag:
            yield _("Threatens the Tag “{tag}”", tag=beat.tag)
        if beat.place_tag:
            yield _("Tags the place “{tag}”", tag=beat.place_tag)
        if giver := self.id_of("person", beat.respect):
            yield _("Wins the Respect of {name}", name=self.state.name(giver))
        if beat.oath and (to := self._someone(beat.oath.to)):
            name = self.state.name(to)
            yield _("Swears an Oath to {name}: “{oath}”", name=name, oath=beat.oath.text)
        if to := self.id_of("person", beat.keeps_oath):
            yield _("Fulfils an Oath to {name}", name=self.state.name(to))
        if self.is_unfinished("plot", beat.plot):
            yield _("Advances “{name}”", name=self.state.name(self.id_of("plot", beat.plot)))

    def carry_out(self, turn: Turn, beat: Beat, deed: Deed | None) -> Iterator[Event]:
        hero, place = self.hero_of(deed), campaign(self.state).place
        is_over = chair_of(self.state) and self.ending
        if beat.tag and hero and not is_over:
            yield from self._threaten(turn, hero, beat, deed)
        yield from self._oaths(turn, hero, beat) if hero else ()
        if beat.place_tag and not has_tag(self.state, place, beat.place_tag):
            yield from PlaceTag(bearer=place, text=beat.place_tag).decide(turn)
        if hero and (giver := self.id_of("person", beat.respect)):
            yield from self.bring_in(turn, giver) if self.state.get(Npc, giver).hidden else ()
            yield from earn_respect(self.state, giver, hero)
        if self.is_unfinished("plot", beat.plot):
            yield from AdvancePlot(plot=self.id_of("plot", beat.plot)).decide(turn)

    def deeds(self) -> Iterator[Deed]:
        since = bookmark_of(self.state, self.script).entry
        for roll in sorted(self.state.all(Roll), key=lambda roll: -roll.entry):
            if roll.entry > since and not (roll.under_way or roll.plan.helps):
                known = self.state.find(KnownMove, roll.plan.move)
                move = known.move.id if known else roll.plan.move
                deed = Deed(roll.id, roll.entry, roll.character, roll.tier, move, roll.plan.target)
                yield deed._replace(words=roll.plan.doing)

    def is_rolling(self) -> bool:
        return any(roll.phase == "open" for roll in self.state.all(Roll))

    def answer(self, turn: Turn, deed: Deed) -> Iterator[Event]:
        owed = owed_for(self.state, deed.entry)
        return (Settled(owed=one.id) for one in owed if one.effect.kind == "trouble")

    def rolled_for(self, approach: Approach) -> tuple[str, str]:
        if approach.move in RULES:
            return approach.move, RULES.name(approach.move)
        known = (one.move for one in self.state.all(KnownMove) if one.move.id == approach.move)
        return approach.move, next((str(move.name) for move in known), "")


def sequel(turn: Turn, events: Sequence[Event]) -> Iterator[Event]:
    """A written scene that is moved to by hand gets all that the guide would have given it."""
    if any(isinstance(event, SceneMoved) for event in events):
        staged = StagedHere.at(turn.state)
        if staged and (scene := staged.scene) and not staged.is_entered(turn):
            yield from staged.during(turn).open_scene(turn, scene, anyway=True)
