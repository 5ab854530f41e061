"""An Act in prose. Insights, the bargaining over a Test and its arithmetic are left out."""

from collections.abc import Iterator

from legendry.chronicle.blocks import Block, more, prose, quoted, sentence
from legendry.chronicle.narrator import in_turn
from legendry.chronicle.reading import Leaf
from legendry.rules.events import Event
from legendry.rules.leyenda.book import RULES, choice
from legendry.rules.leyenda.declaring import ActionNarrated, TestDeclared
from legendry.rules.leyenda.heroes import strikes
from legendry.rules.leyenda.heroes.characters import LINES, party
from legendry.rules.leyenda.legend import epilogue, interludes, scenes
from legendry.rules.leyenda.legend.acts import PhaseEntered
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.roles import chorus
from legendry.rules.leyenda.roles.directing import MoveMade
from legendry.rules.leyenda.rolling import DiceThrown
from legendry.rules.leyenda.scenario.npcs import NpcFateChanged
from legendry.rules.leyenda.scenario.scenarios import Principle
from legendry.rules.leyenda.tests import consequences
from legendry.rules.leyenda.tests.amending import TestAmended
from legendry.rules.leyenda.tests.dice import Die, Outcome
from legendry.rules.leyenda.tests.intents import AVOID, ELIMINATE, INFLUENCE, class_name
from legendry.rules.leyenda.tests.retrying import TieBroken
from legendry.rules.leyenda.tests.settling import DiceKept
from legendry.rules.leyenda.tests.test import Plan, Side
from legendry.rules.state import View
from legendry.words import _

CARRY_ON = (
    chorus.PrincipleRegarded,
    consequences.InfluenceAnswered,
    scenes.CastChanged,
    strikes.StrikesChanged,
    strikes.ThreatEnded,
    NpcFateChanged,
)
"""Events whose line in the log reads as story already."""
STAND_APART = (
    epilogue.PatternNamed,
    interludes.PremiseRuled,
)
"""The same, for those that start a paragraph."""


def opening(view: View) -> Iterator[Block]:
    told = legend(view)
    yield Block("voice", str(told.premise), RULES.name("premise"))
    yield prose(told.introduction)
    principles = (sentence(principle.name) for principle in view.all(Principle))
    yield Block("item", " ".join(principles), RULES.name("principles"))
    if party(view):
        yield Block("chapter", _("The heroes"))
    for hero in party(view):
        # As they began: a line that was rewritten is told in its Interlude.
        first = {former.line: former.text for former in reversed(hero.formerly)}
        lines = [view.name(hero.background), first.get("origin", hero.origin)]
        for line in ("trait", "drive"):
            if text := first.get(line, getattr(hero, line)):
                lines.append(_("{line}: {words}", line=RULES.name(LINES[line]), words=text))
        if hero.bond_with:
            other = view.name(hero.bond_with)
            lines.append(_("Bond with {other}: {bond}", other=other, bond=hero.bond))
        yield Block("item", " ".join(sentence(line) for line in lines if line), str(hero.name))


def opens_chapter(event: Event) -> bool:
    return isinstance(event, PhaseEntered) and event.phase in ("act", "epilogue")


def is_over(view: View) -> bool:
    return legend(view).phase == "told"


def _unwritten_aim(view: View, side: Side) -> str:
    """An Intent that was only said aloud, as far as its Class and target tell it."""
    kind, target = side.intent_class, view.name(side.aimed_at) if side.aimed_at else ""
    if kind == AVOID and side.aim == "reduce":
        return (
            _("The aim is to soften a Strike.")
            if side.threat
            else _("The aim is to lessen the harm.")
        )
    if kind == AVOID:
        return (
            _("The aim is to escape a Strike.")
            if side.threat
            else _("The aim is to keep clear of danger.")
        )
    if kind == ELIMINATE:
        return _("It is an attack on {target}.", target=target) if target else _("It is an attack.")
    if kind == INFLUENCE:
        return (
            _("The aim is to sway {target}.", target=target)
            if target
            else _("The aim is to sway someone.")
        )
    return _("The aim: “{intent}”", intent=sentence(class_name(view, kind)))


def _phase(event: PhaseEntered) -> Iterator[Block]:
    if event.phase == "act":
        yield Block("chapter", _("Act {number}", number=event.act))
    elif event.phase == "epilogue":
        yield Block("chapter", RULES.name("epilogue"))
    elif event.phase == "interlude":
        yield Block("scene", RULES.name("interlude"))
    elif event.phase == "told":
        yield Block("note", _("So the legend is told."))


def _scene(scene: scenes.Scene) -> Iterator[Block]:
    title = _("Scene {number}", number=scene.number)
    yield Block(
        "scene", _("{line}: {words}", line=title, words=scene.name) if scene.name else title
    )
    if scene.time != "present":
        yield Block("note", str(choice("other-times", scene.time)))
    yield prose(scene.about)
    yield from map(more, scene.answers.values())


def _outcome(names: str, outcome: Outcome, turn: int) -> str:
    """Worded so that one name or several will fit."""
    wordings = {
        "success": (_("It works."), _("It goes just as hoped."), _("It is well done.")),
        "failure": (_("It is not enough."), _("It does not go as hoped."), _("It fails.")),
        "partial-success": (_("It works, at a cost."),),
        "legendary-success": (_("It is a triumph for {names}, worthy of legend.", names=names),),
        "legendary-failure": (_("It is a disaster for {names}, never forgotten.", names=names),),
        "tie": (_("Neither side gives way."),),
    }
    return in_turn(wordings[outcome], turn)


class Act:
    def __init__(self, leaf: Leaf, view: View) -> None:
        self.view = view
        self.plans: dict[str, Plan] = {}
        self.outcomes: dict[str, tuple[Outcome, ...]] = {}
        self.kept: dict[str, tuple[Die, ...]] = {}
        self.retries: set[str] = set()
        self.last_seen: set[str] = set()
        self.archetypes: dict[str, Event] = {}
        for event in leaf.events():
            if isinstance(event, DiceThrown | TestAmended):
                self.plans[event.test] = event.plan
                self.outcomes[event.test] = self.kept[event.test] = ()
            elif isinstance(event, DiceKept | TieBroken):
                self.outcomes[event.test] = event.outcomes
                if isinstance(event, DiceKept):
                    self.kept[event.test] = event.kept
            elif isinstance(event, TestDeclared) and event.test.attempt > 1:
                self.retries.add(event.test.id)
            elif isinstance(event, epilogue.FinalSceneTold):
                self.last_seen.add(event.character)
            elif isinstance(event, epilogue.ArchetypeNamed):
                self.archetypes[event.character] = event

    def __call__(self, event: Event) -> Iterator[Block]:
        match event:
            case PhaseEntered():
                yield from _phase(event)
            case scenes.SceneOpened():
                yield from _scene(self.view.find(scenes.Scene, event.scene.id) or event.scene)
            case scenes.SceneTurned():
                yield from self._turn(event)
            case DiceThrown():
                yield from self._test(event)
            case DiceKept() if event.test not in self.plans:
                # Its dice were thrown on an earlier leaf, which could not say how it ended.
                for die, outcome in zip(event.kept, event.outcomes, strict=True):
                    yield more(_outcome(self.view.name(die.character), outcome, die.face))
            case _ if isinstance(event, CARRY_ON):
                yield more(event.tell(self.view))
            case _ if isinstance(event, STAND_APART):
                yield prose(event.tell(self.view))
            case _:
                yield from self._words(event)

    def _words(self, event: Event) -> Iterator[Block]:
        match event:
            case chorus.ChorusSpoke():
                voice = event.unnamed or chorus.voice_of(event.variation, event.name)
                yield Block("voice", str(event.text), str(voice))
            case interludes.Rewritten():
                name, line = self.view.name(event.character), RULES.name(LINES[event.line])
                yield prose(_("{name} has changed.", name=name))
                yield more(_("{line}: {words}", line=line, words=event.text))
            case epilogue.FinalSceneTold():
                yield prose(event.tell(self.view))
                if named := self.archetypes.get(event.character):
                    yield more(named.tell(self.view))
            case epilogue.ArchetypeNamed() if event.character not in self.last_seen:
                yield prose(event.tell(self.view))
            case MoveMade():
                yield prose(event.text)
            case consequences.OutcomeTold():
                yield quoted(event.text)
            case consequences.ConsequenceNamed() if event.text:
                yield more(self._consequence(event))
            case ActionNarrated() if event.intent or event.effect:
                names = self.view.names(event.characters)
                yield prose(_("The story turns to {names}.", names=names))
                yield from map(quoted, (event.intent, event.effect))

    def _consequence(self, event: consequences.ConsequenceNamed) -> str:
        words = {"name": self.view.name(event.owed.character), "words": sentence(event.text)}
        if event.owed.kind == "positive":
            return _("Some good comes of it for {name}: “{words}”", **words)
        if event.owed.kind == "price":
            return _("For another try, {name} pays a price: “{words}”", **words)
        return _("It costs {name} something: “{words}”", **words)

    def _turn(self, event: scenes.SceneTurned) -> Iterator[Block]:
        if event.status == "open":
            yield Block("scene", event.tell(self.view))
        elif event.status == "cliffhanger":
            yield more(_("There the Scene is left hanging."))
        yield more(event.reason)

    def _test(self, throw: DiceThrown) -> Iterator[Block]:
        plan, again = self.plans[throw.test], throw.test in self.retries
        leads = self.view.names(side.lead for side in plan.sides)
        blocks = [more(_("{names} are at odds.", names=leads))] if plan.opposed else []
        for side in plan.sides:
            blocks += self._side(side, again)
        yield prose(blocks[0].text)
        yield from blocks[1:]
        for name in (self.view.name(die.character) for die in self.kept[throw.test] if die.bonus):
            yield more(_("{name} has learned from failing before.", name=name))
        ends = zip(plan.sides, self.outcomes[throw.test], strict=False)
        told = (self._end(side, outcome, plan, throw.entry) for side, outcome in ends)
        yield from map(more, dict.fromkeys(told))

    def _side(self, side: Side, again: bool) -> Iterator[Block]:
        lead, *helpers = side.parts
        words = {"name": self.view.name(lead.character), "ability": RULES.name(lead.ability)}
        if again:
            yield more(_("{name} tries again, this time through {ability}.", **words))
        elif side.aimed_at and (side.intent or side.intent_class not in (ELIMINATE, INFLUENCE)):
            target = self.view.name(side.aimed_at)
            yield more(_("Facing {target}, {name} turns to {ability}.", target=target, **words))
        else:
            yield more(_("{name} turns to {ability}.", **words))
        if side.intent and not again:
            yield more(_("The aim: “{intent}”", intent=sentence(side.intent)))
        elif not again:
            yield more(_unwritten_aim(self.view, side))
        yield quoted(lead.action)
        for part in helpers:
            name, ability = self.view.name(part.character), RULES.name(part.ability)
            yield more(_("{name} joins in with {ability}.", name=name, ability=ability))
            yield quoted(part.action)
        if side.lender:
            yield more(_("{name} calls on a Legendary Trait.", name=self.view.name(side.lender)))

    def _end(self, side: Side, outcome: Outcome, plan: Plan, turn: int) -> str:
        names = self.view.names(side.characters)
        contested = {
            "success": _("It goes the way of {names}.", names=names),
            "partial-success": _("It goes the way of {names}, at a cost.", names=names),
            "failure": _("It goes against {names}.", names=names),
        }
        return (plan.opposed and contested.get(outcome)) or _outcome(names, outcome, turn)
