# Made-up cards, put together from the game's stock phrases. Each is [type line, text, what it is read as].
# `who: self` is left out of the effects, and `picks` where it is one other player.

on players:
- [Action, "Pick another player. They lose 6 Fortitude and pay you 3 Gold.",
   {effects: [{do: fortitude, who: target, by: -6}, {do: pay, who: target, to: self, amount: 3}]}]
- [Action, "Choose another player to gain 5 Alcohol Content.", {effects: [{do: alcohol, who: target, by: 5}]}]
- [Anytime, "A player of your choice must pay 4 Gold to the Inn.",
   {picks: {anyone: true}, effects: [{do: pay, who: target, to: inn, amount: 4}]}]
- [Anytime, "Take 3 Gold from another player's Stash.", {effects: [{do: pay, who: target, to: self, amount: 3}]}]
- [Action, "Pick up to 4 other players. They each discard 2 cards.",
   {picks: {up_to: 4}, effects: [{do: discard, who: target, amount: 2}]}]
- [Action, "(You juggle the cutlery!)\nEach player (including you) gains 3 Fortitude and 2 Alcohol Content.",
   {effects: [{do: fortitude, who: all, by: 3}, {do: alcohol, who: all, by: 2}]}]
- [Action, "Pick another player. They lose 5 Fortitude, draw 2 cards and draw 3 Maledictions.",
   {effects: [{do: fortitude, who: target, by: -5}, {do: draw, who: target, amount: 2}, {do: malediction, who: target, amount: 3}]}]
- [Action, "Each other player loses 3 Fortitude, then draw 2 cards.",
   {effects: [{do: fortitude, who: others, by: -3}, {do: draw, amount: 2}]}]
- [Action, "Pick another player. They lose 5 Fortitude and you gain 5 Fortitude.",
   {effects: [{do: fortitude, who: target, by: -5}, {do: fortitude, by: 5}]}]
- [Anytime, "Take 3 Gold from the Inn. Discard 2 Maledictions. Reveal 2 Totems. Reveal a Rune.",
   {effects: [{do: gain_gold, amount: 3}, {do: discard_malediction, amount: 2}, {do: reveal, what: totem}, {do: reveal, what: totem}, {do: reveal, what: rune}]}]
- [Action, "Look at another player's hand. Give them a Pain Curse.",
   {effects: [{do: look, who: target}, {do: debuff, who: target, token: pain_curse}]}]
- [Action, "Pick another player. They gain a Mind Hex and a Debuff of your choice.",
   {effects: [{do: debuff, who: target, token: mind_hex}, {do: debuff, who: target, token: chosen}]}]
- [Action, "Pick another player. They lose 2 Fortitude for each Malediction in their hand. Draw 2 cards for each Malediction in their hand.",
   {effects: [{do: fortitude, who: target, by: -2, per_malediction: own}, {do: draw, amount: 2, per_malediction: target}]}]
- [Action, "Put a Minion with 4 Fortitude into play. If you played this during your Action Phase, you may play one more Action.",
   {effects: [{do: companion, kind: minion, amount: 4}, {do: extra_action}]}]
- [Anytime, "Gain 5 Fortitude. End your turn.", {effects: [{do: fortitude, by: 5}, {do: end_turn}]}]
- [Action, "Each other player loses 4 Fortitude. This card can't be Ignored or Negated.",
   {cannot_be: [negated, ignored], effects: [{do: fortitude, who: others, by: -4}]}]
- [Action, "Gain 3 Fortitude. We enter the outcome.", {effects: [{do: fortitude, by: 3}, {do: manual}]}]
- [Action, "Pick another player. They draw 3 Maledictions, then gain two Pain Curses.",
   {effects: [{do: malediction, who: target, amount: 3}, {do: debuff, who: target, token: pain_curse}, {do: debuff, who: target, token: pain_curse}]}]

conditions and costs:
- [Action, "Each other player pays you 3 Gold. Each player that doesn't lose Gold in this way loses 2 Fortitude, even if they Ignore this card.",
   {effects: [{do: pay, who: others, to: self, amount: 3}, {do: fortitude, who: others, by: -2, only_if: kept_gold, despite_ignore: true}]}]
- [Action, "Pick another player. They lose 5 Fortitude. If they have a Malediction, they pay 2 Gold to the Inn.",
   {effects: [{do: fortitude, who: target, by: -5}, {do: pay, who: target, to: inn, amount: 2, only_if: holds_malediction}]}]
- [Action, "Pick another player. They lose 5 Fortitude. If they lost Fortitude in this way, draw 3 cards.",
   {effects: [{do: fortitude, who: target, by: -5}, {do: draw, amount: 3, only_if: lost_fortitude}]}]
- [Action, "You may pay 2 Gold to the Inn. If you do, gain 6 Fortitude.",
   {effects: [{do: offer}, {do: pay, to: inn, amount: 2}, {do: fortitude, by: 6, only_if: lost_gold}]}]
- [Action, "Pick another player. If they are not marked, they lose 5 Fortitude and become marked.",
   {effects: [{do: fortitude, who: target, by: -5, only_if: unmarked}, {do: counter, who: target, name: marks, by: 1, spelled: true, only_if: unmarked}]}]
- [Action, "Piety 1-3: Gain 5 Fortitude. If your Piety is 4 or more, lose 2 Piety.",
   {effects: [{do: fortitude, by: 5, only_at: {counter: piety, least: 1, most: 3}}, {do: counter, name: piety, by: -2, only_at: {counter: piety, least: 4}}]}]
- [Action, "Each player who responds to this card with a Sometimes Card loses 3 Fortitude.",
   {effects: [{do: fortitude, who: responders, by: -3}]}]
- [Action, "As an additional cost to play this card, pay 3 Gold. Draw 5 cards.", {cost: {gold: 3}, effects: [{do: draw, amount: 5}]}]
- [Malediction - Action, "To play this card, discard any number of Maledictions. Gain 2 Alcohol Content for each Malediction discarded.",
   {malediction: true, cost: {discard: maledictions}, effects: [{do: alcohol, by: 2, per_count: true}]}]
- [Malediction, "You may not play this card at all.", {malediction: true, when: never, effects: []}]

answers:
- [Sometimes, "Ignore an Anytime or Action Card that affects your Gold or Alcohol Content. You can't use it to Ignore an ante.",
   {effects: [{do: ignore, vs: [action, anytime], stats: [alcohol, gold]}]}]
- [Sometimes, "You may play this card when another player plays an Anytime Card. Negate it. That player loses 3 Fortitude.",
   {effects: [{do: negate, vs: [anytime]}, {do: fortitude, who: attacker, by: -3}]}]
- [Sometimes, "Negate a Sometimes Card that alters a Drink. Draw 3 cards. This card can only be affected by I don't think so!",
   {only_affected_by: i_dont_think_so, effects: [{do: negate, vs: [sometimes], only_drink_changes: true}, {do: draw, amount: 3}]}]
- [Sometimes, "Negate a Sometimes Card. It can only be Negated by another \"I don't think so!\" card.",
   {only_affected_by: i_dont_think_so, family: i_dont_think_so, effects: [{do: negate, vs: [sometimes]}]}]
- [Sometimes, "Use this right after a player causes you to lose Fortitude. They also lose 5 Fortitude.\nYou can't use it if you reduced the damage.",
   {when: after_hit, effects: [{do: fortitude, who: attacker, by: -5}]}]
- [Sometimes, "After you lose Fortitude, draw 3 cards.", {when: after_loss, effects: [{do: draw, amount: 3}]}]
- [Sometimes, "Play this when an Action Card would make you lose Fortitude. Reduce that Fortitude loss by 3.",
   {effects: [{do: reduce, vs: [action], amount: 3}]}]
- [Sometimes, "Play this when another player would make you lose Fortitude. You lose 2 Fortitude instead.",
   {effects: [{do: reduce, amount: 2, down_to: true}]}]
- [Sometimes, "Play this when a player would make you lose Fortitude. Split the damage with that player, rounded up. Draw 3 cards.",
   {effects: [{do: share_loss}, {do: draw, amount: 3}]}]
- [Sometimes, "Play this when a player would make you lose Fortitude. Redirect it back to that player.", {effects: [{do: redirect, who: attacker}]}]
- [Sometimes, "When a player would make you lose Fortitude, redirect the damage to another player. If there is only one other player left, Ignore it instead.",
   {modes: [{name: redirect, players: more, effects: [{do: redirect, who: target}]}, {name: ignore, players: two, effects: [{do: ignore, stats: [fortitude]}]}]}]
- [Sometimes, "Play this card when you must pay or ante Gold. Take the Gold from the Inn instead. Draw 3 cards.",
   {effects: [{do: inn_pays}, {do: draw, amount: 3}]}]
- [Sometimes, "Play this card when you would lose Gold. Lose no Gold, and draw 3 cards.", {effects: [{do: waive}, {do: draw, amount: 3}]}]

drinking:
- [Sometimes, "Add 4 Alcohol Content to a Drink. The drinker gains a Mind Hex.\n(Reveal the Drink first!)",
   {effects: [{do: alter_drink, by: 4}, {do: debuff, who: drinker, token: mind_hex}]}]
- [Sometimes, "Lower the Alcohol Content of a Drink by 5, to a minimum of 0.", {effects: [{do: alter_drink, by: -5}]}]
- [Sometimes, "Pass your Drink to a player of your choice. They drink it instead of you.", {effects: [{do: pass_drink, who: target}]}]
- [Sometimes, "Share your Drink with another player. You each take half, rounded up.", {effects: [{do: split_drink, who: target}]}]
- [Sometimes, "Replace the effects of another player's Drink with \"Gain 7 Alcohol Content.\"", {effects: [{do: swap_drink, amount: 7}]}]
- [Sometimes, "Turn the Alcohol Content of your Drink into Fortitude.", {effects: [{do: drink_to_fortitude}]}]
- [Sometimes, "Ignore your Drink and shuffle your Drink Me! Pile into the Drink Deck, then take a new Drink.", {effects: [{do: ignore_drink}, {do: replace_pile}]}]
- [Sometimes, "Play this card during another player's Drink Phase. They must drink 2 additional Drinks from the Drink Deck.",
   {when: others_drink_phase, effects: [{do: drink, who: target, source: deck}, {do: drink, who: target, source: deck}]}]
- [Sometimes, "Play this card during your Buy Drinks Phase to buy 3 additional Drinks.\n-OR-\nYou do not have to pay the Inn when the Drink Deck runs out.",
   {modes: [{name: order, effects: [{do: order, amount: 3}]}, {name: fee, when: fee_due, effects: [{do: waive}]}]}]
- [Action, "Put 3 Drinks from the Drink Deck on other players' Drink Me! Piles.", {effects: [{do: give_drinks, source: deck, amount: 3}]}]
- [Action, "Give any number of Drinks from your Drink Me! Pile to other players.", {effects: [{do: give_drinks, source: pile}]}]

gambling:
- [Action - Gambling, "Use this in your Action Phase to begin a Round. Everyone antes 1 Gold. Draw 3 cards.\n- OR -\nTake control of the Round.",
   {also: gambling, modes: [{name: start, effects: [{do: start_round}, {do: draw, amount: 3}]}, {name: control, type: gambling, effects: [{do: take_control}]}]}]
- [Action, "Begin a Round of Gambling. (Everyone must ante.) Players may not leave this Round.", {effects: [{do: start_round, no_leaving: true}]}]
- [Gambling, "Take control of the Round. Each player antes 3 additional Gold. Only a Cheating Card can beat this card.",
   {effects: [{do: take_control, only_cheating_beats: true}, {do: ante, who: gamblers, amount: 3}]}]
- [Cheating, "Take control of the Round and force a player of your choice out of the Round.", {effects: [{do: take_control}, {do: eject, who: target}]}]
- [Sometimes, "When you must ante, leave the Round instead.\n-OR-\nIgnore a Drink.\nEither way, lose 3 Fortitude.",
   {modes: [{name: fold, effects: [{do: leave_round}]}, {name: drink, effects: [{do: ignore_drink}]}], effects: [{do: fortitude, by: -3}]}]
- [Sometimes, "Play this card when you must ante. If another player made you ante, draw 3 cards.",
   {when: ante_due, effects: [{do: draw, amount: 3, only_if: player_called_ante}]}]
- [Sometimes, "Play this card during a Round of Gambling. You may not play it if you have left the Round. You win the Round.",
   {when: in_round, effects: [{do: win_round}]}]
- [Sometimes, "Play this card during a Round, even if you have left the Round. Take 3 Gold from the pot, then end the Round. The Inn takes the pot.",
   {when: during_round, effects: [{do: skim, amount: 3}, {do: end_round}]}]
- [Sometimes, "Play this card when another player wins a Round. Take half of the pot, rounded down.", {effects: [{do: take_pot, half: down}]}]
- [Sometimes, "Play this card when another player wins a Round. The Round is not over. You are in control.", {effects: [{do: resume_round}]}]
- [Sometimes, "During a Round of Gambling, each player in the Round may ante 2 Gold. If any player in the Round has a Malediction, each other player draws 3 cards.",
   {when: during_round, effects: [{do: offer, who: gamblers}, {do: pay, who: gamblers, to: pot, amount: 2}, {do: draw, who: others, amount: 3, only_if: gambler_holds_malediction}]}]

power-ups:
- [Action, "Gain 5 Fortitude.\nPower-up: Discard an Ice Rune and a Rune of any color. Return this card to your hand.",
   {effects: [{do: fortitude, by: 5}], power_ups: [{cost: [ice, any], effects: [{do: return_to_hand}]}]}]
- [Action, "Draw 3 cards.\nPower-up (Chaos Rune): Put this card into play. Next time you lose Fortitude, reduce that loss by 4 and discard this card.",
   {effects: [{do: draw, amount: 3}], power_ups: [{cost: [chaos], effects: [{do: stay, amount: 4}]}]}]
- [Action, "Pick another player. They lose 5 Fortitude. Reveal a Rune.\nFire + Fire: They lose 7 Fortitude instead.",
   {effects: [{do: fortitude, who: target, by: -5}, {do: reveal, what: rune}],
    power_ups: [{cost: [fire, fire], instead: true, effects: [{do: fortitude, who: target, by: -7}, {do: reveal, what: rune}]}]}]
- [Action, "Draw 3 cards. (Two Ice Runes) Gain 5 Fortitude.", {effects: [{do: draw, amount: 3}], power_ups: [{cost: [ice, ice], effects: [{do: fortitude, by: 5}]}]}]
- [Sometimes, "You may play this card as a Rune of any color.", {when: as_rune, effects: []}]

totems, Drinks and Events:
- [Health Totem, "If followed by a Mind Totem: Each other player gains 3 Alcohol Content.",
   {totem: health, needs: mind, effects: [{do: alcohol, who: others, by: 3}]}]
- [Mind Totem, "This card has no effect.", {totem: mind, effects: []}]
- [Drink, "Gain 5 Alcohol Content and lose 3 Fortitude.\nIt glows a little, and it hums!", {alcohol: 5, fortitude: -3, chaser: false}]
- [Drink, "Gain 5 Alcohol Content. Draw 3 cards.\nReveal the next card and add its effects to this one.",
   {alcohol: 5, fortitude: 0, chaser: true, effects: [{do: draw, amount: 3}]}]
- [Drink, "If you are an Ogre or Half-Ogre, gain 6 Alcohol Content. Otherwise, lose 5 Fortitude.",
   {alcohol: 0, fortitude: -5, chaser: false, instead: {traits: [ogre, half-ogre], alcohol: 6, fortitude: 0}}]
- [Drink, "Lose 5 Fortitude. (If you are a Troll, gain 3 Fortitude instead.)",
   {alcohol: 0, fortitude: -5, chaser: false, instead: {traits: [troll], alcohol: 0, fortitude: 3}}]
- [Drink, "+5 Alcohol Content, -3 Fortitude.\nTrolls: +6 Alcohol Content instead.",
   {alcohol: 5, fortitude: -3, chaser: false, instead: {traits: [troll], alcohol: 6, fortitude: 0}}]
- [Drink, "Gain 7 Alcohol Content. You may split this Drink with another player.", {alcohol: 7, fortitude: 0, chaser: false, splits: true}]
- [Drink Event, "Reveal a Drink from the Drink Deck. Everyone drinks it. Do not reveal any Chasers.",
   {effects: [{do: drink, who: all, source: deck, shared: true, chasers: false}]}]
- [Drink Event, "Each player reveals a Drink from the Drink Deck. The player with the strongest Drink wins 3 Gold from each other player. If there is a tie, the tied players drink again.",
   {effects: [{do: contest, amount: 3}]}]
- [Drink Event, "You may drink from the Drink Deck. If you are still awake, collect 3 Gold from each other player.",
   {effects: [{do: offer}, {do: drink, source: deck}, {do: collect_if_awake, amount: 3}]}]
- [Sea Event, "Encounter Level 7. Each player may play an Action Card against this Event.", {level: 7, effects: [{do: fight}]}]

shorthand:
- [Action, "hit 2 and pain curse", {effects: [{do: fortitude, who: target, by: -2}, {do: debuff, who: target, token: pain_curse}]}]
- [Action, "Hit 3 power jinx, draw 1, totem", {effects: [{do: fortitude, who: target, by: -3}, {do: debuff, who: target, token: power_jinx}, {do: draw, amount: 1}, {do: reveal, what: totem}]}]
- [Action, "hit everyone else for 1 + 2 maledictions", {effects: [{do: fortitude, who: others, by: -1}, {do: malediction, who: others, amount: 2}]}]
- [Action, "hit 2, power up ice: hit 2 more", {effects: [{do: fortitude, who: target, by: -2}], power_ups: [{cost: [ice], effects: [{do: fortitude, who: target, by: -2}]}]}]
- [Action, "2 maledictions then hit 1 per malediction in hand", {effects: [{do: malediction, who: target, amount: 2}, {do: fortitude, who: target, by: -1, per_malediction: own}]}]
- [null, "spike 1 and drinker gets mind hex", {type: sometimes, effects: [{do: alter_drink, by: 1}, {do: debuff, who: drinker, token: mind_hex}]}]
- [null, "Action. Hit everyone 3.", {type: action, effects: [{do: fortitude, who: others, by: -3}]}]
- [null, "anytime: heal 2", {type: anytime, effects: [{do: fortitude, by: 2}]}]
- [null, "hit back 2", {type: sometimes, when: after_hit, effects: [{do: fortitude, who: attacker, by: -2}]}]
- [null, "cheat and draw 2", {type: cheating, effects: [{do: take_control}, {do: draw, amount: 2}]}]
- [null, "fold or ignore drink", {type: sometimes, modes: [{name: fold, effects: [{do: leave_round}]}, {name: drink, effects: [{do: ignore_drink}]}]}]
- [drink, "+2 alcohol -1 fortitude with a chaser", {alcohol: 2, fortitude: -1, chaser: true}]
- [drink, "3", {alcohol: 3, fortitude: 0, chaser: false}]
- [totem, "mind totem needs damage hit 1", {totem: mind, needs: damage, effects: [{do: fortitude, who: target, by: -1}]}]
