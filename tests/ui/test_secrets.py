"""Markers are planted in every kind of secret, and all that each seat is sent is searched."""

import json
import re
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from legendry import Refusal, Table
from legendry.chronicle import as_html
from legendry.rules.overrides import Override
from legendry.rules.registry import GAMES
from legendry.rules.state import GM
from legendry.rules.talk import Correct, Say
from legendry.rules.world.cast import CastMember
from legendry.rules.world.handouts import Handout, ShowHandout, WriteHandout
from legendry.table import Undo
from legendry.table.story.previously import draft_recap
from tests.support.fuzzing import Fuzzer
from tests.support.screen import seated
from tests.support.touring import TABS, looked_over

MARKER = re.compile(r"marker\d+x")


class Planter:
    """Does secret things as the MC and one player. `cleared` are markers shown on purpose."""

    def __init__(self, table, random):
        self.table, self.random, self._numbers = table, random, count()
        self.confidant, *self.others = [one.id for one in table.seats if one.characters]
        self.planted, self.cleared = set(), set()

    def marker(self):
        self.planted.add(marker := f"marker{next(self._numbers)}x")
        return marker

    def _do(self, command, seat="host"):
        return self.table.submit(seat, command)

    def _pick(self, kind, fits):
        return self.random.choice(
            [one for one in self.table.state if isinstance(one, kind) and fits(one)]
        )

    def hidden_people(self):
        text = f"{self.marker()}: {self.marker()} / {self.marker()}"
        self._do(self.table.game.add_listed(text=text))

    def draft(self):
        hidden = self._pick(CastMember, lambda one: one.hidden)
        self._do(
            Override(
                thing=hidden.id, field=self.random.choice(["name", "about"]), value=self.marker()
            )
        )
        if self.random.random() < 0.4:
            self._do(Undo())

    def hidden_tag(self):
        if place_tag := self.table.game.commands.get("PlaceTag"):
            self._do(
                place_tag(
                    bearer=self._pick(CastMember, lambda one: one.hidden).id, text=self.marker()
                )
            )
            if self.random.random() < 0.7:
                tag = self.table.history.entries[-1].events[0].tag
                self._do(self.table.game.commands["ClearTag"](tag=tag.id))

    def secret(self):
        self._do(
            Override(thing=self._pick(CastMember, bool).id, field="notes", value=self.marker())
        )

    def scheme(self):
        commands = self.table.game.commands
        if "HatchPlot" in commands:
            self._do(commands["HatchPlot"](name=self.marker(), notes=self.marker()))
        else:
            self._do(commands["WritePart"](kind="prompt", name=self.marker(), about=self.marker()))
            self._do(Override(thing="legend", field="secrets", value=self.marker()))

    def whisper(self):
        seat, to = self.random.choice([(self.confidant, GM), ("host", self.confidant)])
        line = self._do(Say(text=self.marker(), whisper_to=to), seat)
        if self.random.random() < 0.4:
            self._do(Correct(line=line.number, text=self.marker()), seat)

    def handout(self):
        self._do(WriteHandout(name=self.marker(), text=self.marker()))
        unshown = self._pick(Handout, lambda one: not one.shown_to)
        self._do(Override(thing=unshown.id, field="text", value=self.marker()))
        if self.random.random() < 0.5:
            self._do(ShowHandout(handout=unshown.id, to=self.confidant))

    def notes(self):
        self.table.write_note("host", "secret", self.marker())
        self.table.write_note(self.confidant, "private", self.marker())

    def reveal(self):
        """What it says of itself as it now stands is no longer secret."""
        if self.random.random() < 0.3:
            handout = self._pick(Handout, bool)
            self._do(ShowHandout(handout=handout.id))
        else:
            hidden = self._pick(CastMember, lambda one: one.hidden and one.speaks)
            self._do(Say(text="Here I am", speaker=hidden.id, anyway=True))

    def play(self):
        """The players go on in their own way."""
        fuzzer = Fuzzer(self.table, self.random)
        for _ in range(3):
            seat = self.random.choice(self.others)
            command = fuzzer.command(self.random.choice(list(self.table.game.commands.values())))
            with suppress(Refusal):
                command and self._do(command, seat)

    def step(self):
        steps = [
            self.hidden_people,
            self.draft,
            self.draft,
            self.hidden_tag,
            self.secret,
            self.scheme,
        ]
        steps += [self.whisper, self.handout, self.notes, self.reveal, self.reveal, self.play]
        with suppress(
            IndexError, Refusal
        ):  # There was nothing to pick, or it would change nothing.
            self.random.choice(steps)()
        shown = (thing for thing in self.table.view("display"))
        self.cleared |= set(MARKER.findall(" ".join(thing.model_dump_json() for thing in shown)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_no_marker_reaches_a_seat_that_may_not_see_it(game, seed):
    table = Table.quick_start(game, seed=seed)
    planter = Planter(table, Random(seed))
    player, shared, display = (
        seated(table, seat) for seat in (planter.others[0], "host", "display")
    )
    running = seated(table).do(str(table.game.cover.gm))
    for step in range(60):
        planter.step()
        for screen in (player, shared):
            screen.tap("show_tab", {"tab": TABS[step % len(TABS)]}, screen="table")
            screen.tap("search", {"query": "marker" * (step % 2)}, screen="cast")
        display.text(), running.text()
    for screen in (player, shared):
        screen.tap("search", {"query": ""}, screen="cast")
        list(looked_over(screen, ("story", "cast", "history", "chronicle")))

    drafts = [draft_recap(table), *as_html(table, "host"), *as_html(table, planter.others[0])]
    for sent in (player.sent, shared.sent, display.sent, drafts):
        assert set(MARKER.findall(json.dumps(sent))) - planter.cleared == set()
    assert len(set(MARKER.findall(json.dumps(running.sent))) - planter.cleared) > 5
    assert planter.cleared & set(MARKER.findall(json.dumps(player.sent)))
    assert len(planter.cleared) < len(planter.planted) / 2


def test_a_search_reveals_nothing_hidden_even_by_its_count():
    tables = [Table.quick_start("elements", seed=1) for _ in range(2)]
    tables[0].submit("host", tables[0].game.add_listed(text="\n".join(["Captain Zed: tall"] * 30)))
    tables[0].submit("host", Say(text="The captain lies", whisper_to="seat-pc-tam"))
    first, second = (
        seated(table, "Suyin").do("Cast", "Search the campaign", query="captain")
        for table in tables
    )
    assert "Captain Ren" in first.text(".shelves")
    assert first.text(".shelves") == second.text(".shelves")


def test_a_secret_action_sends_a_player_nothing_at_all():
    table = Table.quick_start("elements")
    player = seated(table, "Tam")
    table.submit("host", table.game.commands["HatchPlot"](name="A coup"))
    table.submit("seat-pc-suyin", Say(text="Psst", whisper_to=GM))
    player.text()
    assert len(player.sent) == 1
