"""An adventure in play at a table of this game, where each scene is a prompt to open."""

from collections.abc import Iterator, Sequence

from legendry.rules.adventure.laying import look_of
from legendry.rules.adventure.scenes import Approach, Beat
from legendry.rules.adventure.scenes import Scene as WrittenScene
from legendry.rules.adventure.staging import Deed, Staged
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import hero, party
from legendry.rules.leyenda.heroes.strikes import strike, usable_abilities
from legendry.rules.leyenda.legend.acts import EndAct
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import (
    BringInNpc,
    OpenScene,
    Scene,
    SceneOpened,
    SetPresent,
    current_scene,
    the_scene,
    unused_prompts,
)
from legendry.rules.leyenda.roles.chorus import RegardPrinciple
from legendry.rules.leyenda.scenario.npcs import Npc, NpcRevealed
from legendry.rules.leyenda.scenario.scenarios import setting_of
from legendry.rules.leyenda.tests.closing import CloseScene
from legendry.rules.leyenda.tests.dice import FAILURES
from legendry.rules.leyenda.tests.settling import FailureDescribed
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.world.appearance import AppearanceSet
from legendry.words import Text, _


class StagedHere(Staged):
    @property
    def scene(self) -> WrittenScene | None:
        now, things = current_scene(self.state), self.script.things
        scenes = self.adventure.scenes if now else ()
        return next(
            (one for one in scenes if now and things.get(f"scene:{one.id}") == now.prompt), None
        )

    def has_reached(self, scene: str) -> bool:
        prompt = self.script.things.get(f"scene:{scene}")
        return any(prompt and one.prompt == prompt for one in self.state.all(Scene))

    def heroes(self) -> list[str]:
        return [pc.id for pc in party(self.state)]

    def can_enter(self, scene: WrittenScene) -> bool:
        return self.id_of("scene", scene.id) in {one.id for one in unused_prompts(self.state)}

    def open_scene(self, turn: Turn, scene: WrittenScene, anyway: bool) -> Iterator[Event]:
        if current_scene(self.state):
            yield from CloseScene(anyway=anyway).decide(turn)
        prompt = self.id_of("scene", scene.id)
        yield from OpenScene(prompt=prompt, cast=tuple(self.heroes())).decide(turn)
        yield from self.opened(turn, scene)

    def opened(self, turn: Turn, scene: WrittenScene) -> Iterator[Event]:
        """All that follows the opening of a scene's prompt: its picture, and the rest of its
        words."""
        place = setting_of(self.adventure, scene)
        pictured = scene if scene.art or scene.picture or not place else place
        if look := look_of(the_scene(self.state).id, pictured):
            yield AppearanceSet(appearance=look)
        yield from self.arrive(turn, scene, scene.read[bool(scene.opening) :])

    def is_present(self, npc: str) -> bool:
        scene = current_scene(self.state)
        return scene is not None and npc in scene.cast

    def bring_in(self, turn: Turn, npc: str) -> Iterator[Event]:
        someone = self.state.get(Npc, npc)
        if current_scene(self.state) and not someone.eliminated:
            yield from SetPresent(someone=npc, present=True).decide(turn)
        elif someone.hidden:
            yield NpcRevealed(npc=npc)

    def _principle(self, part: str) -> str:
        return self.id_of("broken", part)

    def add_to_cast(self, turn: Turn, kind: str, name: Text, about: Text) -> Iterator[Event]:
        """This game's Cast holds no places."""
        if kind == "person" and current_scene(self.state):
            yield from BringInNpc(name=name).decide(turn)

    def own_effects(self, beat: Beat) -> Iterator[str]:
        if beat.strike:
            yield _("Threatens a Strike")
        if upheld := self._principle(beat.upholds):
            yield _("Upholds “{name}”", name=self.state.name(upheld))
        if broken := self._principle(beat.breaks):
            yield _("Breaks “{name}”", name=self.state.name(broken))

    def carry_out(self, turn: Turn, beat: Beat, deed: Deed | None) -> Iterator[Event]:
        if beat.strike and (struck := self.hero_of(deed)):
            usable = usable_abilities(hero(self.state, struck))
            for ability in sorted(usable, key=lambda one: not deed or one != deed.ability)[:1]:
                yield strike(turn, struck, ability, pending=True)
        upheld = self._principle(beat.upholds)
        if upheld and not self.is_met(f"broken:{beat.upholds}"):  # What is broken stays broken.
            yield from RegardPrinciple(principle=upheld, regard="upheld").decide(turn)
        if broken := self._principle(beat.breaks):
            yield from RegardPrinciple(principle=broken, regard="broken").decide(turn)

    def deeds(self) -> Iterator[Deed]:
        scene = current_scene(self.state)
        for test in sorted(self.state.all(Test), key=lambda test: -test.entry):
            if scene and test.scene == scene.id and test.stage in ("settled", "closed"):
                side, outcome = test.plan.sides[0], test.outcomes[0]
                tier = {"partial-success": "partial"}.get(outcome, "full")
                yield Deed(
                    f"{test.id}-{test.attempt}",
                    test.entry,
                    side.lead,
                    "miss" if outcome in FAILURES else tier,
                    side.intent_class,
                    side.aimed_at,
                    side.parts[0].ability,
                    str(side.intent),
                )

    def is_rolling(self) -> bool:
        return any(test.stage in ("open", "tied") for test in self.state.all(Test))

    def test_of(self, deed: Deed) -> Test:
        return next(test for test in self.state.all(Test) if test.entry == deed.entry)

    def answer(self, turn: Turn, deed: Deed) -> Iterator[Event]:
        if (test := self.test_of(deed)).untold:
            yield FailureDescribed(test=test.id)

    def rolled_for(self, approach: Approach) -> tuple[str, str]:
        known = approach.intent_class in RULES
        terms = [RULES.name(approach.intent_class)] if known else []
        if approach.difficulty is not None:
            terms.append(_("difficulty {number}", number=approach.difficulty))
        return approach.intent_class, ", ".join(terms)

    def after_ending(self, turn: Turn, anyway: bool) -> Iterator[Event]:
        if legend(turn.state).phase == "act":
            yield from EndAct(anyway=anyway, leaving_out=True).decide(turn)


def sequel(turn: Turn, events: Sequence[Event]) -> Iterator[Event]:
    """A written scene that was opened by hand gets all that the guide would have given it."""
    if any(isinstance(event, SceneOpened) for event in events):
        staged = StagedHere.at(turn.state)
        if staged and (scene := staged.scene) and not staged.is_entered(turn):
            yield from staged.during(turn).opened(turn, scene)
