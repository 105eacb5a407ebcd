"""Every type of event and code of warning. docs/events.md and docs/moves.md say what each means."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

EventType = Literal[
    # The game and the turn
    "game_started", "game_over", "game_resumed", "turn_started", "phase_started", "turn_dropped",
    "extra_action", "extra_orders", "no_response", "silence",
    # A player's numbers
    "fortitude", "alcohol", "gold", "counter", "cards_drawn", "cards_discarded", "last_chance", "saved",
    "reprieve", "player_out",
    # Cards and responses
    "card_played", "card_attached", "negated", "ignored", "redirected", "loss_shared", "loss_reduced",
    "payment_covered", "payment_waived", "card_returned", "card_stays", "hand_shown", "chosen", "declined",
    "outcome_entered",
    # Gambling
    "round_started", "round_not_started", "ante_due", "ante_void", "control_taken", "passed", "round_left",
    "round_won", "round_ended", "round_resumed", "pot_claimed", "pot_taken",
    # Drinks
    "drink_ordered", "must_drink", "drink_revealed", "no_chaser", "no_drink", "event_skipped",
    "drink_changed", "drink_split", "drink_copied", "drunk", "sobered_up", "pile_replaced", "reshuffled",
    "contest_started", "heat_started", "heat_scored", "contest_won", "contest_void",
    # Characters and variants
    "totem_revealed", "rune_revealed", "nothing_to_reveal", "powered_up", "shield_used", "maledictions",
    "no_malediction", "debuff_given", "no_debuff", "debuff_fired", "debuff_returned", "jinxed", "companion",
    "prize", "crawled", "no_crawl", "sea_counter", "event_revealed", "table_supplied",
    # The table's last word
    "card_described", "card_known", "overruled", "adjusted", "synced", "undone", "redone", "restored",
    "corrected", "changed", "fallen", "rules_changed", "player_seated", "renamed", "change_entered",
    "holding", "house_rules",
]  # fmt: skip
WarningCode = Literal[
    "assumed", "condition_unchecked", "unattested_card", "extra_copy", "hand_empty", "pile_empty",
    "drink_deck_empty", "unknown_trait", "pot_dropped", "table_supplies", "crawl_due", "counts_twice",
]  # fmt: skip

# A stored game may hold a type that this release does not know, so only the type checker holds these to the
# lists. The titles name the lists in openapi.yaml.
if TYPE_CHECKING:
    StoredEventType = EventType
    StoredWarningCode = WarningCode
else:
    StoredEventType = Annotated[str, Meta(title="EventType")]
    StoredWarningCode = Annotated[str, Meta(title="WarningCode")]
