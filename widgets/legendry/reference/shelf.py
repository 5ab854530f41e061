"""The page that shows the shelf. Its template is given only what a story's cover may say."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from legendry.reference.contents import Contents, url
from legendry.reference.launch import Repository
from legendry.reference.pages import render
from legendry.reference.playing import PlayLinks
from legendry.rules.adventure.adventure import Blurb
from legendry.rules.adventure.shelf import our_story, stories_for, suits_one

PAGE = "stories.md"


class Shown(NamedTuple):
    story: Blurb
    endings: int
    alone: str
    with_friends: str
    """The links that start it. Each is empty if this site has nowhere to play it that way."""


def shelf_page(games: Sequence[Contents], repository: Repository | None, with_play: bool) -> str:
    play = PlayLinks(PAGE).to if with_play else None
    start = play or (repository.launch if repository else None)

    def shown(story: Blurb) -> Shown:
        return Shown(
            story,
            endings=len(our_story(story.id).endings),
            alone=play(alone=story.game, story=story.id) if play and suits_one(story) else "",
            with_friends=start(start=story.game, story=story.id) if start else "",
        )

    shelves = [(one.game.cover, [*map(shown, stories_for(one.game.id))]) for one in games]
    return render(PAGE, shelves=shelves, url=partial(url, PAGE), can_start=bool(start))
