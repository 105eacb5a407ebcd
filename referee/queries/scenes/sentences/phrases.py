"""Folding links, prepositions, articles, owners and numbers into the term that they lead up to."""

from collections.abc import Sequence

from referee.queries.scenes.sentences.terms import Term

_STRONGEST_LINK_LAST = ("", ")", "/", ",", "and", "or", "but", "so", "then", "(", ".", "?")


def phrases_of(terms: Sequence[Term]) -> list[Term]:
    """A stop with nothing after it stays as a term of its own."""
    return _Phrases([term for term in terms if term.kind != "filler"]).folded()


class _Phrases:
    def __init__(self, single: list[Term]) -> None:
        self.single, self.done, self.lead = single, list[Term](), _no_lead()

    def folded(self) -> list[Term]:
        for at, term in enumerate(self.single):
            ahead = [*self.single[at + 1 : at + 4], *self.single[-1:] * 3]
            if term.read:
                continue
            if term.kind in ("link", "preposition", "article", "number"):
                self._lead_with(term, ahead[0])
            elif _is_an_owner(term, ahead):
                self._end_number()
                self.lead.owner = term
            elif not self._says_nothing_more(term, ahead):
                self._add(term, ahead)
        return [*self.done, self.lead]

    def _lead_with(self, term: Term, following: Term) -> None:
        self._end_number()
        lead = self.lead
        if term.kind == "link":
            if term.value == "?" and lead.link in (",", "so", "and", "."):
                # As in "I was on 3, now?", where nothing that was told is asked.
                term.value = "."
            if ")" in (lead.link, term.value) and self.done:
                self.done.append(Term("link", ")", "", term.at, read=True))
            self.lead = _no_lead(max(lead.link, term.value, key=_STRONGEST_LINK_LAST.index).strip(")"))
        elif term.kind == "preposition":
            lead.preposition, lead.article = term.value, ""
        elif term.is_a("article", "only"):
            lead.preposition = (
                "at" if term.text.startswith("down") and not following.is_person else lead.preposition
            )
            lead.article = "only" if following.is_person else lead.article
        elif term.kind == "article":
            lead.article = term.value
            lead.number = 2 if term.text == "both" and following.kind == "debuff" else None
        else:
            lead.number, lead.at = int(term.value), term.at

    def _says_nothing_more(self, term: Term, ahead: Sequence[Term]) -> bool:
        """The middle word of "an extra Fortitude" or "my last Gold", or the last of "the helmet card"."""
        lead = self.lead
        if term.is_a("state", "last") and ahead[0].kind in ("stat", "number"):
            lead.number, lead.preposition = (1 if ahead[0].kind == "stat" else None), "at"
            return True
        if term.is_a("particle", "extra") and ahead[0].is_noun:
            self.done.append(term)
            return True
        if term.kind == "unknown" and (ahead[0].is_noun or ahead[0].kind == "character"):
            is_led = bool(lead.article or lead.owner or lead.preposition or lead.number is not None)
            self.done += [term] if is_led else []
            term.link, lead.link = lead.link * is_led, lead.link * (not is_led)
            return is_led
        follows_a_title = bool(self.done) and self.done[-1].kind == "card" and lead.is_bare
        return follows_a_title and (term.is_a("thing", "card", "totem") or term.kind == "malediction")

    def _add(self, term: Term, ahead: Sequence[Term]) -> None:
        if not term.is_noun and not (term.kind == "unknown" and self.lead.number is not None):
            self._end_number()
        elif term.kind == "stat" and self.lead.number is None and _takes_the_next_number(ahead):
            self.lead.number, ahead[0].read = int(ahead[0].value), True
        lead, self.lead = self.lead, _no_lead()
        term.link, term.preposition, term.article = lead.link, lead.preposition, term.article or lead.article
        term.owner, term.number = lead.owner, term.number or lead.number
        self.done.append(term)

    def _end_number(self) -> None:
        """A number that no noun follows is a term of its own."""
        if self.lead.number is not None:
            self.lead.kind, self.lead.text = "number", str(self.lead.number)
            self.done.append(self.lead)
            self.lead = _no_lead()


def _no_lead(link: str = "") -> Term:
    return Term("filler", "", "", link=link)


def _is_an_owner(term: Term, ahead: Sequence[Term]) -> bool:
    following = ahead[0]
    is_named = term.kind in ("character", "name") or term.is_a("person", "someone")
    has_an_s = term.has_apostrophe_s or (term.text.endswith("s") and not term.value.endswith("s"))
    if not (term.kind == "owner" or (is_named and has_an_s)):
        return False
    if following.kind == "debuff":
        return not following.text.endswith("ed")
    if following.kind == "number":
        return term.kind == "owner" and (term.value != "she" or ahead[1].kind in ("debuff", "rune"))
    is_only = following.is_a("article", "only") and ahead[1].is_noun
    return following.is_noun or following.kind == "unknown" or following.is_a("state", "last") or is_only


def _takes_the_next_number(ahead: Sequence[Term]) -> bool:
    """As in "fortitude 10, alcohol 8"."""
    is_a_number = ahead[0].kind == "number" and ahead[0].text.isdecimal()
    return is_a_number and (not ahead[1].is_noun or (ahead[1].kind == "stat" and ahead[2].kind == "number"))
