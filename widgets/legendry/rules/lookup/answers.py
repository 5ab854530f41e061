"""What the rules drawer shows for a question: rules, a pack's passages and help, or nothing."""

from collections.abc import Sequence

from legendry.rules.game import Game
from legendry.rules.lookup.confidence import subjects_of, sure_hits
from legendry.rules.lookup.help import HelpAnswer, help_answers
from legendry.rules.lookup.ranking import TUNING
from legendry.rules.lookup.search import PASSAGE_BOOST, index_of_passages
from legendry.rules.lookup.shipped import help_index, index_of
from legendry.rules.rulebook import RuleEntry
from legendry.rules.shelf import Passage
from legendry.words import language_spoken

Answer = RuleEntry | Passage | HelpAnswer


def _help(game: Game, question: str) -> list[tuple[float, HelpAnswer]]:
    index = help_index(language_spoken())
    hits = sure_hits(index, subjects_of(language_spoken()), question)
    found = ((TUNING.for_help * hit.score, help_answers()[index.ids[hit.place]]) for hit in hits)
    return [(score, answer) for score, answer in found if answer.game in ("", game.id)]


def answers(game: Game, question: str, passages: Sequence[Passage] = ()) -> list[Answer]:
    """The answers in the language being spoken, best first. Another subject gets none."""
    language = language_spoken()
    index, subjects = index_of(game, language), subjects_of(language)
    found: list[tuple[float, Answer]] = [
        (hit.score, game.rules[index.ids[hit.place]])
        for hit in sure_hits(index, subjects, question)
    ]
    if passages:
        packed = index_of_passages(game, language, tuple(passages))
        hits = sure_hits(packed, subjects, question)
        found += [(PASSAGE_BOOST * hit.score, passages[hit.place]) for hit in hits]
    best, helping = max((score for score, _one in found), default=0), _help(game, question)
    # Help that does not beat every rule waits behind the first few, so that they keep their places.
    ahead = [one for score, one in helping if score > best][: TUNING.most_help]
    behind = [
        one for score, one in helping[: TUNING.most_help] if TUNING.tail * best <= score <= best
    ]
    rules = [one for _score, one in sorted(found, key=lambda pair: -pair[0])]
    return [*ahead, *rules[: TUNING.kept_places], *behind, *rules[TUNING.kept_places :]]
