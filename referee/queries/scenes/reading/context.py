"""What has been read so far, as each next clause needs it."""

from collections.abc import Iterable

from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.queries.scenes.reading.people import People
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Act, Deed, Person, Story, acts_of

Hints = Iterable[Person | None]


class StorySoFar:
    def __init__(self, story: Story, people: People, library: Library, clauses: list[StoryClause]) -> None:
        self.story, self.people, self.library, self.clauses = story, people, library, clauses
        self.told_in: dict[Deed, StoryClause] = {}
        terms = [term for clause in clauses for term in clause.terms]
        values, cards = {term.value for term in terms}, [card for term in terms for card in term.cards]
        is_marahs = values & {"marah", "malediction"} or any(
            c.owner == "marah" or c.malediction for c in cards
        )
        self.curses_are_maledictions = bool(is_marahs) and not values & {"natyli", "pain_curse"}
        self.has_totems = any(term.is_totem for term in terms)

    @property
    def last(self) -> Deed | None:
        return self.story.deeds[-1] if self.story.deeds else None

    @property
    def last_opening(self) -> Deed | None:
        """The latest deed that is no answer to another."""
        return next((deed for deed in reversed(self.story.deeds) if deed.stands_alone), None)

    def add(self, deed: Deed, clause: StoryClause) -> Deed:
        self.story.deeds.append(deed)
        self.told_in[deed] = clause
        return deed

    def told_before(self, clause: StoryClause) -> list[Deed]:
        return [deed for deed in self.story.deeds if self.told_in[deed].at <= clause.at]

    def victims(self) -> list[Person]:
        """Whom the deeds so far have been aimed at, the latest first."""
        found: list[Person | None] = []
        for deed in reversed(self.story.deeds):
            found += [*deed.targets, *deed.aims.values()]
            found += [deed.actor] if deed.act == "drink" or (deed.card and deed.card.malediction) else []
        return list(dict.fromkeys(filter(None, found)))

    def likely_targets(self) -> list[Person]:
        """Those who are asked about, then those whose values are told, then those who have been hit."""
        asked = [clause for clause in self.clauses if clause.mood == "asked"]
        having = [clause for clause in self.clauses if clause.action in ("", "have") and clause.objects]
        terms = [term.owner or term for clause in asked for term in clause.terms]
        terms += [term for clause in having if not clause.has("card") for term in clause.subjects]
        return [
            *(self.people.meant(one) for one in terms if one.kind in ("character", "name")),
            *self.victims(),
        ]

    def actors(self) -> list[Person]:
        """The latest first."""
        return list(dict.fromkeys(deed.actor for deed in reversed(self.story.deeds) if deed.actor))

    def implied(self, clause: StoryClause) -> list[Person]:
        """Whom a clause is about when it does not say. "Hexed, and drank Wine" is about whoever asks."""
        if clause.implied:
            return [self.people.meant(term, self.victims()) for term in clause.implied]
        latest = self.people.last_named_before(clause.at)
        return [self.people.meant(latest) if latest else self.people.asker()]

    def meant(self, term: Term, clause: StoryClause, likely: Hints = (), besides: Hints = ()) -> Person:
        about = [self.people.meant(one) for one in clause.implied if one is not term]
        return self.people.meant(term, [*likely, *about], besides)

    def agent(self, clause: StoryClause, likely: Hints = (), besides: Hints = ()) -> Person | None:
        """The player whom the clause names as doing it."""
        return self.meant(clause.agents[0], clause, likely, besides) if clause.agents else None

    def doer(self, clause: StoryClause, likely: Hints = (), besides: Hints = ()) -> Person | None:
        """Its agent, or if it leaves out its subject, whom it goes on about."""
        if clause.agents or clause.subjects or clause.is_passive:
            return self.agent(clause, likely, besides)
        is_anyones = not clause.implied and (clause.verb is None or bool(clause.patients))
        return None if is_anyones else self.implied(clause)[0]

    def patients(self, clause: StoryClause, actor: Person | None, likely: Hints = ()) -> list[Person]:
        likely = [*likely, *self.likely_targets()]
        named = [self.meant(term, clause, likely, [actor]) for term in clause.patients if term.is_player]
        return list(dict.fromkeys(named))

    def owner_of(self, term: Term) -> Person | None:
        """The one player in the story whose deck has a card that fits."""
        owners = {card.owner for card in term.cards}
        found = {self.people.named(owner) for owner in owners} - {None}
        is_anyones = len(owners) > 2 or any(card.staple for card in term.cards)
        return found.pop() if len(found) == 1 and not is_anyones else None

    def card(self, term: Term, player: Person | None = None, act: Act = "play") -> Card:
        """Of the cards that fit, one that the story has already, the player's own, or one that does `act`."""
        term.read = True
        cards = list(term.cards)
        for fits in (
            lambda card: player is not None and card.owner is not None and card.owner == player.character,
            lambda card: card in self.story.cards,
            lambda card: self.people.named(card.owner) is not None,
            lambda card: act in acts_of(card),
            lambda card: card.type in DRINK_DECK_TYPES and not card.chaser,
        ):
            cards = list(filter(fits, cards)) or cards
        if len({workings(card) for card in cards}) > 1:
            self.story.guessed.append(
                f"“{term.text}” fits several cards, and was taken for “{cards[0].title}”."
            )
        return cards[0]
