"""The Interlude: heroes are rewritten, and the Chorus gives its verdict."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.decisions.phases import UNDECIDED, verdicts
from legendry.rules.leyenda.heroes.characters import LINES, Character, party
from legendry.rules.leyenda.heroes.strikes import HealStrike
from legendry.rules.leyenda.legend.acts import BeginAct, BeginEpilogue
from legendry.rules.leyenda.legend.interludes import (
    Rewrite,
    RuleOnPremise,
    answer_to_the_premise,
)
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.roles.chorus import chorus_seats, is_chorus
from legendry.ui.leyenda import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Heading,
    Para,
    group,
    row,
    small,
)
from legendry.ui.shared.setup_steps import SetupScreen, card, onward_bar, portrait
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, ngettext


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
            getattr(hero, line) or UNDECIDED,
            kind="long",
        )
        return screen.folded_form(
            RULES.name(rule),
            submit,
            screen.do(Rewrite, f"rewriting {rule}", character=id, line=line),
            words,
            f"{id} {line}",
        )

    yield portrait(screen, id, "")
    if trait := pieces.open_about(screen, "trait", id):
        answers = row(pieces.option_buttons(screen, trait, "rewriting"))
        yield group(
            "prompt stack", Para(trait.asks, "typed"), answers or pieces.waiting_on(screen, trait)
        )
    if rest := pieces.open_about(screen, "rest", id):
        heals = pieces.option_buttons(screen, rest, "strikes recovery")
        yield small(rest.asks, "recovery"), row(one._replace(about=str(hero.name)) for one in heals)
    yield group("folds", (form(*line) for line in LINES.items()))
    if not rest and (strikes := sum(hero.strikes.values())):
        left = ngettext(
            "{count} Strike remains. The Director may heal it if the story allows.",
            "{count} Strikes remain. The Director may heal any that the story allows.",
            strikes,
        )
        yield small(left, "recovery")
        yield row(
            screen.button(
                _("Heal a Strike on {ability}", ability=RULES.name(ability)),
                HealStrike(character=id, ability=ability),
                "strikes recovery",
                about=str(hero.name),
            )
            for ability, count in hero.strikes.items()
            if count
        )


def ruling(screen: TableScreen) -> Blocks:
    """The form for the verdict. Its words go with a button, and afterwards save themselves."""
    now, answer = legend(screen.view), str(answer_to_the_premise(screen.view))
    rule = "verdict premise"
    how = Field(
        _("How has it been answered? Say so, if you like"),
        "answer",
        answer,
        _("Yes, and it cost us dearly."),
        saves=None if now.answered is None else screen.do(RuleOnPremise, rule, act=now.act),
    )
    buttons = (
        Button(
            one.label,
            screen.sends(one.command, rule),
            "pill",
            pressed=now.answered == answered,
            submits=True,
        )
        for answered, one in verdicts(now.act).items()
    )
    shared = small(_("Talk it over until you have one verdict."), "chorus-on-chorus")
    return group(
        "form",
        row(buttons),
        shared if chorus_seats(screen.view)[1:] else None,
        how,
        tag="form",
        do=screen.do(RuleOnPremise, rule, act=now.act, shown=answer),
    )


def _verdict(screen: TableScreen) -> Iterator[Blocks]:
    now = legend(screen.view)
    ruled = now.answered is not None
    yield Heading(_("The Chorus has spoken") if ruled else _("It is the Chorus's turn to speak"))
    if is_chorus(screen.seat) and not ruled:
        yield Para(
            _(
                "What does the community make of this Act, and of its heroes? Say it as the"
                " Chorus, below."
            ),
            "instruction",
            rule="interlude",
        )
    yield Para(str(now.premise), "quote typed")
    if is_chorus(screen.seat):
        yield ruling(screen)
        yield screen.fold(
            _("Did people live by the Principles?"),
            "principles",
            lambda: pieces.principle_marks(screen),
        )
    elif now.answered is None:
        yield pieces.waiting_on(screen, *pieces.open_decisions(screen, "verdict"))
    else:
        verdict = verdicts(now.act)[now.answered].label
        yield Para(str(answer_to_the_premise(screen.view)), "typed", f"{verdict}.")
    if now.answered is not None and not screen.seat.is_gm:
        yield pieces.waiting_on(screen, *pieces.open_decisions(screen, "onward"))


def _onward(screen: TableScreen) -> Button | None:
    now = legend(screen.view)
    if now.answered is None:
        return None
    if now.answered:
        return screen.offer(
            _("Begin the Epilogue"),
            _("A last scene for each hero."),
            BeginEpilogue(act=now.act),
            "epilogue",
            "offer main",
        )
    return screen.offer(
        _("Begin Act {number}", number=now.act + 1),
        _("Once everyone has finished rewriting."),
        BeginAct(act=now.act),
        "act",
        "offer main",
    )


def interlude(screen: SetupScreen) -> Blocks:
    """The rewriting comes first if this seat has a part in it, and otherwise the verdict does."""
    act = legend(screen.view).act
    ask = _(
        "Has Act {number} changed anyone? Rewrite what no longer fits. The old words stay on the"
        " sheet.",
        number=act,
    )
    heroes = [hero for hero in party(screen.view) if screen.seat.plays(hero.id)]
    proposing = [hero for hero in heroes if pieces.open_about(screen, "trait", hero.id)]
    entries = (
        group("stack entry", _rewriting(screen, hero), key=hero.id, label=str(hero.name))
        for hero in sorted(heroes, key=lambda hero: hero not in proposing)
    )
    title = Heading(RULES.name("interlude"))
    rewriting = (
        card(f"interlude {act}", title, Para(ask, "instruction"), entries) if heroes else None
    )
    cards = rewriting, card(f"verdict {act}", _verdict(screen))
    return cards if proposing or screen.made_here(heroes) else cards[::-1], onward_bar(
        _onward(screen)
    )
