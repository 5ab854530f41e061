"""Looking a rule up without leaving the game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from legendry.rules.lookup.answers import Answer, answers
from legendry.rules.lookup.details import details
from legendry.rules.lookup.help import HelpAnswer, help_topics
from legendry.rules.lookup.search import action_for
from legendry.rules.rulebook import RuleEntry, Topic
from legendry.rules.shelf import Passage, shelf
from legendry.rules.table_settings import setting_of
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Heading,
    Para,
    group,
    label,
    row,
    small,
)
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, act_elsewhere, act_on_input, action
from legendry.words import Typed, _, ngettext

MOST_RESULTS = 8


class RulesDrawer(TableScreen):
    """The table's rules by topic, or the answers to a question about them or about Legendry."""

    name = "rules"
    remembered: ClassVar[dict[str, object]] = {"question": Typed}
    question = ""

    def _passages(self) -> list[Passage]:
        packed = [passage for thing in shelf(self.view) for passage in thing.item.passages()]
        names = {str(passage.name) for passage in packed}
        own = (one for one in self.sitting.game.in_play(self.view) if str(one.name) not in names)
        return [*packed, *own]

    def body(self) -> Blocks:
        hint = _("Ask in your own words: can my character die?")
        box = Field(
            _("Search the rules"),
            "question",
            self.question,
            hint,
            "search",
            act_on_input(self.look_up),
            style="bare big",
            marks="eager",
        )
        return box, self._answers() if self.question.strip() else self._topics()

    def _answers(self) -> Iterator[Blocks]:
        found = answers(self.sitting.game, self.question, self._passages())[:MOST_RESULTS]
        count = ngettext("{count} answer.", "{count} answers, the closest first.", len(found))
        nothing = _(
            "There is no answer to that here. Ask about this game's rules or about using Legendry,"
            " try other words, or browse by topic."
        )
        said = group("", small(count if found else nothing), data={"aria-live": "polite"})
        yield group("split", said, Button(_("All topics"), act(self.look_up, question=""), "more"))
        yield self._action() if found and not isinstance(found[0], HelpAnswer) else None
        yield (self._answer(one, place) for place, one in enumerate(found))

    def _answer(self, one: Answer, place: int) -> Group:
        if isinstance(one, HelpAnswer):
            return self._help(one, first=not place)
        if isinstance(one, Passage):
            return self._passage(one, place)
        return self._entry(one, first=not place)

    def _action(self) -> Blocks:
        """For a described action, a button for the move or the Ability that fits."""
        plays = any(self.seat.plays(one.id) for one in self.sitting.game.characters(self.view))
        entry = action_for(self.sitting.game, self.question) if plays else None
        if entry is None:
            return None
        text = _("That sounds like {name}: get ready to roll it", name=self.rules.name(entry))
        return row(Button(text, act_elsewhere(Navigation.roll_with, entry=entry), "btn main"))

    def _topics(self) -> Iterator[Blocks]:
        yield small(_("Or browse by topic."))
        for topic in self.rules.topics:
            yield self.fold(self.say(topic.name), topic.id, partial(self._topic, topic), "card")
        yield self.fold(_("About Legendry"), "about legendry", self._all_help, "card")
        names = [str(thing.item.name) for thing in shelf(self.view)]
        packs = (Button(name, act(self.look_up, question=name), "more") for name in names)
        yield group("card stack", label(_("Your packs")), row(packs)) if names else None

    def _topic(self, topic: Topic[RuleEntry]) -> Blocks:
        own = [one for one in topic.entries if one.standing == "game rule" or not one.related]
        return Para(self.say(topic.text), "soft"), map(self._entry, own)

    def _all_help(self) -> Iterator[Blocks]:
        for topic in help_topics():
            here = (one for one in topic.answers if one.game in ("", self.sitting.game.id))
            yield label(str(topic.name)), (self._help(one, note=False) for one in here)

    def _text(self, entry: RuleEntry) -> Iterator[Blocks]:
        more = details(self.rules, entry)
        yield Para(f"{self.say(entry.text)} {more.stat}".strip())
        yield (Para(text, label=self.rules.name(result)) for result, text in more.outcomes.items())
        items = more.items
        if entry.standing == "house rule" and entry.choices:
            chosen = setting_of(self.view, entry)
            here = _("{setting} (at this table)", setting=self.say(chosen.text))
            items = [here, *(self.say(one.text) for one in entry.choices if one != chosen)]
        yield parts.bullets(items)

    def _entry(self, entry: RuleEntry, first: bool = False) -> Group:
        def contents() -> Iterator[Blocks]:
            yield self._text(entry)
            for ours in self.rules.rulings_on(entry.id):
                yield group(
                    "ruling stack", small(f"{ours.whose} · {self.say(ours.name)}"), self._text(ours)
                )
            names = map(self.rules.name, entry.related)
            others = [Button(name, act(self.look_up, question=name), "more") for name in names]
            yield row(small(_("See also")), others) if others else None

        return self._found(entry.id, self.say(entry.name), entry.whose, contents, first)

    def _help(self, answer: HelpAnswer, first: bool = False, note: bool = True) -> Group:
        whose = _("About Legendry") if note else ""
        return self._found(
            answer.id, str(answer.question), whose, lambda: Para(str(answer.text)), first
        )

    def _found(
        self, id: str, name: str, whose: str, contents: Callable[[], Blocks], first: bool
    ) -> Group:
        """The first answer as an open card, or any other as a fold."""
        data = {"data-entry": id}
        if first:
            return group(
                "card stack best", Heading(name), small(whose), contents(), data=data, key=id
            )
        toggle = Button(name, style="more", note=whose)
        return group("found", self.fold(toggle, f"entry {id}", contents), data=data, key=id)

    def _passage(self, passage: Passage, place: int) -> Group:
        def contents() -> Blocks:
            lists = (
                Para(" · ".join(map(str, texts)), label=title) for title, texts in passage.lists
            )
            return Para(self.say(passage.text), "typed") if passage.text else None, lists

        source = (
            _("{name}, at this table", name=passage.source)
            if passage.source
            else _("At this table")
        )
        if not place:
            return group("card stack best", Heading(str(passage.name)), small(source), contents())
        return group(
            "found",
            self.fold(
                Button(str(passage.name), style="more", note=source), f"passage {place}", contents
            ),
        )

    @action
    def look_up(self, question: Typed) -> None:
        self.question, self.opened = question, []
