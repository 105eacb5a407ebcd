# Mechanics that many cards share. A card names one with `like`, and `amounts` gives its numbers.

open_or_lead:
  type: action
  also: gambling
  modes:
  - {name: start, effects: [{do: start_round}]}
  - {name: control, type: gambling, effects: [{do: take_control}]}
  staple: true
  rules: [GAMBLE-1]
raise_ante: {type: gambling, effects: [{do: take_control}, {do: ante, who: gamblers, amount: 1}], staple: true, rules: [GAMBLE-10]}
best_hand: {type: gambling, effects: [{do: take_control, only_cheating_beats: true}], staple: true, rules: [GAMBLE-11]}
cheat: {type: cheating, effects: [{do: take_control}]}
cheat_eject: {type: cheating, effects: [{do: take_control}, {do: eject}], rules: [GAMBLE-18]}
catch_cheat: {type: sometimes, when: in_round, effects: [{do: negate, vs: [cheating]}, {do: win_round}], rules: [GAMBLE-27]}
pot_to_inn: {type: sometimes, when: during_round, effects: [{do: end_round}], staple: true, rules: [GAMBLE-28, GAMBLE-29]}
steal_pot: {type: sometimes, effects: [{do: take_pot}], rules: [GAMBLE-30]}
rematch: {type: sometimes, effects: [{do: resume_round}, {do: ante, who: gamblers, amount: 1}], rules: [GAMBLE-31]}
skim_pot: {type: sometimes, when: during_round, effects: [{do: skim, amount: 1}], rules: [GAMBLE-32]}
fold: {type: sometimes, effects: [{do: leave_round}], rules: [GAMBLE-16]}
fold_or_skip_drink:
  type: sometimes
  modes:
  - {name: fold, effects: [{do: leave_round}]}
  - {name: drink, effects: [{do: ignore_drink}]}

inn_pays: {type: sometimes, effects: [{do: inn_pays}], rules: [GOLD-2]}
waive_payment: {type: sometimes, effects: [{do: waive}], rules: [GOLD-3]}
collect: {type: action, effects: [{do: pay, who: others, to: self}]}
take_gold: {type: anytime, picks: {anyone: true}, effects: [{do: pay, who: target, to: self}]}
tip: {type: anytime, picks: {anyone: true}, effects: [{do: pay, who: target, to: inn, amount: 1}], staple: true}

skip_drink: {type: sometimes, effects: [{do: ignore_drink}], rules: [DRINK-17]}
pass_drink: {type: sometimes, effects: [{do: pass_drink}], rules: [DRINK-18]}
split_drink: {type: sometimes, effects: [{do: split_drink}], rules: [DRINK-19]}
drink_to_fortitude: {type: sometimes, effects: [{do: drink_to_fortitude}], rules: [DRINK-16]}
spike: {type: sometimes, effects: [{do: alter_drink, by: 1}], rules: [DRINK-13]}
dilute: {type: sometimes, effects: [{do: alter_drink, by: -1}], rules: [DRINK-14, DRINK-13]}
swap_drink: {type: sometimes, effects: [{do: swap_drink}], rules: [DRINK-15]}
order_more:
  type: sometimes
  effects: [{do: pay, who: self, to: inn, amount: 1}, {do: order, amount: 2}]
  staple: true
  rules: [DRINK-32]
extra_drink_in_phase: {type: sometimes, when: others_drink_phase, effects: [{do: drink, who: target}], rules: [DRINK-5]}
extra_drink_on_reveal: {type: sometimes, when: others_drink_revealed, effects: [{do: drink, who: target}], rules: [DRINK-5]}
make_drink: {type: action, effects: [{do: drink, who: target}], rules: [DRINK-5]}
toast: {type: action, effects: [{do: drink, who: all, source: deck}], rules: [DRINK-28]}

counter:
  type: sometimes
  effects: [{do: negate, vs: [sometimes]}]
  family: i_dont_think_so
  only_affected_by: i_dont_think_so
  staple: true
  rules: [NEGATE-4, NEGATE-5]
counter_drink_change:
  type: sometimes
  effects: [{do: negate, vs: [sometimes], only_drink_changes: true}]
  only_affected_by: i_dont_think_so
  staple: true
  rules: [NEGATE-6, NEGATE-7]

hit: {type: action, effects: [{do: fortitude, who: target, by: -1}]}
hit_others: {type: action, effects: [{do: fortitude, who: others, by: -1}]}
hit_back: {type: sometimes, when: after_hit, effects: [{do: fortitude, who: attacker, by: -1}], rules: [HIT-1]}
heal_self: {type: anytime, effects: [{do: fortitude, who: self, by: 1}]}
redirect:
  type: sometimes
  modes:
  - {name: redirect, players: more, effects: [{do: redirect}]}
  - {name: ignore, players: two, effects: [{do: ignore, stats: [fortitude]}]}
