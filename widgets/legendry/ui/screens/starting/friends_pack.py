"""A pack that was opened on the first screen: its stories, with no secrets, and how to play."""

from collections.abc import Iterator

from legendry.rules.adventure.adventure import Blurb
from legendry.rules.registry import GAMES, cover_of
from legendry.ui.screens.doors import Doors
from legendry.ui.screens.starting.opened_pack import OpenedPack
from legendry.ui.screens.starting.pieces import bar, game_choice, question, tale_face
from legendry.ui.shared.blocks import Blocks, Button, Group, group
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.taps import Query, act, act_on_input, action
from legendry.words import _, shortened


class FriendsPackScreen(Screen):
    name = "friends-pack"

    def __init__(self, context: Context, doors: Doors, text: str) -> None:
        super().__init__(context)
        self._doors = doors
        self.game = GAMES[0]
        """The game for a story that suits both."""
        self.pack = OpenedPack(self, lambda table: doors.sit_at(table))
        self.tools = (self.pack,)
        self.pack.take(text, mistakes_and_all=True)

    def body(self) -> Blocks:
        if stories := self.pack.stories:
            heading = question(_("A story for you"), _("Nothing here gives its secrets away."))
            offers: Blocks = map(self._offer, stories, stories.values())
        elif self.pack.report():
            heading = question(
                _("This pack is not ready to play"), _("The workshop can show what it needs.")
            )
            offers = group("row", self._to_the_workshop(self.game)), self.pack.report()
        else:
            heading = question(
                _("This pack has no story"), _("Pick one, and the pack will come too.")
            )
            offers = group("row", Button(_("Pick a story"), act(self.run_it), "btn main"))
        return bar(_("A pack")), group("", group("a-step", heading, offers), tag="main")

    def _offer(self, key: str, story: Blurb) -> Group:
        return group(
            "gift",
            group("tale on-art", tale_face(story, self.pack.cover_of(story))),
            group("stack", self._ways_in(key, story)),
            tag="section",
            label=shortened(str(story.name)),
            key=key,
        )

    def _ways_in(self, key: str, story: Blurb) -> Iterator[Blocks]:
        game = story.game or self.game
        yield None if story.game else game_choice(game, act_on_input(self.play_with))
        if self.pack.suits_one(key):
            alone = act(self.pack.play_alone, story=key, game=game)
            yield Button(_("Play alone"), alone, "offer main", _("Legendry runs the game"))
        friends = _("You get a guide to it, and they get the heroes")
        yield Button(_("Run it for friends"), act(self.run_it, story=key), "offer", friends)
        yield self._to_the_workshop(game)

    def _to_the_workshop(self, game: str) -> Button:
        do = act(self.pack.open_in_the_workshop, game=game)
        return Button(_("Open in the workshop"), do, "offer", _("Read it all, and change it"))

    @action
    def play_with(self, game: Query) -> None:
        self.game = cover_of(game).id

    @action
    def run_it(self, story: Query = "") -> None:
        if not story:
            self._doors.run_for_friends(self.pack.text, 0, next(iter(self.pack.games), self.game))
            return
        game = self.pack.story(story).game or self.game
        self._doors.run_for_friends(self.pack.text, list(self.pack.stories).index(story), game)
