"""An evening in prose. Chi, bonuses, counters and the making of characters are left out."""

from collections.abc import Iterator
from itertools import pairwise

from legendry.chronicle.blocks import Block, more, prose, quoted, sentence
from legendry.chronicle.narrator import in_turn
from legendry.chronicle.reading import Leaf
from legendry.rules.elements import outcomes
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import Campaign, campaign
from legendry.rules.elements.campaign.opening import CampaignBegun
from legendry.rules.elements.campaign.sessions import SessionStarted
from legendry.rules.elements.heroes import chakras
from legendry.rules.elements.heroes.characters import Character, PresenceChanged
from legendry.rules.elements.heroes.fortune import FortuneSpent
from legendry.rules.elements.heroes.improvements import Improved
from legendry.rules.elements.heroes.known_moves import move_name
from legendry.rules.elements.moves.declaring import RollAmended
from legendry.rules.elements.moves.helping import HelpGiven
from legendry.rules.elements.moves.promises import Promised
from legendry.rules.elements.moves.shape import Tier
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.elements.rolls import BREAK_OATH, HELP, Plan, Roll, move_of
from legendry.rules.elements.ties import oaths, respect
from legendry.rules.elements.upgrades import Upgraded
from legendry.rules.elements.world import cast as world
from legendry.rules.elements.world import plots, tags, truths
from legendry.rules.events import Event
from legendry.rules.state import View
from legendry.words import _, listed

AS_LOGGED = (
    oaths.OathSworn,
    oaths.OathEnded,
    respect.RespectGained,
    respect.RespectLost,
    tags.TagCleared,
    truths.TruthEstablished,
    truths.TruthStruck,
    FortuneSpent,
    Improved,
    PresenceChanged,
    Promised,
)
"""Events whose line in the log reads as story already."""
SCHEMES = (plots.PlotHatched, plots.PlotAdvanced, plots.PlotDropped, plots.SchemeNoted)


def opening(view: View) -> Iterator[Block]:
    yield Block("note", str(campaign(view).tone))
    if cast := [character for character in view.all(Character) if character.made]:
        yield Block("chapter", _("The heroes"))
    for hero in cast:
        lines = [hero.playbook.name]
        if hero.look:
            lines.append(_("Look: {look}", look=", ".join(map(str, hero.look))))
        if hero.chakras:
            lines.append(_("Chakras: {chakras}", chakras=listed(hero.chakras)))
        yield Block("item", " ".join(sentence(line) for line in lines if line), str(hero.name))


def _attempt(view: View, character: str, plan: Plan) -> str:
    words = {"name": view.name(character), "move": move_name(view, plan.move)}
    if plan.move == BREAK_OATH:
        return _("{name} goes back on an Oath.", **words)
    if not plan.target:
        basic = plan.move in RULES
        return _("{name} tries to {move}.", **words) if basic else _("{name} uses {move}.", **words)
    words["target"] = view.name(plan.target)
    if plan.move == HELP:
        return _("{name} comes to the aid of {target}.", **words)
    if plan.move in RULES:
        return _("Facing {target}, {name} tries to {move}.", **words)
    return _("Facing {target}, {name} uses {move}.", **words)


def _result(tier: Tier, turn: int) -> Block:
    wordings = {
        "miss": (_("It goes wrong."), _("Luck is against it."), _("It does not go as hoped.")),
        "partial": (_("It works, at a cost."), _("It works, but only just.")),
        "full": (_("It works."), _("It goes just as hoped."), _("It is well done.")),
    }
    return more(in_turn(wordings[tier], turn))


def _as_they_ended(leaf: Leaf) -> dict[str, tuple[Plan, Tier]]:
    """Each roll's plan and tier, after any Help, amendment or upgrade."""
    ended: dict[str, tuple[Plan, Tier]] = {}
    rolls: dict[str, Roll] = {}
    for event in leaf.events():
        if isinstance(event, DiceLanded):
            shared = {field: value for field, value in event if field in Roll.model_fields}
            rolls[event.roll] = Roll(id=event.roll, phase="open", **shared)
        if isinstance(event, DiceLanded | outcomes.RollLocked):
            ended[event.roll] = event.plan, event.tier
        elif isinstance(event, HelpGiven | RollAmended | Upgraded) and event.roll in rolls:
            # A roll may stay open into the next chapter, so its lock cannot be waited for.
            roll = rolls[event.roll] = _changed(rolls[event.roll], event)
            ended[event.roll] = roll.plan, roll.tier
    return ended


def _changed(roll: Roll, event: HelpGiven | RollAmended | Upgraded) -> Roll:
    if isinstance(event, Upgraded):
        return roll.but(upgrades=(*roll.upgrades, event.upgrade))
    if isinstance(event, HelpGiven):
        return roll.but(modifiers=(*roll.modifiers, event.help))
    given = (one for one in roll.modifiers if one.source in ("bonus", "help"))
    return roll.but(plan=event.plan, modifiers=(*event.modifiers, *given))


def _further_tags(leaf: Leaf) -> set[str]:
    """Those that are told straight after another on the same bearer."""
    told = (event for _entry, events in leaf.threads() for event in events)
    return {
        second.tag.id
        for first, second in pairwise(told)
        if isinstance(first, tags.TagPlaced)
        and isinstance(second, tags.TagPlaced)
        and first.tag.bearer == second.tag.bearer
    }


class Evening:
    def __init__(self, leaf: Leaf, view: View) -> None:
        self.view = view
        self.ended = _as_they_ended(leaf)
        self.upgrades: dict[str, list[Upgraded]] = {}
        self.landed = {event.roll for event in leaf.events() if isinstance(event, DiceLanded)}
        self.further_tags = _further_tags(leaf)
        for event in leaf.events():
            if isinstance(event, Upgraded):
                self.upgrades.setdefault(event.roll, []).append(event)

    def __call__(self, event: Event) -> Iterator[Block]:
        view = self.view
        match event:
            case SessionStarted():
                yield Block("chapter", _("Evening {number}", number=event.number))
            case DiceLanded():
                yield from self._roll(event)
            case Upgraded() if event.roll not in self.landed:
                yield from (self._upgrade(event), _result(event.tier, event.total))
            case outcomes.OptionChosen() if not self._is_mechanical(event):
                yield more(_("The choice: “{option}”", option=sentence(RULES.say(event.text))))
            case chakras.ChakraClaimed() | oaths.OathEnded(how="fulfilled"):
                yield prose(event.tell(view))
            case _ if isinstance(event, AS_LOGGED):
                yield more(event.tell(view))
            case _ if isinstance(event, SCHEMES):
                yield Block("secret", sentence(event.tell(view)))
            case _:
                yield from self._world(event)

    def _roll(self, landed: DiceLanded) -> Iterator[Block]:
        plan, tier = self.ended[landed.roll]
        yield prose(_attempt(self.view, landed.character, plan))
        yield quoted(plan.doing or landed.plan.doing)
        yield from map(self._upgrade, self.upgrades.get(landed.roll, ()))
        yield _result(tier, landed.entry)

    def _is_mechanical(self, chosen: outcomes.OptionChosen) -> bool:
        """A bonus, or the right to a Tag or a promise: whatever comes of it is told instead."""
        if chosen.roll not in self.ended:
            return False
        options = move_of(self.view, self.ended[chosen.roll][0]).options
        effects = (
            one for option in options if option.id == chosen.option for one in option.effects
        )
        return any(effect.kind not in ("trouble", "note") for effect in effects)

    def _upgrade(self, event: Upgraded) -> Block:
        name = self.view.name(event.character)
        if event.upgrade.by == "respect":
            return more(_("{name} leans on hard-won Respect.", name=name))
        return more(_("{name} makes the most of “{tag}”.", name=name, tag=event.upgrade.tag))

    def _about_a_place(self, tag: tags.Tag) -> Block:
        """Its name is not said again for a Tag that comes straight after another."""
        if tag.id in self.further_tags:
            return more(_("And this: “{tag}”", tag=tag.text))
        place = self.view.name(tag.bearer)
        return more(_("{place} has this about it: “{tag}”", place=place, tag=tag.text))

    def _world(self, event: Event) -> Iterator[Block]:
        view = self.view
        match event:
            case tags.TagPlaced(tag=tag) if view.find(world.Place, tag.bearer):
                yield self._about_a_place(tag)
            case tags.TagPlaced(tag=tag):
                name = view.name(tag.bearer)
                yield more(_("{name} is left with a mark: “{tag}”", name=name, tag=tag.text))
            case world.SceneMoved(place=id) | CampaignBegun(campaign=Campaign(place=id)):
                place_now = view.get(world.Place, id)
                yield Block("scene", str(place_now.name))
                yield prose(place_now.about)
            case world.NpcMoved(arrives=True):
                yield more(event.tell(view))
            case world.Revealed():
                revealed = view.get(world.Revealable, event.thing)
                yield prose(_("The heroes learn of {name}.", name=revealed.name))
                yield more(revealed.about)
