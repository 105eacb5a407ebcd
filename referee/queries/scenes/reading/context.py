"""What has been read so far, as each next clause needs it."""

from collections.abc import Iterable

from referee.cards import effects as fx
from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.queries.facts import effects_of
from referee.queries.scenes.reading.people import People, is_group
from referee.queries.scenes.sentences.clauses import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Act, Deed, Person, Story

_ACTS: dict[type, Act] = {
    fx.Ignore: "ignore",
    fx.IgnoreDrink: "ignore",
    fx.Negate: "negate",
    fx.Redirect: "redirect",
    fx.Reduce: "reduce",
    fx.ShareLoss: "split",
    fx.SplitDrink: "split",
    fx.PassDrink: "pass_drink",
    fx.AlterDrink: "spike",
    fx.SwapDrink: "spike",
    fx.InnPays: "inn_pays",
    fx.Waive: "inn_pays",
    fx.LeaveRound: "fold",
    fx.StartRound: "start_round",
    fx.TakeControl: "raise",
}


def acts_of(card: Card) -> list[Act]:
    """What a story would say that this card does. None for one that just hits, heals or charges."""
    acts = [_ACTS[type(effect)] for effect in effects_of(card) if type(effect) in _ACTS]
    return ["hit_back"] if card.when == "after_hit" else sorted(acts, key=lambda act: act != "redirect")


def act_of(deed: Deed) -> Act:
    return next(iter(acts_of(deed.card)), deed.act) if deed.card else deed.act


class StorySoFar:
    def __init__(self, library: Library) -> None:
        self.library, self.story = library, Story()
        self.people = People(self.story)
        self.subjects: list[Person] = []
        """Those of the latest clause that had any."""
        self.whose_turn: Person | None = None
        self.curses_are_maledictions = False

    @property
    def last(self) -> Deed | None:
        return self.story.deeds[-1] if self.story.deeds else None

    def add(self, deed: Deed) -> Deed:
        self.story.deeds.append(deed)
        return deed

    def victims(self) -> list[Person]:
        """Whom the deeds so far have been aimed at, the latest first."""
        found: list[Person | None] = []
        for deed in reversed(self.story.deeds):
            found += [*deed.targets, *deed.aims.values()]
            found += [deed.actor] if deed.act == "drink" or (deed.card and deed.card.malediction) else []
        return list(dict.fromkeys(filter(None, found)))

    def actors(self) -> list[Person]:
        """The latest first."""
        return list(dict.fromkeys(deed.actor for deed in reversed(self.story.deeds) if deed.actor))

    def doers(
        self, clause: StoryClause, likely: Iterable[Person | None] = (), besides: Iterable[Person | None] = ()
    ) -> list[Person]:
        """The clause's subjects. One that has none of its own goes on from the clause before."""
        named = [term for term in clause.subjects if term.is_person and not is_group(term)]
        if len(named) == 1 and named[0].value == "they" and len(self.subjects) > 1:
            named[0].read = True
        elif named:
            likely, besides = [*likely, *self.subjects], list(besides)
            self.subjects = [self.people.meant(term, likely, besides) for term in named]
        elif clause.subjects:
            return []
        elif (
            not self.subjects
            and not self.story.deeds
            and clause.mood == "told"
            and not clause.was_passive
            and not clause.people()
        ):
            # "Hexed, and drank Wine" is about whoever asks.
            self.subjects = [self.people.asker()]
        elif clause.was_passive:
            return []
        return self.subjects

    def card(self, term: Term, player: Person | None = None) -> Card:
        """Of the cards that fit, the player's own, or else that of someone in the story."""
        term.read = True
        cards = list(term.cards)
        owner = player or (self.people.meant(term.owner) if term.owner else None)
        for fits in (
            lambda card: owner is not None and card.owner is not None and card.owner == owner.character,
            lambda card: self.people.named(card.owner) is not None,
            lambda card: card.type in DRINK_DECK_TYPES and not card.chaser,
        ):
            cards = list(filter(fits, cards)) or cards
        if len({workings(card) for card in cards}) > 1:
            self.story.guessed.append(
                f"“{term.text}” fits several cards, and was taken for “{cards[0].title}”."
            )
        return cards[0]
