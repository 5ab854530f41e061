"""The Epilogue: last scenes, Archetypes and the Pattern."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.decisions import Decision
from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.decisions.phases import patterns
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.legend.acts import EndLegend
from legendry.rules.leyenda.legend.epilogue import (
    NameArchetype,
    TellFinalScene,
    final_scene_of,
)
from legendry.rules.leyenda.legend.interludes import (
    answer_to_the_premise,
)
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.roles.chorus import is_chorus
from legendry.rules.table_settings import Story
from legendry.ui.leyenda import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Field,
    Heading,
    Para,
    label,
    options,
    row,
)
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.setup_steps import SetupScreen, card, leading, onward_bar, portrait
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act_elsewhere
from legendry.words import _


def _telling(screen: TableScreen, hero: Character, untold: Decision) -> Blocks:
    if not screen.seat.plays(hero.id):
        return pieces.waiting_on(screen, untold)
    [aloud] = untold.options
    hint = _("Years later, on the same road, walking the other way.")
    where = Field(untold.asks, "text", hint=hint, kind="long")
    return leading(screen.form(aloud.label, screen.sends(aloud.command, "epilogue"), where))


def _naming(screen: TableScreen, hero: Character) -> Blocks:
    """The form for a hero's Archetype. None is ticked until the Chorus has chosen one."""
    archetypes = choices_of("archetypes")
    picked = tuple(id for id, name in archetypes.items() if name == hero.archetype)
    asks = _("Chorus, how is {name} remembered?", name=screen.view.name(hero.id))
    listed = Choices(asks, "archetype", options(archetypes.items()), picked, "chips wraps")
    words = "" if picked else str(hero.archetype)
    own = Field(_("Or in your own words"), "own", words, _("The one who stayed"))
    do = screen.do(NameArchetype, "archetypes", character=hero.id)
    return leading(screen.form(_("Name the Archetype"), do, parts.either(listed, own)))


def _last_scene(screen: TableScreen, hero: Character, told: bool) -> Iterator[Blocks]:
    id, scene = hero.id, str(final_scene_of(screen.view, hero))
    yield portrait(screen, id, str(hero.archetype), needed=True)
    if untold := pieces.open_about(screen, "last-scene", id):
        yield _telling(screen, hero, untold)
        return
    unnamed, naming = pieces.open_about(screen, "archetype", id), partial(_naming, screen, hero)
    judging = is_chorus(screen.seat) and not told
    yield naming() if judging and unnamed else None
    yield Para(scene or _("The last scene was told aloud."), "quote typed")
    if screen.seat.plays(id):
        words = partial(Field, _("The last scene"), "text", scene, kind="long")
        do = screen.do(TellFinalScene, "epilogue", character=id, correcting=True)
        yield screen.folded_form(
            _("Correct the last scene"), _("Correct it"), do, words, f"scene {id}"
        )
    if not is_chorus(screen.seat):
        yield pieces.waiting_on(screen, unnamed)
    elif judging and not unnamed:
        yield screen.fold(_("Change the Archetype"), id, naming, closes=True)


def _is_asked_about(screen: SetupScreen, hero: Character) -> bool:
    """Whether this seat is the one to tell the hero's last scene, or to name their Archetype."""
    if pieces.open_about(screen, "last-scene", hero.id):
        return bool(screen.made_here([hero]))
    return is_chorus(screen.seat) and bool(pieces.open_about(screen, "archetype", hero.id))


def _title(screen: TableScreen, told: bool) -> Blocks:
    view, now = screen.view, legend(screen.view)
    read = Button(
        _("Read it from the start"), act_elsewhere(Navigation.show_tab, tab="chronicle"), "btn main"
    )
    return card(
        now.phase,
        label(str(now.pattern) if told else RULES.name("epilogue")),
        Heading(str(view.one(Story).title)),
        row(read) if told and not screen.sitting.alone else None,
        Para(str(now.premise), "quote typed"),
        Para(str(answer), "typed") if (answer := answer_to_the_premise(view)) else None,
    )


def _pattern(screen: TableScreen, end: Button | None) -> Blocks:
    pattern = str(legend(screen.view).pattern)
    kinds = (
        Button(
            one.label, screen.sends(one.command, "patterns"), "pill", pressed=pattern == one.label
        )
        for one in patterns()
    )
    unnamed = pieces.open_decisions(screen, "pattern")
    chosen = pieces.waiting_on(screen, *unnamed) if unnamed else Para(pattern)
    asks = Heading(_("What kind of legend was it?"))
    return card("pattern", asks, row(kinds) if is_chorus(screen.seat) else chosen, end)


def epilogue(screen: SetupScreen) -> Blocks:
    """The cards that ask something of this seat come first."""
    told, heroes = legend(screen.view).phase == "told", party(screen.view)
    cards = {hero.id: card(hero.id, _last_scene(screen, hero, told)) for hero in heroes}
    if told:
        return _title(screen, told), cards.values()
    asking = [cards.pop(hero.id) for hero in heroes if _is_asked_about(screen, hero)]
    end = screen.offer(
        _("End the legend"),
        _("It stays saved, with its whole story."),
        EndLegend(),
        "epilogue",
        "offer main",
    )
    if any(pieces.open_decisions(screen, kind) for kind in ("last-scene", "archetype")):
        return asking, _title(screen, told), cards.values(), _pattern(screen, end)
    return _pattern(screen, None), _title(screen, told), cards.values(), onward_bar(end)
