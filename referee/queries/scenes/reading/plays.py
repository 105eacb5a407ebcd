"""Cards that are played: by title, or by what they do to another card, as in "Zot Ignores it"."""

from referee.cards.card import Card
from referee.cards.effects import Fortitude
from referee.queries.facts import effects_of
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.effects import read_companions
from referee.queries.scenes.reading.holdings import is_held, is_only_held
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import RESPONSES, Act, Deed, Person, acts_of

_PICKING: tuple[Act, ...] = ("play", "combo", "redirect", "pass_drink")


def played_cards(clause: StoryClause) -> list[Term]:
    cards = [term for term in clause.find("card") if not (term.is_drink or term.is_totem)]
    return [term for term in cards if term.cards[0].when != "as_rune" and not is_only_held(term, clause)]


def read_cards(clause: StoryClause, act: Act, so_far: StorySoFar) -> Deed | None:
    """A card that is first named as it is answered was played before that."""
    cards = played_cards(clause)
    own = own_card(cards, clause, act)
    actor = _player_of(own, clause, act, so_far) if own else None
    for term in cards:
        if term is not own:
            _read_answered(term, clause, actor or so_far.agent(clause, so_far.victims()), so_far)
    if own is None:
        return read_vague_play(clause, so_far) if act == "play" else read_answer(clause, act, so_far)
    card = so_far.card(own, actor, act)
    deed = _told_already(card, actor, own, clause, so_far) or so_far.add(Deed(act, actor), clause)
    deed.card, deed.actor = card, deed.actor or actor
    _read_the_rest(deed, clause, so_far)
    return deed


def read_answer(clause: StoryClause, act: Act, so_far: StorySoFar) -> Deed | None:
    actor = _answerer(clause, act, so_far)
    deed = _said_of_a_deed(clause, act, actor, so_far)
    if deed is None and _lacks_what_it_needs(clause, act):
        return None
    deed = deed or so_far.add(Deed(act, actor), clause)
    clause.take("thing", act)
    _read_the_rest(deed, clause, so_far)
    return deed


def _lacks_what_it_needs(clause: StoryClause, act: Act) -> bool:
    """These verbs have everyday senses too, as in "he was reduced to 1 Gold" or "it is shared out"."""
    if act == "split":
        return not any(term.is_player for term in clause.rest)
    if act == "reduce":
        return any(term.preposition == "to" for term in clause.rest)
    return act in ("stop", "redirect") and not (clause.objects or clause.is_passive)


def read_vague_play(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """A card in hand is what "she plays it" is about, and the one just played is what "she picks Zot" is."""
    if clause.action in ("play", "respond") and all(term.read or not term.is_noun for term in clause.objects):
        held = [
            (term, one)
            for one in so_far.clauses
            for term in one.find("card")
            if one.at < clause.at and is_only_held(term, one) and not one.negated
        ]
        if held:
            term, _ = held[-1]
            actor = so_far.owner_of(term) or so_far.doer(clause)
            deed = so_far.add(Deed("play", actor, so_far.card(term, actor)), clause)
            _read_the_rest(deed, clause, so_far)
            return deed
    is_aimed = clause.action in ("aim", "play", "go") or any(
        one.preposition == "on" for one in clause.patients
    )
    agent = so_far.agent(clause, so_far.actors()) if is_aimed else None
    fitting = [one for one in so_far.story.deeds if one.does in _PICKING and agent in (None, one.actor)]
    if not (is_aimed and fitting) or (fitting[-1].targets and clause.action != "aim") or clause.has("debuff"):
        return so_far.last if clause.action == "play" and clause.has("pointer") else None
    _aim(fitting[-1], clause, so_far)
    return fitting[-1]


def own_card(cards: list[Term], clause: StoryClause, act: Act) -> Term | None:
    """The card that does what the clause tells. The others are what it answers."""
    if means := [term for term in cards if term.preposition in ("with", "by")]:
        return means[-1]
    if act not in RESPONSES and clause.action != "respond":
        return (
            None
            if cards[0].preposition == "on" and clause.has("pointer") and clause.action == "play"
            else cards[0]
        )
    first = cards[0]
    does_it = act in acts_of(first.cards[0]) and act != "negate" and not first.preposition
    is_played = (
        clause.action == "respond" and len(cards) == 1 and not (first.preposition or clause.is_passive)
    )
    return first if does_it or is_played or (first in clause.subjects and not clause.is_passive) else None


def _teller(term: Term, clause: StoryClause) -> Term | None:
    """Whom the words beside a card give as its player, as in "Zot's card" or "the card from Zot"."""
    terms = clause.terms
    after = terms[terms.index(term) + 1 :][:1]
    return term.owner or next((one for one in after if one.is_player and one.preposition == "from"), None)


def _player_of(term: Term, clause: StoryClause, act: Act, so_far: StorySoFar) -> Person | None:
    owner = so_far.owner_of(term)
    if owner is None and (does := next(iter(acts_of(term.cards[0])), act)) in RESPONSES and not term.owner:
        return _answerer(clause, does, so_far)
    teller = _teller(term, clause) or next(iter(clause.agents), None)
    if teller is None:
        is_the_askers = term.text.startswith("i ") and not clause.implied
        doer = owner or (so_far.people.asker() if is_the_askers else so_far.doer(clause))
        decks = {card.owner for card in term.cards}
        return (
            doer
            if doer is None or len(decks) > 1 or decks <= {None, doer.character} or not doer.character
            else None
        )
    agent = so_far.agent(clause, [owner]) if teller is term.owner else None
    player = so_far.meant(teller, clause, [owner, agent])
    is_beyond_doubt = teller.value not in ("he", "she", "they") and (
        clause.action == "play" or teller is term.owner
    )
    return player if is_beyond_doubt or owner is None else owner


def _answerer(clause: StoryClause, act: Act, so_far: StorySoFar) -> Person | None:
    """Nobody answers their own card, unless the story says so in as many words."""
    last = so_far.last
    is_anothers = last is not None and bool(last.targets) and act in RESPONSES and clause.link != "to"
    besides = [last.actor] if last and is_anothers else []
    owners = [term.owner for term in clause.find("thing", act) if term.owner]
    if owners:
        return so_far.meant(owners[0], clause, so_far.victims(), besides)
    doer = so_far.doer(clause, so_far.victims() if act in RESPONSES else (), besides)
    return None if doer in besides and not clause.agents else doer


def _read_answered(term: Term, clause: StoryClause, answerer: Person | None, so_far: StorySoFar) -> None:
    teller = _teller(term, clause)
    player = so_far.owner_of(term)
    if teller and not player:
        player = so_far.meant(teller, clause, so_far.actors(), [answerer])
    card = so_far.card(term, player)
    if not any(deed.card and deed.card.title == card.title for deed in so_far.story.deeds):
        deed = _told_already(card, player, term, clause, so_far) or so_far.add(Deed("play", player), clause)
        deed.card = card


def _told_already(
    card: Card, actor: Person | None, term: Term, clause: StoryClause, so_far: StorySoFar
) -> Deed | None:
    """The deed that this card was named in before, or that was told without its name."""
    deeds = [deed for deed in so_far.story.deeds if None in (actor, deed.actor) or deed.actor is actor]
    is_another = clause.has("particle", "again") or term.article == "another" or clause.link == "then"
    same = [deed for deed in deeds if deed.card and deed.card.title == card.title]
    if same and not (is_another or (acts_of(card) == ["negate"] and same[-1] is not so_far.last)):
        return same[-1]
    if not deeds or deeds[-1].card or deeds[-1] is not so_far.last:
        return None
    if deeds[-1].act != "play":
        does = acts_of(card)
        is_alike = deeds[-1].act in does or (deeds[-1].act, does[:1]) in (
            ("cheat", ["raise"]),
            ("dilute", ["spike"]),
        )
        return deeds[-1] if is_alike or (deeds[-1].act == "stop" and does) else None
    hits = any(isinstance(effect, Fortitude) for effect in effects_of(card)) and not acts_of(card)
    return (
        deeds[-1] if hits and not is_another and (clause.verb is None or deeds[-1].lacks_a_number) else None
    )


def _said_of_a_deed(clause: StoryClause, act: Act, actor: Person | None, so_far: StorySoFar) -> Deed | None:
    """The deed, if this clause only says what it does, as in "plays the helmet and Ignores it"."""
    last = so_far.last
    if last is None or clause.has("particle", "again"):
        return None
    is_theirs = actor in (None, last.actor) or last.actor is None
    if last.card is None or last.act == "drink":
        return last if is_theirs and last.act == act and clause.link != "then" else None
    does = {*acts_of(last.card), *(("stop",) if acts_of(last.card) else ())}
    does |= {"redirect"} if "pass_drink" in does else {"dilute"} if "spike" in does else set()
    does |= {"cheat"} if "raise" in does else {"ignore", "negate"} if does & {"ignore", "negate"} else set()
    is_its_object = act == "negate" and clause.is_passive
    is_its_purpose = clause.link == "to" and not last.stands_alone
    return last if is_theirs and (act in does or is_its_purpose) and not is_its_object else None


def _read_the_rest(deed: Deed, clause: StoryClause, so_far: StorySoFar) -> None:
    _aim(deed, clause, so_far)
    read_companions(clause, deed, so_far)
    if deed.card and deed.card.cost and deed.card.cost.discard:
        return
    for term in (*clause.find("number"), *clause.find("stat")):
        if term.number is not None and (deed.does in ("spike", "dilute") or not is_held(term, clause)):
            term.read, deed.amount = True, term.number


def _aim(deed: Deed, clause: StoryClause, so_far: StorySoFar) -> None:
    if deed.does in ("spike", "dilute"):
        deed.targets = deed.targets or _whose_drink(deed, clause, so_far)
    elif deed.does in (*_PICKING, "split", "hit_back"):
        attackers = [one for one in so_far.actors() if one is not deed.actor]
        found = so_far.patients(clause, deed.actor, attackers if deed.does == "hit_back" else ())
        if deed.does == "redirect" and not found and clause.has("particle", "back"):
            found = attackers[:1]
        deed.targets += [one for one in found if one not in (*deed.targets, deed.actor)]


def _whose_drink(deed: Deed, clause: StoryClause, so_far: StorySoFar) -> list[Person]:
    if deed.actor and any((term.owner or term).text.endswith(" own") for term in clause.terms):
        return [deed.actor]
    owners = [term.owner for term in clause.terms if term.owner and (term.is_drink or term.value == "drink")]
    named = owners or [term for term in clause.patients if term.is_player and term in clause.rest]
    return [so_far.meant(term, clause, so_far.victims()) for term in named[:1]]
