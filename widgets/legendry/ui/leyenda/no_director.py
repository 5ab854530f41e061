"""The Interlude and the Epilogue while Legendry runs the game: one question at a time."""

from collections.abc import Iterable, Iterator
from functools import partial

from legendry.rules.chair.chair import offers_of
from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.chair.remembering import SUGGESTED
from legendry.rules.leyenda.heroes.characters import LINES, Character, party
from legendry.rules.leyenda.heroes.creation import FormBond, may_bond_with_an_npc, options_for
from legendry.rules.leyenda.legend.epilogue import NameArchetype, TellFinalScene
from legendry.rules.leyenda.legend.interludes import Rewrite, RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.roles.chorus import CHORUS
from legendry.rules.leyenda.scenario.npcs import npcs_in_play
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.ui.leyenda import pieces
from legendry.ui.leyenda.interlude import ruling
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Do,
    Field,
    Group,
    Heading,
    Para,
    group,
    label,
    small,
)
from legendry.ui.shared.dock import WAY_ON
from legendry.ui.shared.setup_steps import SetupScreen, card
from legendry.words import _, later

BOND = later("After what we have been through, I will come whenever you call")


def _choices(screen: SetupScreen, some: Iterable[Option], rule: str) -> Group:
    return group(
        "grid",
        (
            Button(one.label, screen.sends(one.command, rule), "offer", one.cost, marks=WAY_ON)
            for one in some
        ),
    )


def _own_words(screen: SetupScreen, key: str, do: Do, name: str, hint: str) -> Group:
    words = Field(_("Your own words"), name, hint=hint)
    return screen.folded_form(_("Or in your own words"), _("Tell it"), do, lambda: words, key)


def _story_asks_first(screen: SetupScreen) -> bool:
    """Whether one of the story's own questions is out on this page."""
    posed = offers_of(screen.view).asking
    return any(posed and posed.of == hero.id for hero in screen.made_here(party(screen.view)))


def _is_asked(screen: SetupScreen, decision: Decision) -> bool:
    """Whether this seat is the one to answer. The Chorus keeps its part while it is here."""
    if not screen.sitting.may_send(decision.options[0].command):
        return False
    if CHORUS in screen.seat.roles and decision.kind != "last-scene":
        return True
    if decision.kind != "last-scene" and screen.sitting.played_elsewhere(CHORUS):
        return False
    if screen.view.find(Character, decision.about):
        return decision.of == CHORUS or bool(
            screen.made_here([screen.view.get(Character, decision.about)])
        )
    return True


def _premise(screen: SetupScreen, decision: Decision) -> Iterator[Blocks]:
    do = screen.do(RuleOnPremise, "verdict premise", act=legend(screen.view).act, answered=True)
    yield small(_("The whole legend has asked this. What is your answer?"))
    yield _choices(screen, decision.options, "verdict premise")
    yield _own_words(screen, decision.key, do, "answer", decision.options[0].label)


def _last_scene(screen: SetupScreen, decision: Decision) -> Iterator[Blocks]:
    do = screen.do(TellFinalScene, "epilogue", character=decision.about)
    yield _choices(screen, decision.options, "epilogue")
    yield _own_words(screen, decision.key, do, "text", decision.options[0].label)


def _archetype(screen: SetupScreen, decision: Decision) -> Iterator[Blocks]:
    likely, others = decision.options[:SUGGESTED], decision.options[SUGGESTED:]
    do = screen.do(NameArchetype, "archetypes", character=decision.about)
    yield _choices(screen, likely, "archetypes")
    yield group(
        "folds",
        screen.fold(
            _("More Archetypes"), "archetypes", lambda: _choices(screen, others, "archetypes")
        ),
        _own_words(screen, decision.key, do, "own", _("The one who stayed")),
    )


def _pattern(screen: SetupScreen, decision: Decision) -> Iterator[Blocks]:
    yield _choices(screen, decision.options, "patterns")


STEPS = {
    "verdict": _premise,
    "last-scene": _last_scene,
    "archetype": _archetype,
    "pattern": _pattern,
}


def ending(screen: SetupScreen) -> Blocks:
    """The next question that the end of the legend has for this seat, or whom it waits for."""
    open = [one for one in screen.sitting.decisions if one.kind in STEPS]
    due = [one for one in open if not one.optional or one.kind == "pattern"]
    title = label(RULES.name("premise" if offers_of(screen.view).answers else "epilogue"))
    if _story_asks_first(screen):
        return None
    if asked := next((one for one in due if _is_asked(screen, one)), None):
        return card(asked.key, title, Heading(asked.asks), STEPS[asked.kind](screen, asked))
    return card("epilogue", title, pieces.waiting_on(screen, *due)) if due else None


def _rewrites(screen: SetupScreen, hero: Character) -> Iterator[Blocks]:
    background = screen.view.find(Background, hero.background)
    for line, rule in LINES.items():
        now = getattr(hero, line)
        ready = (
            screen.button(
                str(text), Rewrite(character=hero.id, line=line, text=text), rule, "offer"
            )
            for text in (options_for(background, line) if background else ())
            if text != now
        )
        do = screen.do(Rewrite, f"rewriting {rule}", character=hero.id, line=line)
        own = _own_words(screen, f"{hero.id} {line}", do, "text", str(now))
        yield group("stack entry", Para(str(now), "typed", f"{RULES.name(rule)}:"), ready, own)


def _bonds(screen: SetupScreen, hero: Character) -> Iterator[Blocks]:
    bond = partial(FormBond, character=hero.id, own=BOND)
    yield small(_("Who has come to matter to {name}?", name=hero.name), "bond no-game-master")
    yield Para(str(BOND), "quote typed")
    yield group(
        "row",
        (
            screen.button(screen.view.name(npc.id), bond(other_character=npc.id), "bond")
            for npc in npcs_in_play(screen.view)
        ),
    )


def _pause(screen: SetupScreen, hero: Character) -> Iterator[Blocks]:
    name = screen.view.name(hero.id)
    if rest := pieces.open_about(screen, "rest", hero.id):
        heals = pieces.option_buttons(screen, rest, "strikes recovery")
        yield small(_("{name} rests, and one Strike heals. Which?", name=name), "recovery")
        yield group("row", (one._replace(about=name) for one in heals))
    title = _("Has this Act changed {name}?", name=name)
    view = screen.view
    may_bond = may_bond_with_an_npc(view) and not hero.bond_with and npcs_in_play(view)
    bond = screen.fold(_("Make a Bond"), "bond", lambda: _bonds(screen, hero)) if may_bond else None
    rewrite = screen.fold(title, f"rewrite {hero.id}", lambda: _rewrites(screen, hero))
    yield group("folds", rewrite, bond)


def interlude(screen: SetupScreen) -> Blocks:
    """Rests and rewrites, after the story's question. Legendry itself offers the way on."""
    heroes, now = screen.made_here(party(screen.view)), legend(screen.view)
    pauses = (group("stack", _pause(screen, hero), key=hero.id) for hero in heroes)
    verdict = (Para(str(now.premise), "quote typed"), ruling(screen))
    is_chorus = CHORUS in screen.seat.roles
    if not (heroes or is_chorus) or _story_asks_first(screen):
        return None
    title = Heading(RULES.name("interlude"), "unseen")
    return card(f"interlude {now.act}", title, verdict if is_chorus else None, pauses)
