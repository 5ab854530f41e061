"""The story's lines as moments: things that happened, each of which can be read aloud alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from legendry.rules.game import Game
from legendry.rules.revisions import Revision, revision_of
from legendry.rules.state import View
from legendry.rules.telling import RollTold
from legendry.rules.world.clocks import ClockTicked
from legendry.table.keywords import words_of
from legendry.table.story.feed import Line
from legendry.table.story.recap.chatter import Ear
from legendry.table.story.recap.sentences import ended, is_ended, is_question, sentences_of, within
from legendry.table.story.recap.stakes import TURNING, Attempt, stakes_of
from legendry.table.story.revised import as_revised
from legendry.words import _, ngettext

LONGEST = 240
"""The most characters that are kept of one line."""
LAST_LINES, LONGEST_AT_THE_END = 3, 450
"""The last lines are kept more fully, since the next evening starts from them."""
STEM = 5
"""The number of letters by which words are compared, so that their endings matter less."""
DEEDS = ("narration", "npc", "roll")
"""The kinds of moment that move a story on."""
ENOUGH_DEEDS = 4
"""The number of deeds from which it can be told what the story is about."""
Kind = Literal["narration", "npc", "hero", "chorus", "roll", "bare roll", "setting", "change"]
WORTH: dict[Kind, float] = {
    "narration": 3,
    "npc": 3,
    "roll": 3,
    "setting": 3,
    "chorus": 1.5,
    "hero": 1,
    "bare roll": 0.3,
}


@dataclass(eq=False)
class Moment:
    """One line, or a roll together with the line that tells what came of it."""

    kind: Kind
    text: str
    words: list[str]
    """The words that people chose for it, as the search folds them."""
    worth: float
    lines: list[Line]
    scene: Line | None
    """The line that opened the scene in which it happened."""
    heroes: set[str]
    """The ids of those who spoke or rolled."""
    facing: str
    """The name of a roll's target, whom its player may have called only "him" or "them"."""
    decides: bool = False
    """True for an Oath, and for words that make, refuse or speak of a bargain."""

    @cached_property
    def stems(self) -> set[str]:
        """The words that may carry meaning. In the Latin alphabet, the short ones seldom do."""
        return {
            word.removesuffix("s")[:STEM]
            for word in self.words
            if len(word) > 3 or not word.isascii()
        }

    @property
    def is_said(self) -> bool:
        """Whether someone told it, as opposed to its being a change on the table."""
        return self.kind not in ("change", "setting")


def _tried(view: View, roll: RollTold, attempt: Attempt, ear: Ear) -> str:
    """An attempt and how it went, in the player's words and without the game's terms."""
    names, count = view.names(attempt.heroes), len(attempt.heroes)
    words = within([*sentences_of(attempt.words)], LONGEST // 2)
    aim = words.rstrip(".")
    if roll.tone and (attempt.is_aim or aim[:1].islower()) and ear.is_aim(aim):
        parts = {"names": names, "aim": aim[:1].lower() + aim[1:]}
        if roll.tone == "bad":
            return ngettext(
                "{names} tries to {aim}, but fails.",
                "{names} try to {aim}, but fail.",
                count,
                **parts,
            )
        if roll.tone == "good":
            return ngettext("{names} manages to {aim}.", "{names} manage to {aim}.", count, **parts)
        return ngettext(
            "{names} manages to {aim}, but at a cost.",
            "{names} manage to {aim}, but at a cost.",
            count,
            **parts,
        )
    results = {"good": _("It works."), "mixed": _("It works, at a cost."), "bad": _("It fails.")}
    return f"{_quoted(names, words)} {results.get(roll.tone, '')}".strip()


def _quoted(speaker: str, words: str) -> str:
    return _("{line}: {words}", line=speaker, words=_("“{words}”", words=ended(words)))


class Gatherer:
    """Turns the lines that the shared display was told into moments."""

    def __init__(self, game: Game, view: View, now: View, lines: Sequence[Line]) -> None:
        """`view` is the table as those lines left it, and `now` has the chronicle's revisions."""
        self._view, self._now, self._stakes = view, now, stakes_of(game.id)
        self._lines = [*_told(lines, now)]
        self.heroes = [hero.id for hero in game.characters(view)]
        typed = [one.told.text for one in self._lines if one.told.typed and one.told.text]
        self._marks_asides = any(one.told.form == "aside" for one in lines)
        self.ear = Ear(view, self.heroes, typed)

    def moments(self) -> list[Moment]:
        """The moments in order."""
        found: list[Moment] = []
        rolls: dict[int | None, Moment] = {}
        scene = arrival = None
        for line in self._lines:
            if line.told.form in ("scene", "chapter") and not line.event.opens_evening:
                scene = line
                arrival = line if line.told.form == "scene" and line.told.about else None
            if not (moment := self._moment(line, scene)):
                continue
            roll = rolls.get(line.entry.cause) or _just_rolled(found, moment)
            if roll and len(roll.lines) == 1 and moment.kind in ("narration", "npc"):
                self._join(roll, moment)
                continue
            if line.roll:
                rolls[line.entry.number] = moment
            found.append(moment)
        found = found if self._marks_asides else self._without_idle_remarks(found)
        there = (one for one in found if one.scene is arrival)
        if found and arrival and all(one.kind == "change" for one in there):
            # Play ended in a place where nothing was said, so its name is all there is to tell.
            name = ended(arrival.told.label)
            found.append(
                Moment("setting", name, [], WORTH["setting"], [arrival], arrival, set(), "")
            )
        return found

    def _without_idle_remarks(self, moments: list[Moment]) -> list[Moment]:
        """Leave out what heroes said that has no name or word in common with the story."""
        deeds = [one for one in moments if one.kind in DEEDS]
        if len(deeds) < ENOUGH_DEEDS:
            return moments
        stems = set().union(*(one.stems for one in deeds))
        return [
            one
            for one in moments
            if one.kind != "hero"
            or one.decides
            or self.ear.names_in(one.words)
            or len(one.stems & stems) > len(one.stems) / 3
        ]

    def _join(self, roll: Moment, outcome: Moment) -> None:
        """Add to a roll what came of it. That is enough alone if the roll has no words."""
        stands_alone = roll.kind == "bare roll" and self.ear.names_in(outcome.words)
        roll.text = outcome.text if stands_alone else f"{roll.text} {outcome.text}"
        roll.worth = max(outcome.worth, WORTH["roll"]) + (roll.kind == "roll")
        if roll.facing and roll.lines[0].roll and roll.lines[0].roll.tone == "mixed":
            roll.worth += 1  # What someone gives at a price is a bargain, which binds later play.
        roll.kind = "roll"
        roll.words += outcome.words
        roll.lines += outcome.lines

    def _moment(self, line: Line, scene: Line | None) -> Moment | None:
        has_run_out = isinstance(line.event, ClockTicked)
        worth = TURNING if has_run_out else self._stakes.worth(line.event, self._view)
        if worth == 0:
            return None
        heroes, facing, promise = {line.told.about}, "", ""
        if line.roll:
            kind, text, own = self._roll(line, line.roll)
            attempt = self._stakes.attempt(line.event)
            heroes = {line.roll.who, *(attempt.heroes if attempt else ())}
            if (
                own
                and attempt
                and attempt.target not in self.heroes
                and self._view.has(attempt.target)
            ):
                facing = self._view.name(attempt.target)
        elif line.told.form == "note" and (worth or not line.told.typed):
            if not worth:
                return None
            promise = self._stakes.promise(line.event, self._view)
            text = revision_of(self._now, line.key).wording or promise or line.told.text
            kind, text = "change", within([*sentences_of(text)] or [""], LONGEST)
            own = text
        elif said := self._said(line):
            kind, text, own = said
        else:
            return None
        is_speech = kind in ("npc", "hero")
        decides = self.ear.decides(own) if is_speech else bool(promise)
        worth = worth or (TURNING if decides else WORTH[kind])
        if is_speech and any(map(is_question, sentences_of(own))):
            worth -= 0.75  # A question tells less than its answer.
        return Moment(
            kind, ended(text), words_of(own), worth, [line], scene, heroes, facing, decides
        )

    def _roll(self, line: Line, roll: RollTold) -> tuple[Kind, str, str]:
        if revision_of(self._now, line.key).wording:
            return "roll", roll.prose, roll.prose
        attempt = self._stakes.attempt(line.event)
        if attempt is None:
            return "roll", roll.prose, roll.what
        # The words said with a roll may have been corrected or revised, so the line's are taken.
        if not (attempt.is_aim and attempt.words):
            attempt = attempt._replace(words=roll.words, is_aim=False)
        if not any(sentences_of(attempt.words)):
            return "bare roll", roll.prose, ""
        return "roll", _tried(self._view, roll, attempt, self.ear), attempt.words

    def _said(self, line: Line) -> tuple[Kind, str, str] | None:
        """A line's kind, its wording, and the part of that which people chose."""
        told = line.told
        kind = self._kind_of(line)
        in_a_role = kind not in ("narration", "hero") or (
            told.form != "speech" and bool(told.question)
        )
        sentences = self.ear.story_in(told.text, typed=told.typed, in_a_role=in_a_role)
        if kind in ("narration", "setting"):
            while sentences and is_question(sentences[-1]):  # Such as "What do you do?"
                sentences.pop()
        if not (kind and sentences):
            return None
        is_last = line in self._lines[-LAST_LINES:]
        words = within(sentences, LONGEST_AT_THE_END if is_last else LONGEST)
        if kind not in ("narration", "setting") or told.form == "handout":
            return kind, _quoted(told.label, words), words
        if told.form == "answer" and told.about and not self.ear.names_in(words_of(words)):
            if is_ended(told.question):
                return kind, f"{told.question} {words}", words
            return kind, _("{line}: {words}", line=told.question, words=words), words
        return kind, words, words

    def _kind_of(self, line: Line) -> Kind | None:
        match line.told.form:
            case "narration" | "answer" | "note" | "handout":
                return "narration"
            case "scene":
                return "setting"
            case "chorus":
                return "chorus"
            case "speech" if line.told.about:  # A seat that speaks as nobody is out of character.
                return "hero" if line.told.about in self.heroes else "npc"
        return None


def _just_rolled(found: Sequence[Moment], moment: Moment) -> Moment | None:
    """The roll that a moment comes straight after. Narration may come after a remark or two."""
    between = ("change", "hero") if moment.kind == "narration" else ("change",)
    last = next((one for one in reversed(found[-3:]) if one.kind not in between), None)
    return last if last and last.lines[0].roll and last.scene is moment.scene else None


def _told(lines: Iterable[Line], now: View) -> Iterator[Line]:
    """The story as revised, and each clock's running out, which the rules tell."""
    is_revised = bool(now.all(Revision))
    for line in lines:
        if isinstance(line.event, ClockTicked):
            if line.event.clock.progress >= line.event.clock.steps:
                yield line
        elif line.is_story and not line.told.whisper:
            yield from as_revised([line], now) if is_revised else [line]
