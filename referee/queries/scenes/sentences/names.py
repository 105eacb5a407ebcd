"""Who plays whom, as in "I'm Zot", "Dave (Gog)" or "Sam, who is playing Eve"."""

from collections.abc import Sequence

from referee import limits
from referee.cards.roster import characters
from referee.queries.scenes.sentences.lexicon import Sense
from referee.queries.scenes.sentences.terms import Term
from referee.rules.search.index import the_index

_SHORTEST = 4
_NAMES_THAT_ARE_WORDS = ("will", "mark", "rob", "nick", "may", "rich", "chuck")


class Introductions:
    """`terms` has each introduction as the one character, who also takes the place of their player's name."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.characters: dict[str, str] = {}
        """By what the question calls their player. The asker is `i`."""
        self.terms: list[Term] = []
        for at, term in enumerate(terms):
            if term.kind == "unknown" and _acts_as_a_name(term, terms[at - 1], terms[at + 1]):
                term.kind, term.value = _character_or_name(_key(term))
        for at, term in enumerate(terms):
            if term.kind == "character" and not term.read:
                self._introduce(term, terms[at + 1 :])
            if not term.read:
                self.terms.append(term)
        self._use_the_names()

    def _introduce(self, character: Term, ahead: Sequence[Term]) -> None:
        between = self._words_leading_up()
        player = self.terms[-len(between) - 1]
        is_said = any(one.kind != "link" or one.value == "(" for one in between) or player.has_apostrophe_s
        says_as = any(one.text in ("as", "playing") for one in between)
        if is_said and _may_be_a_player(player) and not (between and between[0].text == "our"):
            self._note(player, character, len(between) + 1, ahead)
        elif _is_set_off(ahead) and _may_be_a_player(ahead[1]) and ahead[1].kind != "character":
            self.characters[_key(ahead[1])] = character.value
            ahead[0].read = ahead[1].read = ahead[2].read = True
        elif says_as or any(one.kind == "subject" for one in between):
            if latest := self._latest_stranger(or_asker=says_as):
                self._note(latest, character, len(between), ahead)
        elif ahead[0].text == "here":
            self.characters["i"] = character.value

    def _words_leading_up(self) -> list[Term]:
        count = 0
        while _leads_up(self.terms[-count - 1]):
            count += 1
        return self.terms[len(self.terms) - count :]

    def _latest_stranger(self, or_asker: bool) -> Term | None:
        strangers = [one for one in self.terms if one.kind == "name" or one.is_a("person", "someone")]
        free = [one for one in strangers if _key(one) not in self.characters]
        is_the_askers = or_asker and "i" not in self.characters
        return free[-1] if free else Term("subject", "i", "i") if is_the_askers else None

    def _note(self, player: Term, character: Term, spent: int, ahead: Sequence[Term]) -> None:
        self.characters[_key(player)] = character.value
        gone = self.terms[len(self.terms) - spent :]
        del self.terms[len(self.terms) - spent :]
        if gone and gone[0].kind == "link":
            self.terms.append(gone[0])
        elif any(one.value == "(" for one in gone):
            self._keep_what_else_is_in_brackets(ahead)
        if any(one.value == "who" for one in gone) and ahead[0].value == "and" and not ahead[1].is_person:
            # What follows "who is Zot and" is still about Zot.
            ahead[0].kind, ahead[0].value = "question", "who"
        is_a_sentence = all(one.kind not in ("link", "question") for one in gone[1:]) and len(gone) > 1
        if is_a_sentence and ahead[0].kind == "link" and ahead[1:] and ahead[1].is_person:
            # In "I'm Zot and Gog hits me", the two are no pair.
            ahead[0].value = "."
        if self.terms[-1].is_a("person", "someone"):
            self.characters[_key(self.terms.pop())] = character.value

    def _keep_what_else_is_in_brackets(self, ahead: Sequence[Term]) -> None:
        if ahead[0].value == ")":
            ahead[0].read = True
        elif ahead[0].value == ",":
            ahead[0].value = "("

    def _use_the_names(self) -> None:
        names = {term.value for term in self.terms if term.kind == "name"}
        for term in self.terms:
            key = next(
                (one for one in (_key(term), _key(term)[:-1]) if one in {*self.characters, *names}), "i"
            )
            if key != "i" and (term.kind in ("unknown", "name", "person") or term.is_capital):
                term.kind, term.value = (
                    ("character", self.characters[key]) if key in self.characters else ("name", key)
                )


def _character_or_name(word: str) -> Sense:
    """A character's name may be cut short, as in "Melv"."""
    shortened = [one.id for one in characters() if len(word) >= _SHORTEST and one.id.startswith(word)]
    return Sense("character", shortened[0]) if len(shortened) == 1 else Sense("name", word)


def _key(player: Term) -> str:
    if player.kind == "name" or (player.is_person and player.value == "i"):
        return player.value
    word = player.text.rpartition(" ")[2]
    return word[:-1] if player.has_apostrophe_s else word


def _leads_up(term: Term) -> bool:
    is_playing = term.is_a("verb", "play") and term.text.startswith("play")
    return (
        is_playing
        or term.is_a("auxiliary", "be")
        or term.is_a("link", ",", "(")
        or term.is_a("subject", "he", "she")
        or term.is_a("question", "who")
        or term.text in ("as", "our", "tonight")
    )


def _may_be_a_player(term: Term) -> bool:
    if term.kind == "character":
        # Nat and Mel may be people, as well as Natyli and Melvyn.
        return not _key(term).startswith(term.value[:4]) and len(_key(term)) < 4
    if term.is_person:
        return term.kind == "name" or (term.value in ("i", "someone") and term.kind != "owner")
    is_unknown = term.kind == "unknown" and not the_index().knows(term.text)
    is_a_word_too = term.is_capital and term.kind in ("unknown", "filler") and " " not in term.text
    return is_unknown or is_a_word_too or (term.is_capital and term.text in _NAMES_THAT_ARE_WORDS)


def _is_set_off(ahead: Sequence[Term]) -> bool:
    """The next word is, as in "Gog (Dave)" or "our Gog, Dave, has"."""
    if len(ahead) < 3 or ahead[1].kind == "subject":
        return False
    marks = ahead[0].value, ahead[2].value
    is_a_name = ahead[1].is_person or ahead[1].is_capital
    acts = bool(ahead[3:]) and ahead[3].kind in ("verb", "auxiliary")
    return is_a_name and (marks == ("(", ")") or (marks == (",", ",") and acts))


def _acts_as_a_name(word: Term, before: Term, after: Term) -> bool:
    """An unknown word is a name if it does something, or has a capital and something is done to it."""
    if the_index().knows(word.text) or word.text.endswith(("ly", "ing")) or len(word.text) > limits.NAME:
        return False
    acts = (after.kind == "verb" and after.ends_with("s", "ed")) or after.text in ("is", "was", "had")
    if word.is_capital and not before.is_a("link", ".", "?"):
        return (
            acts or word.has_apostrophe_s or before.kind in ("verb", "preposition") or before.value == "and"
        )
    is_a_target = before.is_a("verb", "hit") and after.is_a("preposition", "for")
    return is_a_target or (acts and before.kind in ("link", "if", "number", "card", "object", "debuff"))
