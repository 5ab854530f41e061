"""The steps that each phase of the legend asks for, from the Scenario to the Pattern."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.heroes.characters import LINES, Character, party
from legendry.rules.leyenda.heroes.creation import (
    BeginCharacter,
    DiscardCharacter,
    FormBond,
    ShapeCharacter,
    likely_option,
    options_for,
)
from legendry.rules.leyenda.heroes.strikes import Rest, due_a_rest
from legendry.rules.leyenda.legend.acts import (
    BeginAct,
    BeginEpilogue,
    BeginIntroduction,
    CallForBonds,
    EndAct,
    EndLegend,
    is_ready_for,
)
from legendry.rules.leyenda.legend.epilogue import NameArchetype, NamePattern, TellFinalScene
from legendry.rules.leyenda.legend.first_scene import BeginPlay
from legendry.rules.leyenda.legend.interludes import AnswerTrait, RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import (
    HandOverScene,
    LeaveOnCliffhanger,
    OpenScene,
    ReturnToScene,
    Scene,
    current_scene,
    next_opening,
    scenes_of_act,
    unused_prompts,
)
from legendry.rules.leyenda.roles.chorus import CHORUS
from legendry.rules.leyenda.scenario.preparing import PickScenario
from legendry.rules.leyenda.scenario.scenarios import Background, outline, scenarios
from legendry.rules.leyenda.tests.closing import CloseScene, can_close
from legendry.rules.state import GM, View
from legendry.words import _, later

UNDECIDED = later("To be found out in play")
"""The words for a line of a sheet whose Background offers none."""


def _making(view: View, pc: Character) -> Iterator[Option]:
    if pc.stage in ("dice", "made"):
        yield Option(_("Finish"), ShapeCharacter(character=pc.id, step="dice"))
    else:
        shaped = partial(ShapeCharacter, character=pc.id, step=pc.stage)
        offered = options_for(view.get(Background, pc.background), pc.stage)
        likely = likely_option(view, pc, pc.stage)
        for option in sorted(range(len(offered)), key=lambda option: option != likely):
            yield Option(str(offered[option]), shaped(option=option))
        if not offered:
            yield Option(str(UNDECIDED), shaped(own=UNDECIDED))
    yield Option(_("Another Background"), DiscardCharacter(character=pc.id))


def _bonds(view: View, pc: Character) -> Iterator[Option]:
    for other in (other for other in party(view) if other.id != pc.id):
        for words in view.get(Background, pc.background).bonds or [UNDECIDED]:
            bond = FormBond(character=pc.id, other_character=other.id, own=words)
            yield Option(_("{line}: {words}", line=view.name(other.id), words=words), bond)


def _preparations(view: View) -> Iterator[Option]:
    if is_ready_for(view, "introduction"):
        yield Option(_("Begin the Introduction"), BeginIntroduction())
    for one in (*scenarios(view), outline()):
        yield Option(str(one.name), PickScenario(scenario=one.id))


def _steps_onward(view: View) -> Iterator[Option]:
    now = legend(view)
    yield from _preparations(view) if now.phase == "scenario" else ()
    if now.phase == "introduction" and party(view)[1:] and is_ready_for(view, "bonds"):
        yield Option(_("Everyone is here: on to Bonds"), CallForBonds())
    if now.phase in ("introduction", "bonds", "interlude") and is_ready_for(view, "act"):
        begin = BeginAct(act=now.act) if now.act else BeginPlay()
        yield Option(_("Begin Act {number}", number=now.act + 1), begin)
    if now.phase == "interlude" and is_ready_for(view, "epilogue"):
        yield Option(_("Begin the Epilogue"), BeginEpilogue(act=now.act))
    if now.phase == "epilogue":
        yield Option(_("End the legend"), EndLegend())
    elif unmade := [pc for pc in view.all(Character) if not pc.made]:
        for pc in unmade:
            label = _("Go on without {name}", name=view.name(pc.id))
            yield Option(label, DiscardCharacter(character=pc.id))
    elif now.phase == "introduction":
        for background in view.all(Background):
            yield Option(str(background.name), BeginCharacter(background=background.id))


def _onward(view: View, optional: bool) -> Decision:
    now, asks = legend(view), _("Is it time to go on?")
    about = f"{now.phase}-{now.act}"
    return Decision("onward", about, GM, asks, partial(_steps_onward, view), optional)


def _ending_the_act(view: View) -> Iterator[Option]:
    if can_close(view, scenes_of_act(view, "open", "cliffhanger")):
        yield Option(_("End the Act"), EndAct(act=legend(view).act))


def _openings(view: View) -> Iterator[Option]:
    opened = partial(OpenScene, opening=next_opening(view))
    if legend(view).opener:
        yield Option(_("Open the Scene"), opened())
        return
    yield from (Option(str(one.name), opened(prompt=one.id)) for one in unused_prompts(view))
    yield Option(_("Open the Scene"), opened())
    for scene in scenes_of_act(view, "cliffhanger"):
        yield Option(
            _("Back to “{scene}”", scene=view.name(scene.id)), ReturnToScene(scene=scene.id)
        )
    for pc in party(view):
        yield Option(_("Let {name} open it", name=pc.name), HandOverScene(character=pc.id))
    yield from _ending_the_act(view)


def _closings(view: View, scene: Scene) -> Iterator[Option]:
    for id, reason in choices_of("closing-a-scene").items() if can_close(view, [scene]) else ():
        yield Option(str(reason), CloseScene(scene=scene.id, reason=id))
    yield Option(_("Leave it on a cliffhanger"), LeaveOnCliffhanger(scene=scene.id))
    yield from _ending_the_act(view)


def _act_decision(view: View) -> Decision:
    if scene := current_scene(view):
        asks, offers = _("Is this Scene over?"), partial(_closings, view, scene)
        return Decision("scene", scene.id, GM, asks, offers, optional=True)
    of = legend(view).opener or GM
    return Decision("opening", next_opening(view), of, _("Open a Scene"), partial(_openings, view))


def _answers_to_a_trait(pc: Character) -> Iterator[Option]:
    answer = partial(AnswerTrait, character=pc.id, proposed=pc.proposed_trait)
    yield Option(_("Agree"), answer(agreed=True))
    yield Option(_("Keep the old one"), answer(agreed=False), waives=True)


def _rests(pc: Character) -> Iterator[Option]:
    for ability in (ability for ability, count in pc.strikes.items() if count):
        label = _("Heal a Strike on {ability}", ability=RULES.name(ability))
        yield Option(label, Rest(character=pc.id, ability=ability))


def verdicts(act: int) -> dict[bool, Option]:
    """The Chorus's two options, keyed by whether the Premise is answered."""
    labels = {False: _("Not answered yet"), True: _("Answered")}
    return {way: Option(labels[way], RuleOnPremise(act=act, answered=way)) for way in labels}


def _interlude_decisions(view: View) -> Iterator[Decision]:
    now = legend(view)
    for pc in (pc for pc in party(view) if pc.proposed_trait):
        words = {"name": pc.name, "text": pc.proposed_trait}
        asks = _("A new Legendary Trait is proposed for {name}: {text}", **words)
        yield Decision("trait", pc.id, GM, asks, partial(_answers_to_a_trait, pc))
    for pc in due_a_rest(view):
        asks = _("Rest heals one Strike. Which?")
        yield Decision("rest", pc.id, pc.id, asks, partial(_rests, pc), optional=True)
    if now.answered is None:
        about, offers = f"interlude-{now.act}", lambda: verdicts(now.act).values()
        yield Decision("verdict", about, CHORUS, str(now.premise), offers)
    else:
        yield _onward(view, optional=False)


def _last_scene(pc: Character) -> Iterator[Option]:
    yield Option(_("That is the last scene"), TellFinalScene(character=pc.id), waives=True)


def _archetypes(pc: Character) -> Iterator[Option]:
    for id, name in choices_of("archetypes").items():
        yield Option(str(name), NameArchetype(character=pc.id, archetype=id))


def patterns() -> Iterator[Option]:
    return (
        Option(str(name), NamePattern(pattern=id)) for id, name in choices_of("patterns").items()
    )


def _epilogue_decisions(view: View) -> Iterator[Decision]:
    """The Epilogue's Decisions. The Chorus's are optional until the last scenes have been told."""
    heroes = party(view)
    for pc in heroes:
        name, untold = view.name(pc.id), pc.final_scene is None
        if untold:
            asks = _("Where do we last see {name}? Write it, or just tell it", name=name)
            yield Decision("last-scene", pc.id, pc.id, asks, partial(_last_scene, pc))
        if not pc.archetype:
            asks = _("Chorus, how is {name} remembered?", name=name)
            yield Decision("archetype", pc.id, CHORUS, asks, partial(_archetypes, pc), untold)
    if not legend(view).pattern:
        early = any(pc.final_scene is None for pc in heroes)
        yield Decision(
            "pattern", "epilogue", CHORUS, _("What kind of legend was it?"), patterns, early
        )
    if is_ready_for(view, "told"):
        yield _onward(view, optional=False)


def phase_decisions(view: View) -> Iterator[Decision]:
    for pc in (pc for pc in view.all(Character) if not pc.made):
        step = RULES.name(LINES[pc.stage]) if pc.stage in LINES else _("Dice")
        asks = _("{line}: {words}", line=view.name(pc.id), words=step)
        yield Decision("making", pc.id, pc.id, asks, partial(_making, view, pc))
    match legend(view).phase:
        case "scenario" | "introduction":
            yield _onward(view, optional=True)
        case "bonds":
            heroes = party(view)
            unbonded = [pc for pc in heroes if not pc.bond_with and heroes[1:]]
            for pc in unbonded:
                asks = _("{line}: {words}", line=view.name(pc.id), words=RULES.name("bond"))
                yield Decision("bond", pc.id, pc.id, asks, partial(_bonds, view, pc))
            yield _onward(view, optional=bool(unbonded))
        case "act":
            yield _act_decision(view)
        case "interlude":
            yield from _interlude_decisions(view)
        case "epilogue":
            yield from _epilogue_decisions(view)
