"""The move that a deed comes to."""

from msgspec.structs import replace

from referee.base_game.stack.targets import picks_a_target
from referee.cards.card import Card
from referee.cards.roster import find_character
from referee.model import moves
from referee.model.moves import CardRef
from referee.model.pending import Drinks, Played
from referee.model.state import State
from referee.queries.facts import effects_of
from referee.queries.scenes.playing import plain_cards
from referee.queries.scenes.playing.seats import id_of, payment
from referee.queries.scenes.story import Deed, Story


class MoveMaker:
    """`stand_in` takes the place of each number that the story does not tell."""

    def __init__(self, story: Story, stand_in: int) -> None:
        self._story, self._stand_in = story, stand_in
        self.has_stood_in = False

    def drink(self, deed: Deed) -> CardRef:
        return deed.card.id if deed.card else plain_cards.plain_drink(self._amount(deed))

    def play(self, deed: Deed, player: str, state: State) -> moves.Play | moves.Combo:
        if deed.act == "combo":
            totems = tuple(one.id for one in deed.more_cards)
            return moves.Combo(player=player, totems=totems, targets=self._aims(deed))
        card, targets = deed.card, (*map(id_of, deed.targets), *deed.companions)
        picks = (
            picks_a_target(effects_of(card))
            if card
            else bool(deed.effects) or deed.act in ("pass_drink", "split")
        )
        move = moves.Play(
            player=player,
            card=self._known_card(deed, card) if card else self._plain_card(deed, state),
            targets=targets if targets and (picks or deed.does in ("hit_back", "redirect")) else None,
            count=deed.count,
        )
        if deed.does in ("spike", "dilute") and deed.targets:
            return replace(move, answering=targets[0])
        if deed.powered_up and card:
            return replace(move, power_ups=(moves.Purchase(number=1, pay=tuple(payment(deed, card))),))
        return move

    def _amount(self, deed: Deed) -> int:
        self.has_stood_in = self.has_stood_in or deed.amount is None
        return self._stand_in if deed.amount is None else deed.amount

    def _aims(self, combo: Deed) -> tuple[str, ...] | None:
        picking = [totem for totem in combo.more_cards[:-1] if picks_a_target(totem.effects or ())]
        unaimed = [totem.id for totem in picking if totem.id not in combo.aims]
        named = combo.targets or list(combo.aims.values())[-1:]
        if unaimed and len(named) not in (1, len(unaimed)):
            self._story.guessed.append("The question does not say whom each totem picks.")
        aims = dict(zip(unaimed, [*named, *named[-1:] * len(unaimed)], strict=False)) | combo.aims
        return tuple(id_of(aims[totem.id]) for totem in picking if totem.id in aims) or None

    def _known_card(self, deed: Deed, card: Card) -> CardRef:
        assert deed.actor is not None
        if deed.powered_up and card.power_ups and card.power_ups[0].cost is None:
            self._story.assumed.append(
                f"What it costs to power up “{card.title}” is not known, and is taken as paid."
            )
            cost = ["any"] * len(payment(deed, card))
            return {"title": card.title, "owner": card.owner, "power_ups": [{"cost": cost}]}
        character = find_character(deed.actor.character or "")
        if character is None or card.owner in (None, character.id) or not character.whole_deck:
            return card.id
        if card.family or card.staple:
            return card.title
        self._story.guessed.append(
            f"“{card.title}” is not in {character.short_name}'s deck, and is played as if it were."
        )
        return {"title": card.title, "like": card.id}

    def _plain_card(self, deed: Deed, state: State) -> CardRef:
        if deed.effects:
            self.has_stood_in = self.has_stood_in or deed.lacks_a_number
            return plain_cards.card_of_effects(deed, self._stand_in)
        if deed.act in plain_cards.NUMBERED:
            return plain_cards.numbered_card(deed.act, self._amount(deed))
        frames = state.pending.frames
        is_a_drink = any(isinstance(frame, Drinks) for frame in frames)
        played = [frame for frame in frames if isinstance(frame, Played)]
        if deed.act in ("negate", "stop") and played and played[-1].type == "sometimes":
            return "I don't think so!"
        if deed.act in ("ignore", "stop"):
            return plain_cards.fixed_card("ignore_drink" if is_a_drink else "ignore")
        if deed.act == "split" and not is_a_drink:
            return plain_cards.fixed_card("share_loss")
        is_sent_back = deed.act == "redirect" and [*map(id_of, deed.targets)] == [
            one.player for one in played[:1]
        ]
        return plain_cards.fixed_card("redirect_back" if is_sent_back else deed.act)
