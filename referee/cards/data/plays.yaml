# Plays by effect, which stand for cards that the referee does not know. They come in the order of how common
# each is in the nine decks that are known whole, but for those that a staple covers: those are offered anyway.
# `victim` is whom a rider falls on. `needs` offers a play only to a player with such a rider, or a Malediction.
# A card that is an Action in some decks and an Anytime Card in others is given as the latter.
- {label: Hit 2, victim: target, card: {type: action, effects: [{do: fortitude, who: target, by: -2}]}}
- {label: Ignore a Drink, card: {type: sometimes, effects: [{do: ignore_drink}]}}
- {label: Ignore, victim: attacker, card: {type: sometimes, effects: [{do: ignore, vs: [action, sometimes, anytime, gambling, cheating, drink_event, tavern_event, sea_event, prize]}]}}
- {label: Leave the Round, card: {type: sometimes, effects: [{do: leave_round}]}}
- {label: Hit 1, victim: target, card: {type: action, effects: [{do: fortitude, who: target, by: -1}]}}
- {label: The Inn pays, card: {type: sometimes, effects: [{do: inn_pays}]}}
- {label: Cheat, card: {type: cheating, effects: [{do: take_control}]}}
- {label: Everyone pays 1, victim: others, card: {type: action, effects: [{do: pay, who: others, to: self, amount: 1}]}}
- {label: Hit back 2, victim: attacker, card: {type: sometimes, when: after_hit, effects: [{do: fortitude, who: attacker, by: -2}]}}
- {label: Spike +2, victim: drinker, card: {type: sometimes, effects: [{do: alter_drink, by: 2}]}}
- {label: Hit 3, victim: target, card: {type: action, effects: [{do: fortitude, who: target, by: -3}]}}
- {label: Take 1 Gold, victim: target, card: {type: anytime, effects: [{do: pay, who: target, to: self, amount: 1}]}}
- {label: Heal 2, card: {type: anytime, effects: [{do: fortitude, who: self, by: 2}]}}
- {label: Hit everyone else 1, victim: others, card: {type: action, effects: [{do: fortitude, who: others, by: -1}]}}
- {label: Cheat and throw one out, victim: target, card: {type: cheating, effects: [{do: take_control}, {do: eject}]}}
- {label: Make one drink, victim: target, card: {type: anytime, effects: [{do: drink, who: target}]}}
- {label: Pass a Drink, victim: target, card: {type: sometimes, effects: [{do: pass_drink}]}}
- {label: Split a Drink, victim: target, card: {type: sometimes, effects: [{do: split_drink}]}}
- {label: Alcohol +1, victim: target, card: {type: anytime, effects: [{do: alcohol, who: target, by: 1}]}}
- {label: Catch a cheat, victim: attacker, card: {type: sometimes, when: in_round, effects: [{do: negate, vs: [cheating]}, {do: win_round}]}}
- {label: Alcohol +2, victim: target, card: {type: action, effects: [{do: alcohol, who: target, by: 2}]}}
- {label: Hit back 1, victim: attacker, card: {type: sometimes, when: after_hit, effects: [{do: fortitude, who: attacker, by: -1}]}}
- {label: Redirect, victim: target, card: {type: sometimes, picks: {anyone: true}, effects: [{do: redirect}]}}
- {label: Hit 4, victim: target, card: {type: action, effects: [{do: fortitude, who: target, by: -4}]}}
- {label: Take 2 Gold, victim: target, card: {type: anytime, effects: [{do: pay, who: target, to: self, amount: 2}]}}
- {label: Own Alcohol −1, card: {type: anytime, effects: [{do: alcohol, who: self, by: -1}]}}
- {label: Water down −2, victim: drinker, card: {type: sometimes, effects: [{do: alter_drink, by: -2}]}}
- {label: Spike +1, victim: drinker, card: {type: sometimes, effects: [{do: alter_drink, by: 1}]}}
- {label: Pay nothing, card: {type: sometimes, effects: [{do: waive}]}}
- {label: Everyone drinks, card: {type: action, effects: [{do: drink, who: all, source: deck}]}}
- {label: Drink heals, card: {type: sometimes, effects: [{do: drink_to_fortitude}]}}
- {label: Take 1 from the pot, card: {type: sometimes, when: during_round, effects: [{do: skim, amount: 1}]}}
- {label: Hit back 3, victim: attacker, card: {type: sometimes, when: after_hit, effects: [{do: fortitude, who: attacker, by: -3}]}}
- {label: Heal 1, card: {type: anytime, effects: [{do: fortitude, who: self, by: 1}]}}
- {label: Own Alcohol −2, card: {type: anytime, effects: [{do: alcohol, who: self, by: -2}]}}
- {label: Take the pot, card: {type: sometimes, effects: [{do: take_pot}]}}
- {label: Share the loss, card: {type: sometimes, effects: [{do: share_loss}]}}

# A staple does each of these, but takes no rider.
- {label: Start a Round, card: {type: action, effects: [{do: start_round}]}}
- {label: Take control, card: {type: gambling, effects: [{do: take_control}]}}
- {label: Negate, victim: attacker, card: {type: sometimes, family: i_dont_think_so, effects: [{do: negate, vs: [sometimes]}]}}
- {label: Make one pay the Inn 1, victim: target, card: {type: anytime, picks: {anyone: true}, effects: [{do: pay, who: target, to: inn, amount: 1}]}}

# A loss of 0 is there only so that the card picks somebody.
- {label: Just a token, victim: target, needs: rider_on_victim, card: {type: anytime, effects: [{do: fortitude, who: target, by: 0}]}}
- {label: No other effect, needs: rider_on_self, card: {type: anytime, effects: []}}
- {label: Lose 1 more Fortitude, needs: malediction, card: {type: sometimes, malediction: true, when: after_loss, effects: [{do: fortitude, who: self, by: -1}]}}
- {label: Another Malediction, needs: malediction, card: {type: anytime, malediction: true, effects: [{do: manual}]}}
- {label: We enter the outcome, card: {type: anytime, effects: [{do: manual}]}}
