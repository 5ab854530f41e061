"""The Interlude and the Epilogue."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.heroes.characters import LINES, Character, party
from legendry.rules.leyenda.heroes.strikes import HealStrike, Rest, may_rest
from legendry.rules.leyenda.legend.acts import BeginAct, BeginEpilogue, EndLegend
from legendry.rules.leyenda.legend.epilogue import NameArchetype, NamePattern, TellFinalScene
from legendry.rules.leyenda.legend.interludes import AnswerTrait, Rewrite, RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.roles.chorus import chorus_seats, is_chorus
from legendry.rules.story import Story
from legendry.ui.leyenda import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Do,
    Field,
    Heading,
    Para,
    group,
    label,
    options,
    row,
    small,
)
from legendry.ui.shared.making import card, portrait
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later, ngettext


def _rewriting(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    id = hero.id

    def form(line: str, rule: str) -> Blocks:
        submit = (
            _("Propose it to the Director")
            if line == "trait" and not screen.seat.is_gm
            else _("Rewrite it")
        )
        words = partial(
            parts.text,
            RULES.name(rule),
            "text",
            getattr(hero, line) or later("To be found out in play"),
            kind="long",
        )
        return screen.folded_form(
            RULES.name(rule),
            submit,
            screen.do(Rewrite, f"rewriting {rule}", character=id, line=line),
            words,
            f"{id} {line}",
        )

    yield portrait(screen, id, ""), group("folds", (form(*line) for line in LINES.items()))
    if hero.proposed_trait:
        proposed = _(
            "A new Legendary Trait is proposed for {name}: {text}",
            name=hero.name,
            text=hero.proposed_trait,
        )
        agree = screen.button(
            _("Agree"), AnswerTrait(character=id, agreed=True), "rewriting", "btn main"
        )
        refuse = screen.button(
            _("Keep the old one"), AnswerTrait(character=id, agreed=False), "rewriting"
        )
        yield group(
            "prompt stack",
            Para(proposed, "typed"),
            row(agree, refuse) or pieces.waiting_for_director(),
        )
    if strikes := sum(hero.strikes.values()):
        rests = may_rest(screen.view, hero)
        left = ngettext(
            "{count} Strike remains. The Director may heal it if the story allows.",
            "{count} Strikes remain. The Director may heal any that the story allows.",
            strikes,
        )
        yield small(_("Rest heals one Strike. Which?") if rests else left, "recovery")
        heals = (
            (RULES.name(ability), (Rest if rests else HealStrike)(character=id, ability=ability))
            for ability, count in hero.strikes.items()
            if count
        )
        yield row(
            screen.button(
                _("Heal a Strike on {ability}", ability=name),
                heal,
                "strikes recovery",
                about=str(hero.name),
            )
            for name, heal in heals
        )


def _verdict(screen: TableScreen) -> Iterator[Blocks]:
    now, verdicts = legend(screen.view), {False: _("Not answered yet"), True: _("Answered")}
    yield Heading(_("The Chorus has the floor"))
    if is_chorus(screen.seat):
        yield Para(
            _(
                "What does the community make of this Act, and of its heroes? Say it as the"
                " Chorus, below."
            ),
            rule="interlude",
        )
    yield Para(str(now.premise), "quote typed")
    if is_chorus(screen.seat):
        do = screen.do(RuleOnPremise, "verdict premise")
        saves = (
            None
            if now.answered is None
            else screen.do(RuleOnPremise, "verdict premise", answered=now.answered)
        )
        how = Field(
            _("How has it been answered? Say so, if you like"),
            "answer",
            str(now.answer),
            _("Yes, and it cost us dearly."),
            saves=saves,
        )
        shared = (
            small(_("Talk it over until you have one verdict."), "chorus-on-chorus")
            if chorus_seats(screen.view)[1:]
            else None
        )
        buttons = (
            Button(
                text,
                screen.do(RuleOnPremise, do.rule, answered=answered),
                "pill",
                pressed=now.answered == answered,
                submits=True,
            )
            for answered, text in verdicts.items()
        )
        yield group("form", row(buttons), shared, how, tag="form", do=do)
        yield screen.fold(
            _("How did the Principles fare?"), "principles", lambda: pieces.principle_marks(screen)
        )
    else:
        yield (
            pieces.waiting_for_chorus()
            if now.answered is None
            else Para(str(now.answer), "typed", f"{verdicts[now.answered]}.")
        )
    if now.answered is None:
        return
    if now.answered:
        onward = screen.offer(
            _("Begin the Epilogue"),
            _("A last scene for each PC."),
            BeginEpilogue(),
            "epilogue",
            "offer main",
        )
    else:
        onward = screen.offer(
            _("Begin Act {number}", number=now.act + 1),
            _("Once everyone has finished rewriting."),
            BeginAct(),
            "act",
            "offer main",
        )
    yield onward or pieces.waiting_for_director()


def interlude(screen: TableScreen) -> Blocks:
    ask = _(
        "Has Act {number} changed anyone? Rewrite what no longer fits. The old words stay on the"
        " sheet.",
        number=legend(screen.view).act,
    )
    heroes = [
        group("stack entry", _rewriting(screen, hero), key=hero.id, label=str(hero.name))
        for hero in party(screen.view)
        if screen.seat.plays(hero.id)
    ]
    return card(
        "interlude", Heading(RULES.name("interlude")), Para(ask), heroes
    ) if heroes else None, card("verdict", _verdict(screen))


def _last_scene(screen: TableScreen, hero: Character, told: bool) -> Iterator[Blocks]:
    id, name = hero.id, screen.view.name(hero.id)
    yield portrait(screen, id, str(hero.archetype))
    if hero.final_scene is None:
        where = Field(
            _("Where do we last see {name}? Write it, or just tell it", name=name),
            "text",
            hint=_("Years later, on the same road, walking the other way."),
            kind="long",
        )
        yield (
            screen.form(
                _("That is the last scene"),
                screen.do(TellFinalScene, "epilogue", character=id),
                where,
            )
            if screen.seat.plays(id)
            else parts.waiting_for(name)
        )
        return
    yield Para(str(hero.final_scene) or _("The last scene was told aloud."), "quote typed")

    def naming() -> Blocks:
        archetypes = options(choices_of("archetypes").items())
        listed = Choices(
            _("Chorus, how is {name} remembered?", name=name),
            "archetype",
            archetypes,
            (archetypes[0].value,),
            "chips wraps",
        )
        own = Field(_("Or in your own words"), "own", hint=_("The one who stayed"))
        return screen.form(
            _("Name the Archetype"),
            screen.do(NameArchetype, "archetypes", character=id),
            parts.either(listed, own),
        )

    if is_chorus(screen.seat) and not told:
        yield (
            screen.fold(_("Change the Archetype"), id, naming, closes=True)
            if hero.archetype
            else naming()
        )
    elif not hero.archetype:
        yield pieces.waiting_for_chorus()


def epilogue(screen: TableScreen) -> Iterator[Blocks]:
    view, now = screen.view, legend(screen.view)
    told = now.phase == "told"
    read = (
        row(
            Button(_("Read it from the start"), Do.of("show_tab", {"tab": "chronicle"}), "btn main")
        )
        if told and not screen.sitting.alone
        else None
    )
    title = (
        label(str(now.pattern) if told else RULES.name("epilogue")),
        Heading(str(view.one(Story).title)),
    )
    yield card(
        now.phase,
        title,
        Para(str(now.premise), "quote typed"),
        Para(str(now.answer), "typed") if now.answer else None,
        read,
    )
    yield (card(hero.id, _last_scene(screen, hero, told)) for hero in party(view))
    if not told:
        patterns = (
            Button(
                str(name),
                screen.do(NamePattern, "patterns", pattern=id),
                "pill",
                pressed=now.pattern == name,
            )
            for id, name in choices_of("patterns").items()
        )
        chosen = Para(str(now.pattern)) if now.pattern else pieces.waiting_for_chorus()
        end = screen.offer(
            _("End the legend"),
            _("It stays saved, with its whole story."),
            EndLegend(),
            "epilogue",
            "offer main",
        )
        yield card(
            "pattern",
            Heading(_("What kind of legend was it?")),
            row(patterns) if is_chorus(screen.seat) else chosen,
            end,
        )
