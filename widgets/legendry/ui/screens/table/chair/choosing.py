"""What Legendry puts to a seat when no card of the game's is out, one thing at a time."""

from collections.abc import Iterable

from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import Offer, Offers, Posed, WayOn, chair_of, offers_of
from legendry.rules.chair.playing import AnswerStory, GoOn, TryApproach
from legendry.rules.seats import hosts_own_seat
from legendry.rules.state import View
from legendry.table.story.previously import draft_recap
from legendry.ui.screens.table.chair.asking import spark_button, ways_to_ask
from legendry.ui.screens.table.chair.company import heroes_in_hand, tally, voters
from legendry.ui.screens.table.chair.ending import ending_page, what_next
from legendry.ui.screens.table.chair.introduction import introduction
from legendry.ui.screens.table.chair.passages import question_card
from legendry.ui.shared.blocks import Blocks, Button, Dial, Field, Group, Heading, Para, group, some
from legendry.ui.shared.dock import WAY_ON, Dock
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Notice, Query, act, action
from legendry.words import _, language_spoken, percent

ELSE, ASK, MOVE_ON = "something else", "ask", "move on"
"""The keys of what `Something else…`, `Ask` and `Move on…` open."""


def _answer_key(posed: Posed) -> str:
    return f"answer {posed.id}"


class Choosing(TableScreen):
    name = "choosing"

    def __init__(self, context: Context, sitting: Sitting, dock: Dock) -> None:
        super().__init__(context, sitting)
        self._dock, self._game = dock, screens_of(sitting.game.id).chair
        self.is_on = self.is_over = False
        """Whether Legendry runs the game, and whether its story has ended."""
        self._offers = Offers()
        self._heroes: list[str] = []
        self._ending: tuple[object, Group] | None = None
        self._terms: tuple[object, View | None, list[Button]] = None, None, []

    def catch_up(self) -> None:
        sitting, was = self.sitting, self._offers
        self.is_on = chair_of(self.view) is not None
        self.is_over = self.is_on and sitting.game.running.is_over(self.view)
        if self.is_on:
            self._offers = now = offers_of(self.view)
            self._heroes = heroes_in_hand(sitting, [one.id for one in self._dock.characters()])
            has_acted = sitting.history.entries[-1].seat == self.seat.id
            if was.number and now.number != was.number and (has_acted or now.scene != was.scene):
                self.opened = []
            is_new_turn = now.spotlight != was.spotlight
            if is_new_turn and now.spotlight in self._heroes:
                sitting.character = now.spotlight
            elif self._heroes and self._dock.character not in self._heroes and is_new_turn:
                sitting.character = self._heroes[0]
        self._dock.is_led = self.is_on
        self._dock.tray_is_out = not self.is_on or (ELSE in self.opened and not self.is_over)

    @property
    def _hero(self) -> str | None:
        """The hero that this page acts as."""
        shown = self._dock.character
        return shown if shown in self._heroes else next(iter(self._heroes), shown)

    @property
    def _question(self) -> Posed | None:
        """The story's question, if it is for one of this page's heroes."""
        posed = self._offers.asking
        return posed if posed and posed.of in self._heroes else None

    @property
    def hides_the_line(self) -> bool:
        """Someone who plays alone has nobody to talk to until they try something of their own."""
        if not self.is_on or ELSE in self.opened:
            return False
        sitting = self.sitting
        others = sitting.present - {sitting.id} or any(
            one.seat.id != sitting.id for one in sitting.people()
        )
        joins_the_host = not self.seat.is_host and hosts_own_seat(self.view)
        return bool(self._heroes or self.is_over) and not (others or joins_the_host)

    @property
    def _is_paused(self) -> bool:
        """Whether the story waits between two evenings."""
        return any(way.evening == "opens" for way in self._offers.ways)

    @property
    def is_asking(self) -> bool:
        return ASK in self.opened

    @property
    def shows_the_end(self) -> bool:
        return self.is_over and bool(self.view.all(Finale)) and not self._question

    def before_drawing(self) -> None:
        key = self._offers.number, language_spoken()
        if not self.shows_the_end:
            self._ending = None
        elif not self._ending or self._ending[0] != key:
            self._ending = key, ending_page(self)

    def opening(self) -> Blocks:
        """What follows the first passage of the story."""
        return introduction(self.sitting, self._heroes)

    def closing(self) -> Blocks:
        """What follows the last line of the feed: the ending, or a question for someone else."""
        if self._ending:
            return self._ending[1]
        posed = self._offers.asking if self.is_on and not self._question else None
        return (
            question_card(self.sitting, posed, False) if posed and self.view.has(posed.of) else None
        )

    def out_of_sight(self) -> Iterable[str]:
        posed = self._question
        return ("oracle", _answer_key(posed)) if posed else ("oracle",)

    def body(self) -> Blocks:
        hero, offers = self._hero, self._offers
        if self._dock.shown:
            return None
        if posed := self._question:
            return self._answering(posed)
        if self.shows_the_end:
            return self._panel("", "next", what_next(self))
        if hero and ELSE in self.opened:
            return self._in_own_words()
        if hero and self.is_asking:
            return self._asking(hero)
        if not (offers.approaches or offers.ways):
            return None
        return self._choices(hero)

    def _panel(self, title: str, key: str, *blocks: Blocks) -> Group:
        """It has a new key whenever it holds something new, which then takes the focus."""
        return group(
            f"choice lacquer is-{key.partition(' ')[0]} {'titled' * bool(title)}",
            Heading(title, "flag label") if title else None,
            blocks,
            tag="section",
            key=key,
            label=title or _("What happens next"),
            data={"data-focus": "first", "tabindex": "-1"},
        )

    def _back(self, key: str) -> Button:
        return Button(_("Back to the choices"), act(self.unfold, key=key, on=False), "btn back")

    def _title(self, hero: str | None) -> str:
        spotlight = self._offers.spotlight
        if not self.sitting.game.characters(self.view)[1:] or not self.view.has(spotlight):
            return _("What do you do?")
        if spotlight not in self._heroes:
            if any(spotlight in one.characters and not one.here for one in self.sitting.people()):
                return _("What do you do?")  # Its player has left, and nobody waits for them.
            return _("{name}'s turn · you may act too", name=self.view.name(spotlight))
        return _("{name}, what do you do?", name=self.view.name(hero or spotlight))

    def _choices(self, hero: str | None) -> Group:
        offers, present = self._offers, len(voters(self.sitting))
        tries = self._approaches(hero, present) if hero else []
        ways = [self._way(one, present) for one in offers.ways]
        if not hero:
            return self._panel(self._title(None), "watching", Para(_("The heroes are choosing.")))
        if self._is_paused:
            hint = Para(_("Carry on now, or come back to it another day."), "small")
            return self._panel(_("A good place to stop"), "paused", hint, group("foot", ways))
        own = self.toggle(Button(_("Something else…"), icon="quill"), ELSE)
        ask = self.toggle(Button(_("Ask"), icon="ask", about=_("Ask a yes-or-no question")), ASK)
        leave = None
        # The ways wait behind one button until nothing is left to try, or someone votes for one.
        if tries and ways and not any(one.id in offers.votes.values() for one in offers.ways):
            if MOVE_ON in self.opened:
                return self._leaving(ways)
            ways, leave = [], self.toggle(Button(_("Move on…")), MOVE_ON)
        # One way on stays in sight while the approaches scroll. Several are a list of their own.
        listed, pinned = (tries, ways) if len(ways) == 1 else ([*ways, *tries], [])
        return self._panel(
            self._title(hero) if tries else _("Which way now?") if listed else "",
            f"choices {offers.scene} {len(offers.approaches)}",
            some("offered scrolls", listed),
            group("foot", pinned, group("else", own, ask, leave) if offers.scene else None),
        )

    def _leaving(self, ways: list[Button]) -> Group:
        warning = Para(_("You leave this scene, and whatever you have not tried here."), "small")
        listed, back = group("offered scrolls", ways), group("else", self._back(MOVE_ON))
        return self._panel(_("Which way now?"), "leaving", warning, listed, back)

    def _approaches(self, hero: str, present: int) -> list[Button]:
        """Chances take a while to work out, so they are kept until the table changes."""
        key = hero, self._heroes, present, language_spoken()
        if self._terms[0] != key or self._terms[1] is not self.view:
            voted = self._offers.votes.values()
            buttons = (
                self._put_to_the_vote(offer, hero, present)
                if offer.id in voted
                else self._approach(offer, who, is_another=who != hero)
                for offer in sorted(self._offers.approaches, key=lambda one: one.id not in voted)
                if (who := next((id for id in (hero, *self._heroes) if id in offer.heroes), ""))
                or offer.id in voted
            )
            self._terms = key, self.view, [*buttons]
        return self._terms[2]

    def _approach(self, offer: Offer, hero: str, is_another: bool) -> Button:
        chance = self._game.chance_of(self.view, hero, offer)
        terms = self._game.terms_of(self.view, hero, offer) or _("No roll")
        note = f"{self.view.name(hero)} · {terms}" if is_another else terms
        ring = Dial(100, text="✓")
        if chance is not None:
            ring = Dial(round(100 * chance), text=percent(chance))
        return Button(
            str(offer.attempt),
            self.sends(TryApproach(character=hero, approach=offer.id))
            if offer.is_rolled
            else act(self.choose, hero=hero, approach=offer.id),
            "way",
            note,
            inside=(ring,),
            name="" if chance is None else f"{offer.attempt} {note}, {ring.text}",
            marks=WAY_ON,
        )

    def _put_to_the_vote(self, offer: Offer, hero: str, present: int) -> Button:
        do = act(self.choose, hero=hero, approach=offer.id)
        votes = tally(self.sitting, self._offers, offer.id, present)
        return self._ballot(Button(str(offer.attempt), do, "way gold", votes), offer.id, present)

    def _ballot(self, button: Button, choice: str, present: int) -> Button:
        """A button that shows whether this seat has voted for it, and waits for the others."""
        votes = self._offers.votes
        is_chosen = present > 1 and votes.get(self.seat.id) == choice
        waits = is_chosen and 2 * [*votes.values()].count(choice) <= present
        pressed = is_chosen if present > 1 else None
        return button._replace(pressed=pressed, marks="" if waits else WAY_ON)

    def _way(self, way: WayOn, present: int) -> Button:
        offers = self._offers
        leads = _("Go on to scene {number}", number=offers.reached + 1)
        leads = "" if offers.ways[1:] else leads
        leads = _("This ends the story") if way.ends else leads
        leads = _("This ends the session") if way.evening == "closes" else leads
        leads = _("Begin the next session") if way.evening == "opens" else leads
        if present > 1:
            leads = tally(self.sitting, offers, way.id, present) or _("Vote to go this way")
        button = Button(str(way.label), act(self.go_on, way=way.id), "way gold", leads)
        return self._ballot(button, way.id, present)

    def _answering(self, posed: Posed) -> Blocks:
        answer = AnswerStory(character=posed.of, question=posed.id)
        ready = (
            Button(str(one), self.sends(answer.but(text=one)), "way", marks=WAY_ON)
            for one in posed.examples
        )
        hint = _("Or say it your way") if posed.examples else _("Answer, if you like")
        box = Field(_("Your answer"), "text", hint=hint, kind="line", style="bare")
        send = Button("", None, "send", icon="send", name=_("Send this answer"))
        own = group("say", box, send, tag="form", do=self.sends(answer), key=_answer_key(posed))
        skip = Button(_("Skip"), self.sends(answer), name=_("Skip the question"), marks=WAY_ON)
        card = question_card(self.sitting, posed, not self._heroes[1:])
        panel = self._panel(
            "", f"answers {posed.id}", some("offered scrolls", ready), group("else", own, skip)
        )
        # The browser shows this in the question's place while the passage has more to be read.
        read_on = Button(
            _("Read on"), style="btn main read-first", icon="down", marks="page:onward"
        )
        put = group("posed", card, key=f"posed {posed.id}")
        return read_on, put, panel._replace(label=str(posed.text))

    def _in_own_words(self) -> Group:
        how = Para(_("Say what you try, if you like. Then choose what to roll."), "small")
        return group("own-words lacquer", how, self._back(ELSE), key="own words")

    def _asking(self, hero: str) -> Group:
        inside = group(
            "whole inside",
            group("scrolls stack", ways_to_ask(self, self._offers, hero)),
            group("else", self._back(ASK), spark_button(self, hero)),
            data={"data-closes": ASK},
        )
        return self._panel(_("What do you want to know?"), "asking", inside)

    @action
    def go_on(self, way: Query) -> Notice | None:
        """Vote for a way on. The people are counted now, so nobody who has left holds it up."""
        present = voters(self.sitting) | {self.seat.id}
        previously = draft_recap(self.sitting.table) if self._is_paused else ""
        return self.submit(GoOn(way=way, present=len(present), previously=previously))

    @action
    def choose(self, hero: Query, approach: Query) -> Notice | None:
        """Take an approach that has no roll or, if it decides the scene, vote for it."""
        present = voters(self.sitting) | {self.seat.id}
        notice = self.submit(TryApproach(character=hero, approach=approach, present=len(present)))
        if offers_of(self.view).votes.get(self.seat.id) == approach:
            return Notice(_("That choice is for the whole group, so it goes to a vote."))
        return notice
