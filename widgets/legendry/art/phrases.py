"""Divides a name or a description into phrases, at its small words and its punctuation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from legendry.art.clues import Clue, Term, terms_of
from legendry.art.kit import Kind, kit_of
from legendry.art.reading import Word
from legendry.art.vocabularies import Vocabulary

_STOPS = frozenset(".;!?\n")
PAUSES = frozenset(",:(—–")


@dataclass
class Phrase:
    opener: str = ""
    """The link, stop or other small word that comes before it."""
    article: str = ""
    opening: bool = True
    """Whether it may say what the thing is, and not only what it has or does."""
    terms: list[Term] = field(default_factory=list)
    opener_clues: Sequence[Clue] = ()


class Reading:
    """A name or a description, read in one language."""

    def __init__(
        self, kind: Kind, language: Vocabulary, words: Sequence[Word], *, is_name: bool
    ) -> None:
        self.kind, self.words, self.is_name = kind, words, is_name
        self.language, self.grammar = language, language.grammar
        self.head_first = language.plurals.word == "first"
        self._main_part = kit_of(kind).main_part
        self.phrases, self._paused = [Phrase()], False
        for term in terms_of(kind, language, words):
            self._add(term)

    def _add(self, term: Term) -> None:
        grammar, last, text = self.grammar, self.phrases[-1], term.word.text
        # "The queen's food taster, a mild little man" says twice what he is.
        restates, self._paused = self._paused and bool(last.article), text in PAUSES
        if (last.terms and last.terms[-1].word.joined) or (term.word.joined and not last.opener):
            last.terms.append(term)
        elif text in grammar.pronouns and term.word.owns and not last.terms:  # "It's a cave"
            last.terms.append(term)
            self.phrases.append(Phrase(text, opening=last.opening))
        elif text in grammar.articles and not last.terms:
            last.article = text
        elif text in grammar.articles or text in grammar.possessives:
            # A name goes on, as in "Marta the baker". A description moves on, as in "Keeps a dog".
            article = text if text in grammar.articles else ""
            self.phrases.append(
                Phrase(text, article, last.opening and (self.is_name or restates), [], term.clues)
            )
        elif text in PAUSES:
            if self.is_name or self.nouns(last):  # Any other pause only divides adjectives.
                self.phrases.append(Phrase(text, opening=last.opening))
        elif text in grammar.being and (last.terms or not last.article):
            self.phrases.append(Phrase(text, opening=last.opening))
        elif text == "." and last.terms and last.terms[-1].word.text in grammar.abbreviations:
            return
        elif text in grammar.links or text in _STOPS:
            abbreviated = self.is_name and text == "."
            self.phrases.append(Phrase(text, opening=last.opening and abbreviated))
        else:
            last.terms.append(term)

    def nouns(self, phrase: Phrase) -> dict[int, Clue]:
        """The terms that could be a phrase's head, by their places in it."""
        found: dict[int, Clue] = {}
        for at, term in enumerate(phrase.terms):
            for clue in () if term.word.owns or term.word.joined else term.clues:
                heard = not clue.only_in_names or self.is_name or phrase.article
                if heard and not clue.sign and (clue.part == self._main_part or clue.human):
                    found.setdefault(at, clue)
        return found

    def head_word(self, phrase: Phrase) -> str:
        """The word that stands where a phrase's head does, whether or not the kit knows it."""
        words = [term.word.text for term in phrase.terms]
        words = [word for word in words if word not in self.grammar.before_head]
        return words[0 if self.head_first else -1] if words else ""

    def is_verb(self, term: Term) -> bool:
        text, grammar = term.word.text, self.grammar
        if term.word.owns or text in grammar.before_head or text.endswith(grammar.not_verb_endings):
            return False
        return text in grammar.verbs or text.endswith(grammar.verb_endings)

    def starts_with_verb(self, phrase: Phrase) -> bool:
        """Whether it says what someone does, as "Herds goats" does."""
        if self.is_name or phrase.article or not phrase.terms or 0 in self.nouns(phrase):
            return False
        first, *rest = phrase.terms
        return self.is_verb(first) or (bool(rest) and first.word.text in self.grammar.pronouns)

    def clues(self, subject: str) -> list[Clue]:
        """The clues to a subject's lesser parts, those of the opening phrases first."""
        first: list[Clue] = []
        rest: list[Clue] = []
        for phrase in self.phrases:
            rest += phrase.opener_clues
            is_subject = phrase.opening and not self.starts_with_verb(phrase)
            owned_from = max(
                (at + 1 for at, one in enumerate(phrase.terms) if one.word.owns), default=0
            )
            owner = phrase.terms[:owned_from]
            for term in phrase.terms[:: -1 if is_subject and not self.head_first else 1]:
                if any(one.part == "form" and one.id != subject for one in term.clues):
                    continue  # A goose is white, but a goose girl is not.
                for clue in (one for one in term.clues if one.part != self._main_part):
                    # Whoever owns the subject is not the subject: "Queen Maud's champion".
                    if is_subject and term not in owner and not (clue.cue.subject and clue.plural):
                        first.append(clue)
                    elif not clue.cue.subject:
                        rest.append(clue)
        return first + rest

    def mentioned(self) -> Iterator[Clue]:
        """Every subject that is named or has a sign, wherever in the text that is."""
        for term in (term for phrase in self.phrases for term in phrase.terms):
            for clue in term.clues:
                if clue.part == self._main_part and (self.is_name or not clue.only_in_names):
                    yield clue
