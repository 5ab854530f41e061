"""Picking a Scenario, and writing or changing it."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.legend.acts import BeginIntroduction
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.preparing import (
    PickScenario,
    RemovePart,
    SetEntrance,
    WritePart,
)
from legendry.rules.leyenda.scenario.scenarios import (
    Background,
    Principle,
    ScenePrompt,
    outline,
    scenarios,
)
from legendry.rules.overrides import Override
from legendry.rules.state import Thing
from legendry.rules.table_settings import Story
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Field,
    Heading,
    Para,
    group,
    label,
    row,
    small,
)
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.setup_steps import SetupScreen, card, name_field, onward_bar, wants_field
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act_elsewhere, followed_by
from legendry.words import Text, _, later

ENTRANCES = 24


def behind_the_screen_button(text: str) -> Button:
    return Button(text, act_elsewhere(Navigation.go_behind_the_screen), icon="lock")


def write_part(
    screen: TableScreen, summary: str, kind: str, example: Text, about: str = ""
) -> Blocks:
    def fields() -> Blocks:
        name = (
            name_field(screen, example) if kind == "npc" else parts.text(_("Name"), "name", example)
        )
        described = Field(_("Description"), "about", hint=about, kind="long") if about else None
        return name, described, wants_field(screen) if kind == "npc" else None

    return screen.folded_form(
        summary, _("Add it"), screen.do(WritePart, "scenario", kind=kind), fields, f"write {kind}"
    )


def new_npc(screen: TableScreen) -> Blocks:
    return write_part(
        screen, _("Add an NPC"), "npc", later("The miller"), _("Owed money by everyone.")
    )


def _part(screen: TableScreen, thing: Thing) -> Iterator[Blocks]:
    yield screen.editor(thing)
    if isinstance(thing, ScenePrompt):
        npcs = sorted(screen.view.all(Npc), key=lambda npc: npc.id not in thing.npcs)[:ENTRANCES]
        checks = (
            Check(name, "enters", id in thing.npcs, screen.do(SetEntrance, prompt=thing.id, npc=id))
            for id, name in screen.sitting.distinct_names(npcs).items()
        )
        yield (label(_("Who is in that Scene")), row(checks)) if npcs else None
    yield row(
        screen.button(_("Remove"), RemovePart(part=thing.id), about=screen.view.name(thing.id))
    )


def scenario_editor(screen: TableScreen, spread_out: bool = False) -> Iterator[Blocks]:
    """The Scenario's boxes. With `spread_out` none is folded, so no example is played unread."""
    view, now = screen.view, legend(screen.view)
    yield screen.editor(now, "introduction", "community", "premise", "secrets")
    shelves: list[tuple[str, type[Thing], Blocks]] = [
        (
            RULES.name("principles"),
            Principle,
            write_part(screen, _("Add a Principle"), "principle", later("The dead are consulted")),
        ),
        (
            _("Backgrounds"),
            Background,
            write_part(
                screen,
                _("Add a Background"),
                "background",
                later("Newcomer"),
                _("You arrived last spring."),
            ),
        ),
        (
            _("Scene prompts"),
            ScenePrompt,
            write_part(
                screen,
                _("Add a scene prompt"),
                "prompt",
                later("The well runs dry"),
                _("The bucket comes up full of sand."),
            ),
        ),
    ]
    if now.phase == "scenario":
        shelves.append((_("The Director's characters (NPCs)"), Npc, new_npc(screen)))
    for title, kind, add in shelves:
        yield label(title)
        for thing in view.all(kind):
            contents = partial(_part, screen, thing)
            yield (
                group("stack entry", contents(), key=thing.id)
                if spread_out
                else screen.fold(view.name(thing.id), thing.id, contents)
            )
        yield add
    saves = screen.do(Override, "special-rules", thing=now.id, field="special_rules")
    yield Field(
        RULES.name("special-rules"),
        "value",
        str(now.special_rules),
        _("At each Interlude, a year goes by."),
        "long",
        saves,
    )
    yield small(RULES["special-rules"].whose)


def _scenario_buttons(screen: TableScreen) -> Blocks:
    ours = (
        Button(
            str(one.name),
            screen.do(PickScenario, "scenario", scenario=one.id),
            "offer",
            str(one.pitch),
        )
        for one in scenarios(screen.view)
    )
    own = Button(
        _("Write your own"),
        screen.do(PickScenario, "scenario", scenario=outline().id),
        "offer",
        _("Start from an example of each part, and type over it."),
    )
    return group("grid", ours, followed_by(Navigation.go_behind_the_screen, own))


def preparing(screen: SetupScreen) -> Blocks:
    view, now, running = screen.view, legend(screen.view), screen.sitting.runs_the_game
    if not screen.seat.is_gm:
        if not now.scenario:
            return Para(_("The Director is preparing the Scenario."), "card soft")
        introduction = Para(str(now.introduction), "quote typed")
        return card("waiting", Heading(_("You are in. The heroes come next.")), introduction)
    packs = (
        screen.packs.controls()
        if running
        else row(behind_the_screen_button(_("Scenarios from your packs")))
    )
    if not now.scenario:
        roles = _(
            "One of you is the Director, who plays the world. One or more are the Chorus, who"
            " speak for its people. Everyone else plays a hero."
        )
        ours = small(
            _("These Scenarios are Legendry's own. To play one from the book, write it in.")
        )
        return card(
            "pick",
            Heading(_("Pick a Scenario")),
            Para(roles, "instruction"),
            _scenario_buttons(screen),
            ours,
            packs,
        )

    def editor() -> Blocks:
        return screen.editor(view.one(Story)), scenario_editor(screen, own)

    own = now.scenario == outline().id
    words: Blocks = (
        Para(str(now.introduction), "quote typed"),
        screen.fold(_("Read or change the rest"), "edit", editor),
    )
    if not running:
        words = (
            Para(str(now.introduction), "quote typed"),
            row(behind_the_screen_button(_("Read or change the rest"))),
        )
    elif own:
        words = editor()
    begin = screen.offer(
        _("Begin the Introduction"),
        _("Present the community, and make characters."),
        BeginIntroduction(),
        "introduction",
        "offer main",
    )
    another = screen.fold(
        _("Pick another Scenario"), "another", lambda: _scenario_buttons(screen), closes=True
    )
    folds = group("folds", screen.house_rules(), another, screen.packs.controls())
    title = Heading(str(view.one(Story).title))
    if own:  # Its button follows the examples, so that they are read first.
        return card(now.scenario, title, words, begin if running else None, folds)
    return card(now.scenario, title, words, folds), onward_bar(begin)
