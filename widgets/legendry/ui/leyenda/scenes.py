"""Opening a Scene, saying who is in it, and closing it."""

from collections.abc import Iterator

from legendry.rules.leyenda.book import choices_of
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.heroes.strikes import Threat, threat_line
from legendry.rules.leyenda.legend.acts import EndAct, left_out, who_is_left_out
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import (
    BringInNpc,
    HandOverScene,
    LeaveOnCliffhanger,
    OpenScene,
    ReturnToScene,
    Scene,
    SetPresent,
    current_scene,
    next_opening,
    scene_of,
    scenes_of_act,
    unused_prompts,
)
from legendry.rules.leyenda.scenario.npcs import Npc, npcs_in_play
from legendry.rules.leyenda.tests.closing import CloseScene
from legendry.rules.world.cast import listed_of
from legendry.ui.leyenda import pieces
from legendry.ui.leyenda.scenario import behind_the_screen_button
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Choices,
    Field,
    Heading,
    Para,
    Select,
    group,
    label,
    options,
    row,
    small,
)
from legendry.ui.shared.setup_steps import card, name_field
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later, shortened

CAST_OFFERED = 12
PROMPTS = 6


def _returns(screen: TableScreen) -> Blocks:
    hanging = scenes_of_act(screen.view, "cliffhanger")
    return (
        screen.button(
            _("Back to “{scene}”", scene=screen.view.name(one.id)),
            ReturnToScene(scene=one.id),
            "cliffhanger",
        )
        for one in hanging
    )


def _ending_the_act(screen: TableScreen, closes: str = "end-act") -> Blocks:
    """The fold that ends the Act. `closes` is the key of the fold to close afterwards."""

    def contents() -> Iterator[Blocks]:
        missed, threats = who_is_left_out(screen.view), screen.view.all(Threat)
        yield (
            Para(" ".join([missed, _("Every hero should get one.")]), "prompt", rule="act")
            if missed
            else None
        )
        for threat in threats:
            advice = _("Answer that first, or it will still be waiting after the Act.")
            yield Para(
                f"{threat_line(screen.view, threat)}. {advice}", "prompt", rule="pending-strikes"
            )
        text = _("End the Act anyway") if missed or threats else _("On to the Interlude")
        end = screen.offer(
            text,
            _("Any Scene that is open or on a cliffhanger closes."),
            EndAct(act=legend(screen.view).act, leaving_out=bool(missed)),
            "act interlude",
        )
        yield group("inside", end, data={"data-closes": closes})

    return screen.fold(_("End the Act"), "end-act", contents)


def _framing(screen: TableScreen) -> Blocks:
    view = screen.view
    known = screen.sitting.distinct_names([*party(view), *npcs_in_play(view)[-CAST_OFFERED:]])
    title = Field(_("Title"), "name", hint=_("At the crossroads, after dark"))
    time = Select(_("It takes place in"), "time", options(choices_of("other-times").items()))
    cast = Choices(
        _("Who is in it"),
        "cast[]",
        options(known.items()),
        tuple(pc.id for pc in left_out(view) or party(view) if not scene_of(view, pc.id)),
        "chips wraps",
        many=True,
    )
    questions = [
        Field(str(text), f"answers.{id}") for id, text in choices_of("opening-a-scene").items()
    ]
    optional = screen.fold(
        _("Questions to help set the Scene, all optional"), "questions", lambda: questions
    )
    # Answers that were typed and then folded away are still sent, from fields out of sight.
    folded = group("", group("", questions, key="questions"), data={"hidden": ""})
    return screen.form(
        _("Open the Scene"),
        screen.do(OpenScene, "opening-a-scene other-times", opening=next_opening(view)),
        group("fields", title, time),
        cast,
        optional,
        None if "questions" in screen.opened else folded,
    )


def between_scenes(screen: TableScreen) -> Blocks:
    view, opener = screen.view, legend(screen.view).opener
    whose = (
        Para(_("{name}'s Player opens the next Scene", name=view.name(opener))) if opener else None
    )
    if not screen.may(OpenScene):
        return card(
            "waiting",
            Heading(_("Between Scenes")),
            whose or pieces.waiting_on(screen, *pieces.open_decisions(screen, "opening")),
        )
    prompts = [] if opener else unused_prompts(view)
    free = [pc.id for pc in party(view) if not scene_of(view, pc.id)]
    offered = screen.first_few(
        "prompts",
        prompts,
        lambda one: Button(
            str(one.name),
            screen.do(
                OpenScene,
                "opening-a-scene scenario",
                opening=next_opening(view),
                prompt=one.id,
                cast=free,
            ),
            "offer",
            shortened(str(one.about), 240),
        ),
        PROMPTS,
    )

    def handing() -> Blocks:
        others = (pc for pc in party(view) if pc.id != opener)
        back = screen.button(_("Open it myself"), HandOverScene()) if opener else None
        return row(
            (
                screen.button(
                    _("Let {name} open it", name=pc.name),
                    HandOverScene(character=pc.id),
                    "player-opens",
                )
                for pc in others
            ),
            back,
        )

    tools = group(
        "folds",
        screen.fold(_("Let a Player open it"), "hand-over", handing, closes=True),
        _ending_the_act(screen),
    )
    hidden = screen.seat.is_gm and not screen.sitting.runs_the_game
    return card(
        f"framing {next_opening(view)}",
        Heading(_("Open a Scene")),
        small(who_is_left_out(screen.view)) if scenes_of_act(view) else None,
        whose,
        row(
            _returns(screen),
            behind_the_screen_button(_("Pick from the Scenario's own Scenes")) if hidden else None,
        ),
        (
            group("grid", offered),
            screen.fold(_("Write your own Scene"), "frame", lambda: _framing(screen)),
        )
        if offered
        else _framing(screen),
        tools if screen.seat.is_gm else None,
    )


def who_is_here(screen: TableScreen, scene: Scene) -> Iterator[Blocks]:
    view = screen.view

    def chip(id: str) -> Blocks:
        leave = screen.icon(
            "close",
            _("{name} left the Scene", name=view.name(id)),
            SetPresent(someone=id, present=False),
        )
        return group("chip", Para(view.name(id)), leave, key=id)

    def stranger() -> Blocks:
        return name_field(screen, later("A stranger on the road")), Check(
            _("Important: can refuse to be persuaded"), "important"
        )

    yield row(chip(id) for id in scene.cast if view.has(id))
    away = [
        one
        for one in (*party(view), *(npc for npc in listed_of(view, Npc) if not npc.eliminated))
        if one.id not in scene.cast
    ]
    if away:
        yield screen.form(
            _("Bring them in"),
            screen.do(SetPresent, "converge", present=True),
            screen.picker(_("Who else comes"), "someone", away),
        )
    yield screen.folded_form(_("Someone new"), _("Bring them in"), screen.do(BringInNpc), stranger)


def scene_controls(screen: TableScreen) -> Iterator[Blocks]:
    if not (scene := current_scene(screen.view)):
        return
    yield label(_("Close the Scene"))
    if reason := screen.sitting.why_not(CloseScene()):
        yield Para(reason, "soft")
    else:
        yield group(
            "grid pairs",
            (
                Button(
                    str(text),
                    screen.do(CloseScene, "closing-a-scene", scene=scene.id, reason=id),
                    "option",
                )
                for id, text in choices_of("closing-a-scene").items()
            ),
        )
    yield row(
        screen.button(
            _("Leave it on a cliffhanger"), LeaveOnCliffhanger(scene=scene.id), "cliffhanger"
        ),
        _returns(screen),
    )
    yield group(
        "folds",
        screen.fold(_("Who is here"), "cast", lambda: who_is_here(screen, scene)),
        screen.fold(_("Edit this Scene"), "edit", lambda: screen.editor(scene)),
        _ending_the_act(screen, closes="scene"),
    )
