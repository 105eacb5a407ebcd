"""What a clause says that somebody does: plays a card, answers one, drinks or gambles."""

from typing import cast

from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.effects import Contest, TakeDrink
from referee.queries.facts import effects_of
from referee.queries.scenes.reading.combos import read_combo, totems_in
from referee.queries.scenes.reading.context import StorySoFar, act_of, acts_of
from referee.queries.scenes.reading.effects import effects_in, read_companions, read_effects
from referee.queries.scenes.reading.people import is_group
from referee.queries.scenes.reading.values import how_many, runes_in
from referee.queries.scenes.sentences.clauses import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import RESPONSES, Act, Deed, Person

_OWN_ACTS: tuple[Act, ...] = (*RESPONSES, "spike", "dilute", "raise", "cheat", "sober")
_PLAYING = ("play", "respond", "aim", "make", "start", "happen", "go", "")
_EFFECT_VERBS = ("hit", "heal", "give", "lose", "take", "gain", "get", "pay", "draw")
_WHAT_IS_ANSWERED = ("hit", "drink", "card", "combo", "spike", "ante", "round", "sometimes", *RESPONSES)


def read_deed(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """The deed that the clause tells, or says more of. None if it tells none."""
    if clause.passive:
        _make_active(clause)
    act = _act(clause, so_far)
    deed: Deed | None
    if act == "combo":
        deed = read_combo(clause, so_far)
    elif act == "drink":
        deed = _read_drink(clause, so_far)
    elif act == "pass":
        deed = _read_pass(clause, so_far)
    elif act != "play":
        deed = _read_play(clause, act, so_far)
    elif _says_how_it_is_paid(clause, so_far):
        deed = _powered_deed(so_far)
        so_far.doers(clause, [deed.actor if deed else None])
    elif _played_cards(clause) or clause.action in _PLAYING:
        deed = _read_play(clause, act, so_far)
    else:
        deed = read_effects(clause, so_far) if clause.action in _EFFECT_VERBS else None
    if deed is not None:
        _read_costs(clause, deed, so_far)
        for term in filter(None, (clause.verb, *clause.find("pointer"), *clause.find("thing", "card"))):
            term.read = True
    return deed


def _make_active(clause: StoryClause) -> None:
    """ "Zot gets hit by Gerki" is "Gerki hits Zot"."""
    doers = clause.people("by", "from")
    clause.rest, clause.subjects = (
        [*clause.subjects, *(one for one in clause.rest if one not in doers)],
        doers,
    )
    clause.passive, clause.was_passive = False, True


def _drinks_in(clause: StoryClause) -> list[Term]:
    return [term for term in clause.find("card") if term.cards[0].type in DRINK_DECK_TYPES]


def _played_cards(clause: StoryClause) -> list[Term]:
    drinks = _drinks_in(clause)
    return [term for term in clause.find("card") if term not in drinks and term.cards[0].when != "as_rune"]


def _act(clause: StoryClause, so_far: StorySoFar) -> Act:
    verb, last = clause.action, so_far.last
    has_a_drink = bool(_drinks_in(clause) or clause.find("thing", "drink", "chaser"))
    after_a_drink = any(deed.act == "drink" for deed in so_far.story.deeds[-3:]) and bool(
        clause.find("pointer")
    )
    if verb == "hit" and clause.take("particle", "back"):
        return "hit_back"
    if verb in ("pass", "give", "redirect") and (has_a_drink or after_a_drink) and clause.people():
        is_own = verb != "give" or any(term.owner or term.kind == "pointer" for term in clause.rest)
        return "pass_drink" if is_own else "drink"
    if verb == "pass":
        return "redirect" if clause.people("to", "on") else "pass"
    if verb == "reduce" and (has_a_drink or (after_a_drink and last and last.act == "drink")):
        return "dilute"
    if totems_in(clause) and verb == "ignore" and clause.people("on", "at"):
        # "Dumps them all on Dimli."
        return "combo"
    if verb in _OWN_ACTS:
        return verb
    if verb in ("pay", "play", "make") and any(_is_the_inns(term, clause) for term in clause.terms):
        return "inn_pays"
    aims = (
        (verb in ("aim", "go", "give") or (verb == "hit" and not clause.subjects))
        and clause.people()
        and not clause.find("debuff")
    )
    if totems_in(clause) or (last and last.act == "combo" and aims):
        return "combo"
    if _drinks_in(clause) and not _played_cards(clause):
        return "drink"
    if verb == "drink" or (has_a_drink and verb in ("reveal", "get", "have", "draw", "")):
        return "drink" if not _played_cards(clause) else "play"
    if verb == "start" and so_far.story.in_round and not clause.find("card"):
        return "start_round"
    if verb in ("start", "play") and clause.find("thing", "round") and not _played_cards(clause):
        return "start_round" if not clause.find("thing", "round")[0].preposition else "play"
    named = [term for term in clause.find("thing", *_OWN_ACTS) if term.article != "the" or verb == "play"]
    if verb in _PLAYING and named and not _played_cards(clause) and named[0].preposition in ("", "with"):
        named[0].read = True
        return cast(Act, named[0].value)
    return "play"


def _is_the_inns(term: Term, clause: StoryClause) -> bool:
    return term.is_a("thing", "inn") and (term.preposition in ("with", "from") or term in clause.subjects)


def _read_pass(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    named = any(term.is_person and not is_group(term) and term.value != "they" for term in clause.subjects)
    passers: list[Person | None] = [*so_far.doers(clause)] if named else [None]
    return [so_far.add(Deed("pass", one)) for one in passers][-1]


def _read_drink(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    drinks = [so_far.card(term) for term in _drinks_in(clause)]
    says_chaser = bool(clause.take("thing", "chaser"))
    last = next((deed for deed in reversed(so_far.story.deeds) if deed.act == "drink"), None)
    drinkers = _drinkers(clause, so_far)
    clause.take("thing", "drink", "pile", "turn")
    if last and drinkers in ([], [last.actor]) and _is_its_chaser(last, says_chaser, drinks):
        last.more_cards += drinks
        last.has_chaser = True
        clause.take("number")
        return last
    if drinks and any(isinstance(effect, Contest) for effect in drinks[0].effects or ()):
        so_far.story.in_contest, drinks = True, drinks[1:]
        if not drinks:
            return Deed("drink", None)
    if drinks and drinks[0].type != "drink":
        event = so_far.add(Deed("drink", next(iter(drinkers), None), drinks[0]))
        return [event, *(so_far.add(Deed("drink", event.actor, one)) for one in drinks[1:])][-1]
    amount = None if drinks else _strength(clause)
    if last and not drinks and amount is None and not clause.find("particle", "again"):
        # "And then he drinks it."
        return last
    act: Act = "sober" if not drinks and clause.take("state", "empty") else "drink"
    doers: list[Person | None] = [*drinkers] or [None]
    card = next(iter(drinks), None)
    deeds = [
        Deed(act, one, card, amount=amount, more_cards=drinks[1:], has_chaser=says_chaser) for one in doers
    ]
    return [so_far.add(deed) for deed in deeds][-1]


def _drinkers(clause: StoryClause, so_far: StorySoFar) -> list[Person]:
    named = clause.people("", "to", "for") if clause.action in ("give", "order", "go", "") else []
    named += [term.owner for term in clause.find("thing", "drink") if term.owner]
    last = so_far.last
    is_forced = (
        last is not None
        and last.card is not None
        and any(isinstance(one, TakeDrink) for one in effects_of(last.card))
    )
    likely = [
        *(so_far.victims() if is_forced else ()),
        so_far.whose_turn,
        *(so_far.actors() if last and last.act == "combo" else ()),
    ]
    holders = [one for one in so_far.story.people if "mind_hex" in one.debuffs and not last]
    found = [so_far.people.meant(one, likely) for one in named if not is_group(one)]
    so_far.subjects = found or so_far.subjects
    is_bare = not found and not so_far.story.people
    return (
        [so_far.people.asker()]
        if is_bare
        else found or so_far.doers(clause, [*likely, *holders]) or so_far.subjects[:1]
    )


def _strength(clause: StoryClause) -> int | None:
    for term in (*clause.find("stat", "alcohol"), *clause.find("number")):
        if term.number is not None and term.preposition not in ("at", "on"):
            term.read = True
            return term.number
    return None


def _is_its_chaser(drink: Deed, says_chaser: bool, drinks: list[Card]) -> bool:
    latest = [drink.card, *drink.more_cards][-1]
    is_due = bool(latest and latest.chaser) or (drink.has_chaser and not drink.more_cards)
    return (is_due and bool(drinks)) or (says_chaser and len(drinks) < 2)


def _says_how_it_is_paid(clause: StoryClause, so_far: StorySoFar) -> bool:
    has_a_price = any(deed.card and (deed.card.power_ups or deed.card.cost) for deed in so_far.story.deeds)
    pays = (
        bool(clause.find("rune"))
        or clause.action == "power_up"
        or (clause.action == "discard" and has_a_price)
    )
    pays = pays or any(term.cards[0].when == "as_rune" for term in clause.find("card"))
    return pays and not _played_cards(clause) and clause.action not in ("reveal", "draw", "get", "hit")


def _powered_deed(so_far: StorySoFar) -> Deed | None:
    priced = [deed for deed in so_far.story.deeds if deed.card and (deed.card.power_ups or deed.card.cost)]
    return next(reversed(priced or [deed for deed in so_far.story.deeds if deed.act == "hit_back"]), None)


def _read_costs(clause: StoryClause, deed: Deed, so_far: StorySoFar) -> None:
    """Runes for a power-up, and Maledictions discarded to pay for a card."""
    if deed.card and deed.card.cost and deed.card.cost.discard:
        _read_count(clause, deed)
    if not (deed.card.power_ups if deed.card else deed.act == "hit_back"):
        return
    runes = [] if clause.action in ("reveal", "draw", "get") else clause.take("rune")
    stand_ins = [so_far.card(term).title for term in clause.find("card") if term.cards[0].when == "as_rune"]
    said = [*runes, *clause.take("thing", "power_up")]
    is_refused = clause.negated or any(term.number == 0 or term.preposition == "without" for term in said)
    if (said or stand_ins or clause.action in ("power_up", "discard")) and not is_refused:
        deed.powered_up = True
        deed.pay += [*runes_in(runes), *stand_ins]
    deed.targets += [one for one in _targets(clause, deed, so_far) if one not in deed.targets]


def _read_count(clause: StoryClause, deed: Deed) -> None:
    counted = [*clause.find("malediction"), *clause.find("debuff", "curse"), *clause.find("number")]
    held = deed.actor.values.get("maledictions") if deed.actor else None
    if counted:
        is_every_one = counted[0].number is None and counted[0].text.endswith("s")
        deed.count, counted[0].read = held - 1 if held and is_every_one else how_many(counted[0]), True
    elif held and clause.action == "discard":
        deed.count = held - 1


def _read_play(clause: StoryClause, act: Act, so_far: StorySoFar) -> Deed | None:
    own, answered = _own_and_answered(clause, act)
    kind = acts_of(own.cards[0])[:1] if own and act == "play" else [act]
    actor = _actor(clause, own, next(iter(kind), "play"), so_far)
    if answered is not None:
        _note_answered(answered, clause, actor, so_far)
    card = so_far.card(own, actor) if own else None
    deed = _continued(clause, act, actor, card, so_far)
    if deed is None and card is None and act == "play" and not _tells_a_plain_card(clause):
        deed = _aimed_later(clause, actor, so_far)
        if deed is None:
            return None
    deed = deed or so_far.add(Deed(act, actor))
    deed.card = deed.card or card
    if act in ("spike", "dilute", "pass_drink", "split", "ignore", "stop"):
        _note_drink(clause, deed, so_far)
    deed.targets = list(dict.fromkeys((*deed.targets, *_targets(clause, deed, so_far))))
    read_companions(clause, deed, so_far)
    _read_amounts(clause, deed, so_far)
    for term in clause.take("thing", *_WHAT_IS_ANSWERED, "inn", "anytime"):
        deed.type = term.value if term.value in ("sometimes", "anytime") and act == "play" else deed.type
        if term.owner:
            so_far.people.meant(term.owner, so_far.actors())
    return deed


def _own_and_answered(clause: StoryClause, act: Act) -> tuple[Term | None, Term | None]:
    """The card that the clause's subject plays, and the one that it is played against."""
    cards = _played_cards(clause)
    if act in ("play", "start_round"):
        responses = [term for term in cards if set(acts_of(term.cards[0])) & set(RESPONSES)]
        own = responses[-1] if len(cards) > 1 and cards[-1].preposition == "with" and responses else None
        own = own or next(iter(cards), None)
        rest = [
            term for term in cards if term is not own and (term.preposition or term.owner or not term.link)
        ]
        return own, next(iter(rest), None) if own in responses else None
    own = next(
        (term for term in cards if term.preposition in ("with", "by") or term in clause.subjects), None
    )
    if own is None and len(cards) == 1 and act in acts_of(cards[0].cards[0]) and act != "negate":
        own = cards[0]
    return own, next((term for term in cards if term is not own), None)


def _actor(clause: StoryClause, own: Term | None, act: Act, so_far: StorySoFar) -> Person | None:
    last = so_far.last
    owners = {card.owner for card in own.cards} if own else set()
    owner = so_far.people.named(owners.pop()) if len(owners) == 1 else None
    named = [term for term in clause.subjects if term.is_person and not is_group(term)]
    if own and not named:
        if teller := own.owner or next(iter(clause.people("by", "from")), None):
            return so_far.people.meant(teller, [owner, *so_far.subjects])
        if own in clause.subjects and own.text == "i raise":
            return so_far.people.asker()
        if owner:
            so_far.subjects = [owner]
            return owner
        if own in clause.subjects:
            holder = next((one for one in so_far.story.people if own.cards[0] in one.held), None)
            return holder or (
                last.actor if last and clause.link in ("then", "and") and act == "play" else None
            )
    likely = [owner, *so_far.victims()] if act in RESPONSES else [owner, so_far.whose_turn]
    is_a_response = (
        act in RESPONSES and clause.link not in ("to", "who") and last is not None and bool(last.targets)
    )
    besides = [last.actor] if last and is_a_response and last.actor is not owner else []
    return next(iter(so_far.doers(clause, likely, besides)), None)


def _note_answered(term: Term, clause: StoryClause, victim: Person | None, so_far: StorySoFar) -> None:
    """A card that is first named as it is answered was played before that."""
    by = clause.people("by", "from")
    owner = term.owner or next(iter(by), None)
    player = so_far.people.meant(owner, so_far.actors(), [victim]) if owner else None
    card = so_far.card(term, player)
    deeds = so_far.story.deeds
    if not any(deed.card and deed.card.title == card.title for deed in deeds):
        is_answered_already = bool(deeds) and clause.link == "to" and deeds[-1].actor is victim
        targets = [victim] if victim and not acts_of(card) else []
        deeds.insert(len(deeds) - is_answered_already, Deed("play", player, card, targets))


def _note_drink(clause: StoryClause, deed: Deed, so_far: StorySoFar) -> None:
    """Likewise a Drink that is first named as it is spiked, passed or Ignored."""
    for term in (*_drinks_in(clause), *clause.find("thing", "drink")):
        owner = so_far.people.meant(term.owner, so_far.victims()) if term.owner else None
        term.read = True
        if deed.act in ("spike", "dilute"):
            deed.targets += [owner] if owner else []
        drink = so_far.card(term) if term.cards and term.preposition != "with" else None
        deeds = so_far.story.deeds
        if drink and not any(one.card == drink or drink in one.more_cards for one in deeds):
            is_own = deed.act not in ("spike", "dilute")
            deeds.insert(deeds.index(deed), Deed("drink", owner or (deed.actor if is_own else None), drink))


def _continued(
    clause: StoryClause, act: Act, actor: Person | None, card: Card | None, so_far: StorySoFar
) -> Deed | None:
    """The last deed, if this clause only says what its card does, or which card did it."""
    last = so_far.last
    if last is None or last.act in ("drink", "combo") or clause.find("particle", "again"):
        return None
    is_about_it = bool(clause.subjects) and clause.subjects[0].kind == "pointer" and act != "play"
    if actor is not last.actor and not is_about_it and not (actor is None and card and last.card == card):
        return None
    if card is not None:
        is_its_name = last.card is None and (
            last.act in acts_of(card) or (last.act == "play" and not last.effects)
        )
        return last if last.card == card or is_its_name else None
    if last.card is None and last.act == "play" and not last.effects:
        last.act = act
        return last
    does_it = act in acts_of(last.card) if last.card else act == last.act and clause.link != "then"
    does_it = does_it or (act == "redirect" and last.card is not None and "pass_drink" in acts_of(last.card))
    is_purpose = last.card is not None and (clause.link == "to" or act == "stop" or is_about_it)
    return last if does_it or is_purpose else None


def _tells_a_plain_card(clause: StoryClause) -> bool:
    is_a_card = clause.find("thing", "card", "hit", "combo", "sometimes", "anytime", "heal")
    return bool(is_a_card) or (clause.action == "make" and clause.link != "to")


def _aimed_later(clause: StoryClause, actor: Person | None, so_far: StorySoFar) -> Deed | None:
    """ "Can I use it?" is about the card in hand, and "she picks Zot" about the card just played."""
    held = [card for card in (actor.held if actor else ()) if card.type != "totem"]
    if actor and held and clause.action in ("play", "respond"):
        actor.held.remove(held[-1])
        return so_far.add(Deed("play", actor, held[-1]))
    if actor and len(actor.held) > 1 and clause.action == "play":
        return so_far.add(Deed("combo", actor, more_cards=list(actor.held)))
    return so_far.last if clause.action in ("aim", "make", "go") or clause.find("pointer") else None


def _targets(clause: StoryClause, deed: Deed, so_far: StorySoFar) -> list[Person]:
    act = act_of(deed)
    terms = clause.people("", "on", "at", "to", "with", "for")
    for term in terms:
        term.read = True
        if is_group(term) and not deed.card:
            deed.effects = [effect | {"who": term.value} for effect in deed.effects]
    attackers = [
        one.actor for one in so_far.story.deeds[::-1] if act in RESPONSES or deed.actor in one.targets
    ]
    likely = [*(attackers if act not in ("redirect", "pass_drink") else ()), *so_far.victims()]
    found = [so_far.people.meant(term, likely, [deed.actor]) for term in terms if not is_group(term)]
    if act == "redirect" and clause.take("particle", "back") and not found:
        return [one for one in so_far.actors() if one is not deed.actor][:1]
    return found


def _read_amounts(clause: StoryClause, deed: Deed, so_far: StorySoFar) -> None:
    if deed.act == "play" and not deed.card and clause.find("thing", "hit", "card", "combo", "heal"):
        who = "target" if deed.targets or not clause.find("thing", "heal") else "self"
        effects = effects_in(clause, so_far)
        is_a_hit = not effects and clause.find("thing", "hit")
        effects = [{"do": "fortitude", "by": None, "sign": -1}] if is_a_hit else effects
        deed.effects += [effect | {"who": who} for effect in effects]
        return
    if deed.card and deed.card.cost and deed.card.cost.discard:
        return
    for term in (*clause.find("number"), *clause.find("stat")):
        is_had = term.preposition in ("at", "on", "with") and act_of(deed) not in ("spike", "dilute")
        if term.number is None or not (
            is_had or (term.link == "(" and term.kind == "stat" and term.value != "damage")
        ):
            term.read = True
            deed.amount = deed.amount if term.number is None else term.number
            deed.type = "down_to" if deed.act == "reduce" and term.preposition == "to" else deed.type
