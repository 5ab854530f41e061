"""The first step: a story from the shelf, from a friend's pack, or from three answers."""

from collections.abc import Callable, Iterator
from functools import partial
from random import randrange
from typing import ClassVar, Literal
from zlib import crc32

from legendry.rules.adventure.adventure import Blurb
from legendry.rules.adventure.shelf import on_the_shelf, our_story, stories_for, suits_one
from legendry.rules.commands import Command
from legendry.rules.game import Game
from legendry.rules.inventing.ideas import IDEAS, Answers, idea, with_another_idea
from legendry.rules.inventing.inventing import INVENTED, invent
from legendry.rules.refusal import need
from legendry.rules.registry import GAMES, cover_of
from legendry.table import Table
from legendry.ui.screens.starting.opened_pack import OpenedPack
from legendry.ui.screens.starting.pieces import (
    LEADS,
    game_choice,
    pictured_by_its_place,
    question,
    tale,
    tick,
)
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Para,
    Select,
    group,
    row,
)
from legendry.ui.shared.navigation import Writing
from legendry.ui.shared.packs import nothing_loaded
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.taps import Notice, Query, act, act_elsewhere, act_on_input, action
from legendry.words import Typed, _

Question = Literal["where", "wrong", "who"]


class StoryStep(Screen):
    name = "story-step"
    remembered: ClassVar[dict[str, object]] = {
        "chosen": Query,
        "own_game": Literal[GAMES],
        "answers": tuple[Typed, Typed, Typed],
    }

    def __init__(self, context: Context, game: str, sit_at: Callable[[Table], None]) -> None:
        super().__init__(context)
        self._sit_at = sit_at
        self.chosen = ""
        """The key of a card, or `INVENTED`. It is empty while a table keeps the story it has."""
        self._first_game = game
        """The game whose stories lead the shelf."""
        self.own_game = game
        """The game for an invented story, or for a pack's story that suits both."""
        self.answers: tuple[str, str, str] = Answers()
        self.pack = OpenedPack(self, sit_at)
        self.tools = (self.pack,)
        self._at_the_questions = False
        self._idea = randrange(IDEAS)

    def choose_from_the_shelf(self, story: str) -> None:
        """If the game has no such story, its first is chosen."""
        ids = [one.id for one in stories_for(self.own_game)]
        self.chosen = story if story in ids else ids[0]

    def _cards(self) -> dict[str, Blurb]:
        ours = sorted(on_the_shelf(), key=lambda story: story.game != self._first_game)
        return {**self.pack.stories, **{story.id: story for story in ours}}

    @property
    def game(self) -> str:
        """The game that the chosen story is played with."""
        story = self._cards().get(self.chosen)
        return (story and story.game) or self.own_game

    @property
    def choice(self) -> int:
        """A checksum of all that the table would be set up from, or 0 if no story is chosen."""
        if self.chosen not in (INVENTED, *self._cards()):
            return 0
        answers = self.answers if self.chosen == INVENTED else ()
        return crc32(repr((self.chosen, self.game, self.pack.checksum, *answers)).encode())

    def commands(self, game: Game) -> list[Command]:
        """What gives an empty table the chosen story, and the pack if one was opened."""
        if self.chosen in self.pack.stories:
            return self.pack.commands(game, self.chosen)
        if self.chosen == INVENTED:
            story = game.take_story(
                adventure=pictured_by_its_place(invent(Answers(*self.answers), self._idea))
            )
        else:
            need(self.chosen in self._cards(), _("Open the pack again, or pick another story."))
            story = game.take_story(story=self.chosen)
        return [story, *self.pack.beside_another_story(game)]

    def body(self) -> Blocks:
        jump = Button(_("Invent your own"), act(self.to_the_questions), "more to-the-questions")
        return (
            question(
                _("What story shall we tell?"),
                _("Take one from the shelf. There is nothing to read first."),
                group(
                    "row",
                    jump,
                    self.pack.button(_("Open a pack from a friend"), act_on_input(self.open_pack)),
                ),
                leads=not self._at_the_questions,
            ),
            self.pack.report(),
            group(
                "tales",
                (self._card(key, story) for key, story in self._cards().items()),
                label=_("Stories"),
                key="tales",
            ),
            Para(_("or"), "or"),
            self._inventing(),
        )

    def _card(self, key: str, story: Blurb) -> Group:
        chosen = key == self.chosen
        return group(
            "shelved",
            tale(story, act(self.choose, story=key), chosen, self.pack.cover_of(story)),
            self._game_choice() if chosen and not story.game else None,
            row(self._other_ways(key, story)) if chosen else None,
            key=key,
        )

    def _other_ways(self, key: str, story: Blurb) -> Iterator[Button]:
        """What else can be done with the chosen story, besides taking the next step."""
        if key in self.pack.stories:
            alone = act(self.pack.play_alone, story=key, game=self.game)
            suits, copy = (
                self.pack.suits_one(key),
                act(self.pack.open_in_the_workshop, game=self.game),
            )
        else:
            alone = act(self.play_ours_alone, story=key)
            suits, copy = suits_one(story), act_elsewhere(Writing.copy_story, story=key)
        if suits:
            yield Button(_("Play alone"), alone, about=str(story.name))
        yield Button(_("Copy and change"), copy, icon="quill", about=str(story.name))

    def _game_choice(self) -> Select:
        return game_choice(self.own_game, act_on_input(self.play_with))

    def _inventing(self) -> Group:
        chosen = self.chosen == INVENTED
        asked: dict[Question, str] = {
            "where": _("Where do we begin?"),
            "wrong": _("What is wrong there?"),
            "who": _("Who wants what?"),
        }
        boxes = (
            Field(
                asks,
                "text",
                answer,
                example,
                "long",
                act_on_input(partial(self.answer, to=to)),
                marks="eager",
            )
            for (to, asks), answer, example in zip(
                asked.items(), self.answers, idea(0), strict=True
            )
        )
        head = Button(
            _("Invent your own"),
            act(self.choose, story=INVENTED),
            "invent-head",
            _("A line for each is plenty."),
            pressed=chosen,
            icon="quill",
        )
        another = Button(_("Give me an idea"), act(self.give_an_idea), icon="test", marks="repeats")
        return group(
            f"invent card{' picked' * chosen}",
            head,
            boxes,
            another,
            self._game_choice(),
            tick() if chosen else None,
            key="invent",
            data=LEADS if self._at_the_questions else None,
        )

    @action
    def choose(self, story: Query) -> None:
        need(story in (INVENTED, *self._cards()), _("Open the pack again, or pick another story."))
        self.chosen = story

    @action
    def open_pack(self, upload: Query) -> Notice:
        return self.take_pack(self.pack.text_in(upload))

    def take_pack(self, text: str, story: int = 0) -> Notice:
        """Read a pack, and choose the story that has that place in it."""
        if problems := self.pack.take(text):
            return nothing_loaded(problems)
        if not self.pack.stories:
            return Notice(
                _("The pack is open. It has no story, so pick one, and the pack will come too.")
            )
        self.chosen = list(self.pack.stories)[story]
        return Notice(_("The pack is open, and its story is chosen."))

    @action
    def play_ours_alone(self, story: Query) -> None:
        folder = self.context.visit.venue.folder
        self._sit_at(Table.play_alone(our_story(story).game, story=story, data_dir=folder))

    @action
    def to_the_questions(self) -> None:
        self.chosen, self._at_the_questions = INVENTED, True

    @action
    def play_with(self, game: Query) -> None:
        self.own_game = cover_of(game).id
        story = self._cards().get(self.chosen)
        if story is None or story.game:
            self.chosen = INVENTED

    @action
    def answer(self, to: Question, text: Typed) -> None:
        self.answers, self.chosen = Answers(*self.answers)._replace(**{to: text}), INVENTED

    @action
    def give_an_idea(self) -> Notice | None:
        before, self.chosen = self.answers, INVENTED
        self._idea += 1
        self.answers = with_another_idea(Answers(*before), self._idea)
        if self.answers == before:
            return Notice(_("Your own words stay. Empty a box to get an idea for it."))
        self.context.news += self.answers
        return None
