# Model-labelled scenes and questions. The reader and the search were tuned on these, so they measure nothing.
# Scenes (60)
- ask: >-
    Zot was hit by Gerki's "Uh oh! I forgot to disarm one of the traps!" A Pain Curse had been placed on him a turn earlier. What is Zot's Fortitude now?
  expect: {zot: {fortitude: 16, debuffs: []}}
  says: "16"
- ask: >-
    Before Fiona was struck by "Dance with Gog!", she had been given both Pain Curses and was standing on 15 Fortitude. How much Fortitude is she left with?
  expect: {fiona: {fortitude: 9, debuffs: []}}
  says: "9"
- ask: >-
    An Elven Wine was drunk by Dimli, who had already reached 5 Alcohol. We noticed only afterwards that he had a Mind Hex all along. Where should his Alcohol marker be?
  expect: {dimli: {alcohol: 9, debuffs: []}}
  says: "9"
- ask: >-
    I was hit for 2 by my friend while I was carrying a Mind Hex and a Pain Curse. What is my Fortitude, and which token do I keep?
  expect: {me: {fortitude: 17, alcohol: 0, debuffs: [mind_hex]}}
  says: "17"
- ask: >-
    Fiona played "Luckily for me, I was wearing my armor!" after she had been targeted by Zot with "Down Pooky!" She had been given a Pain Curse earlier. Does she still have the curse?
  expect: {fiona: {fortitude: 20, debuffs: [pain_curse]}}
  verdict: "yes"
- ask: >-
    Eve was attacked with "Dance with Gog!" during Gog's Action Phase. Gog had been given a Power Jinx on the previous turn. What Fortitude does Eve end on?
  expect: {eve: {fortitude: 17}}
  says: "17"
- ask: >-
    Both Power Jinxes had been put on Zot by the time he played "Down Pooky!" on Dimli, who has a Pain Curse. Is any Fortitude lost by Dimli?
  expect: {dimli: {fortitude: 20, debuffs: [pain_curse]}}
  verdict: "no"
- ask: >-
    "Uh oh, your doll has a loose stitch!" was played on Fleck by Natyli. He was already under a Pain Curse. What is his Fortitude, and which tokens are left on him?
  expect: {fleck: {fortitude: 18, debuffs: [power_jinx]}}
  says: "18"
- ask: >-
    A Troll Swill was turned over and drunk by Halden, on whom one Pain Curse and two Mind Hexes had been placed beforehand. How much Alcohol does he have now?
  expect: {halden: {fortitude: 18, alcohol: 3, debuffs: []}}
  says: "3"
- ask: >-
    Gerki, who has been given a Mind Hex, is on 14 Fortitude. The Drink that he has just swallowed was Holy Water. Is the hex returned to Natyli?
  expect: {gerki: {fortitude: 16, alcohol: 0, debuffs: [mind_hex]}}
  verdict: "no"
- ask: >-
    Deirdre was targeted by Eve's "Look in to my eyes... you are getting... Drunker!" At the time Eve had a Power Jinx, and Deirdre had a Mind Hex. What is Deirdre's Alcohol Content afterwards?
  expect: {deirdre: {alcohol: 2, debuffs: []}}
  says: "2"
- ask: >-
    Dimli hit back with "Hey! You almost damaged the beard!" after he had been hit for 2 by Fiona. A Power Jinx had been sitting on Dimli the whole time. What is Fiona's Fortitude?
  expect: {fiona: {fortitude: 18}, dimli: {fortitude: 18, debuffs: [power_jinx]}}
  says: "18"
- ask: >-
    "How about a rowdy drinking song?" was played by Fleck, and nobody responded. Gog had earlier been given a Pain Curse and a Mind Hex. What is Gog's Fortitude now?
  expect: {gog: {fortitude: 18, alcohol: 2, debuffs: []}, fleck: {fortitude: 20, alcohol: 1, gold: 9}}
  says: "18"
- ask: >-
    Melvyn's shield from "Happy little runes!" was already in front of him when he was hit by Eve's "Whoa! Careful! That's real fire!" What is his Fortitude afterwards?
  expect: {melvyn: {fortitude: 18}}
  says: "18"
- ask: >-
    Gog and Eve were each made to pay by "Happy little runes!", which Melvyn had powered up with a Fire rune. Before playing it he had one Fire rune and one Ice rune. How much Gold does he have now?
  expect: {melvyn: {gold: 12, runes: [ice]}, gog: {gold: 9}, eve: {gold: 9}}
  says: "12"
- ask: >-
    Melvyn, who has a Pain Curse, was hit for 1 by Zot. His "Happy little runes!" shield had been set up on the previous turn. Is the curse triggered?
  expect: {melvyn: {fortitude: 20, debuffs: [pain_curse]}}
  verdict: "no"
- ask: >-
    Melvyn was hit for 3 by Fiona, but before that he had been hit for 2 by Gerki. His rune shield was up before either attack. What Fortitude is he on after both?
  expect: {melvyn: {fortitude: 16}}
  says: "16"
- ask: >-
    Melvyn had 7 Alcohol and held a Shield rune, a Chaos rune and an Ice rune. The Shield and the Chaos were spent to power up "I'm feeling bullish about this round!" What is his Alcohol Content now?
  expect: {melvyn: {alcohol: 5, runes: [ice]}}
  says: "5"
- ask: >-
    A powered-up "You really want to run with the bulls?" was played by Melvyn in answer to Gog, who had just taken 2 Fortitude from him with an Action Card. What is Gog's Fortitude?
  expect: {gog: {fortitude: 17}, melvyn: {fortitude: 18}}
  says: "17"
- ask: >-
    Melvyn's only rune, a Fire rune, was spent on "Happy little runes!", which was aimed at Zot and Fiona. The card was Ignored by Zot with The stars say, "No!" How much Gold does Melvyn finish with?
  expect: {melvyn: {gold: 11, runes: []}, zot: {gold: 10}, fiona: {gold: 9}}
  says: "11"
- ask: >-
    An Orcish Rotgut was drunk by Melvyn. He had been on 12 Fortitude, with the shield from "Happy little runes!" in play. What is his Fortitude now?
  expect: {melvyn: {fortitude: 11}}
  says: "11"
- ask: >-
    A combo of Alertness Totem, Raging Totem and Exhilarating Totem was laid down by Halden, with Gerki chosen as the target. Halden had been on 4 Alcohol beforehand. What is Gerki's Fortitude now?
  expect: {gerki: {fortitude: 19, alcohol: 0}, halden: {alcohol: 3}}
  says: "19"
- ask: >-
    Zot was picked for every effect of Halden's combo, which ran Alertness, Incendiary, Exhilarating, Attentive. A Pain Curse had been given to Zot before that. What is his Fortitude afterwards?
  expect: {zot: {fortitude: 17, alcohol: 1, debuffs: []}}
  says: "17"
- ask: >-
    Fiona used "Luckily for me, I was wearing my armor!" against a totem combo. It had been built by Halden from Incendiary, Exhilarating and Alertness, in that order, and all of it was aimed at her. Does she still gain the Alcohol?
  expect: {fiona: {fortitude: 20, alcohol: 0}}
  verdict: "no"
- ask: >-
    Eve, who has been given a Mind Hex, was chosen as the target when Halden chained Exhilarating Totem into Alertness Totem. How much Alcohol does she have afterwards?
  expect: {eve: {fortitude: 20, alcohol: 2, debuffs: []}}
  says: "2"
- ask: >-
    Halden was hit back by Deirdre with "My Goddess doesn't like that!" Just before that, his combo of Alertness Totem followed by Raging Totem had resolved against her. What is Halden's Fortitude?
  expect: {halden: {fortitude: 18}, deirdre: {fortitude: 19}}
  says: "18"
- ask: >-
    Gog was hit by a combo of Alertness Totem and then Incendiary Totem. Earlier in the same Action Phase, Halden had played "I commune with spirits, I don't command them!" on him. What is Gog's Fortitude after both?
  expect: {gog: {fortitude: 18}}
  says: "18"
- ask: >-
    Raging Totem, Exhilarating Totem and Alertness Totem were chained in that order by Halden, who had 6 Alcohol, and Dimli was named as the target. What is Halden's Alcohol Content now?
  expect: {halden: {alcohol: 5}, dimli: {alcohol: 1, fortitude: 20}}
  says: "5"
- ask: >-
    Fiona and Gog were both targeted by Marah's "Fool-seeking missiles!" Gog had been holding two Maledictions before the card was played. How many does he hold now?
  expect: {gog: {fortitude: 19, maledictions: 3}, fiona: {fortitude: 19, maledictions: 1}}
  says: "3"
- ask: >-
    Dimli handed over his coin when "Any bribes? I accept bribes!" was played by Marah. He had been dealt three Maledictions earlier in the game. How many is he left with?
  expect: {dimli: {gold: 9, maledictions: 2}}
  says: "2"
- ask: >-
    Gerki's payment was covered by the Inn through "Swipe the tip!" after Marah had played "Any bribes? I accept bribes!" He began with one Malediction. How many does he have now?
  expect: {gerki: {gold: 10, maledictions: 2}}
  says: "2"
- ask: >-
    Marah's "Any bribes? I accept bribes!" was Ignored by Eve, who used "I attempt to disbelieve." Eve had no Maledictions before. Does she have to draw one?
  expect: {eve: {gold: 10, maledictions: 1}}
  verdict: "yes"
- ask: >-
    Two other Maledictions were discarded by Zot when he played Malediction of Sacrifice. He had been holding four in all, counting the Sacrifice. What is his Fortitude now?
  expect: {zot: {fortitude: 18, maledictions: 1}}
  says: "18"
- ask: >-
    Deirdre answered with "My Goddess protects me!" when she and Fleck were targeted by Marah's "Fool-seeking missiles!" Is a Malediction drawn by Deirdre?
  expect: {deirdre: {fortitude: 20, maledictions: 0}, fleck: {fortitude: 19, maledictions: 1}}
  verdict: "no"
- ask: >-
    Malediction of Sacrifice was played by Fiona, who discarded three other Maledictions to it. She had been on 13 Fortitude and had been given a Pain Curse earlier. What is her Fortitude now?
  expect: {fiona: {fortitude: 9, debuffs: []}}
  says: "9"
- ask: >-
    Gerki's "Hide in shadows" was Negated by Fiona's "I don't think so!" He had played it because she had attacked him with "So then I got the ogre in a headlock like this!" What is Gerki's Fortitude?
  expect: {gerki: {fortitude: 17}}
  says: "17"
- ask: >-
    Deirdre was attacked with "Dance with Gog!" and played "Stop being silly!" Her card was answered by Gog with "Gog not think so!", which was in turn answered by Zot with "I don't think so!" Does Deirdre lose any Fortitude?
  expect: {deirdre: {fortitude: 20}}
  verdict: "no"
- ask: >-
    "Oh no! Not again! Pooky's on a drunken rampage!" was played by Zot at a table with Dimli and Eve. It was Ignored by Dimli with his great-grandfather's helmet. What is Eve's Fortitude?
  expect: {eve: {fortitude: 19}, dimli: {fortitude: 20}, zot: {fortitude: 20}}
  says: "19"
- ask: >-
    Zot's hit-back, "No, Pooky! That's my friend!", was Negated by Eve with "I don't think so!" It had been played after she burned him with "Whoa! Careful! That's real fire!" Does Eve lose any Fortitude?
  expect: {eve: {fortitude: 20}, zot: {fortitude: 17}}
  verdict: "no"
- ask: >-
    I hit my friend for 3, and I was then hit back for 2. I had been given a Pain Curse before any of this happened. What is my Fortitude?
  expect: {me: {fortitude: 17, debuffs: []}}
  says: "17"
- ask: >-
    The damage from "Dance with Gog!" was redirected to Fleck by Natyli, whom Gog had targeted. Fleck then played "Allow me to introduce you to my biggest fan." What is Gog's Fortitude?
  expect: {gog: {fortitude: 18}, fleck: {fortitude: 16}, natyli: {fortitude: 20}}
  says: "18"
- ask: >-
    Eve sent the damage on to Dimli with "I'm not Eve! She's over there!" after "Uh oh, your doll has a loose stitch!" had been played on her by Natyli. Is the Power Jinx given to Dimli?
  expect: {dimli: {fortitude: 19, debuffs: []}, eve: {fortitude: 20, debuffs: [power_jinx]}}
  verdict: "no"
- ask: >-
    Natyli was attacked by Gerki for 3, and the loss was passed to Halden with "It's all fun and games until someone else gets hurt." Halden had been given a Pain Curse two turns earlier. What is his Fortitude?
  expect: {halden: {fortitude: 16, debuffs: []}, natyli: {fortitude: 20}}
  says: "16"
- ask: >-
    Only Natyli and Fiona are left in the game. "It's all fun and games until someone else gets hurt" was played by Natyli after she had been targeted with "Who says I'm not a lady?" Is the damage taken by Fiona?
  expect: {natyli: {fortitude: 20}, fiona: {fortitude: 20}}
  verdict: "no"
- ask: >-
    Share Pain was played by Eve when she was attacked by Fiona with "So then I got the ogre in a headlock like this!" What is Fiona's Fortitude afterwards?
  expect: {fiona: {fortitude: 18}, eve: {fortitude: 18}}
  says: "18"
- ask: >-
    An Elven Wine with a Chaser was revealed by Marah, and the Chaser turned out to be a Dark Ale. She had been on 3 Alcohol before her turn. What is she on now?
  expect: {marah: {alcohol: 7}}
  says: "7"
- ask: >-
    A Drinking Contest card came up as the Chaser after Fleck had revealed Wine with a Chaser. He had been given one Mind Hex. How much Alcohol does he end up with?
  expect: {fleck: {alcohol: 3, debuffs: []}}
  says: "3"
- ask: >-
    Gog's Dragon Breath Ale was spiked by Dimli with "Spike it with Firewater" before he drank it. Gog had started the turn on 2 Alcohol. What is his total now?
  expect: {gog: {alcohol: 8}}
  says: "8"
- ask: >-
    Zot passed his Wine to Fiona with "Teleport beverage!", but only after it had been spiked by Gerki with "A little somethin' extra". How much Alcohol does Fiona have once she has drunk it?
  expect: {fiona: {alcohol: 4}, zot: {alcohol: 0}}
  says: "4"
- ask: >-
    An Elven Wine was split by Fleck with Halden, using "I do so hate to drink alone..." Halden had been given a Mind Hex beforehand. What is Halden's Alcohol Content?
  expect: {halden: {alcohol: 3, debuffs: []}, fleck: {alcohol: 2}}
  says: "3"
- ask: >-
    Gerki's "Dump it on the floor" was Negated by Deirdre with "The Wench thinks you should stop playing with the drinks." The Drink that he had revealed was a Dragon Breath Ale. What is his Alcohol Content now?
  expect: {gerki: {alcohol: 4}}
  says: "4"
- ask: >-
    A Troll Swill was bought for Natyli, and she drank it on her turn. She had been on 16 Fortitude and 5 Alcohol. What is her Alcohol Content now?
  expect: {natyli: {fortitude: 16, alcohol: 7}}
  says: "7"
- ask: >-
    In a three-player Drinking Contest, Wine was revealed by Zot, Elven Wine by Eve and Light Ale by Gog. Zot had been given both Mind Hexes before it began. How much Gold does Eve have afterwards?
  expect: {eve: {gold: 12, alcohol: 3}, zot: {gold: 9, alcohol: 4, debuffs: []}, gog: {gold: 9, alcohol: 1}}
  says: "12"
- ask: >-
    Dimli, Fiona and Marah were in a Drinking Contest. In the tie-break, Dimli drew a Dark Ale and Fiona drew a Wine; in the first heat each of them had drawn an Elven Wine, while Marah had drawn Water. How much Gold does Fiona end with?
  expect: {fiona: {gold: 12, alcohol: 5}, dimli: {gold: 9, alcohol: 4}, marah: {gold: 9, alcohol: 0}}
  says: "12"
- ask: >-
    A Round of Gambling was won by Gerki. It had been started by Deirdre, and "I raise!" had been played once by Zot. Only those three were playing, and nobody left. How much Gold does Gerki have now?
  expect: {gerki: {gold: 14}, deirdre: {gold: 8}, zot: {gold: 8}}
  says: "14"
- ask: >-
    The pot was sent to the Inn by Fiona with "Oh, I guess the Wench thought that was her tip..." Before that, Eve had started the Round, and Eve, Fiona and Gog had each anted once. How much Gold does Eve have?
  expect: {eve: {gold: 9}, fiona: {gold: 9}, gog: {gold: 9}}
  says: "9"
- ask: >-
    Halden was hit for 2 by Gog. He had been on 11 Fortitude and 8 Alcohol, with a Pain Curse, and nobody has anything more to play. Does he pass out?
  expect: {halden: {fortitude: 8, alcohol: 8, out: passed_out}}
  verdict: "yes"
- ask: >-
    Deirdre played "My Goddess heals me." straight after drinking an Elven Wine. Before the Drink was revealed, she had been on 10 Fortitude and 8 Alcohol. Is she knocked out?
  expect: {deirdre: {fortitude: 12, alcohol: 11}}
  verdict: "no"
- ask: >-
    Zot was knocked out by a Dragon Breath Ale, having been on 9 Fortitude, 6 Alcohol and 9 Gold. Marah and Melvyn are the only other players. How much Gold does Marah have once his has been shared out?
  expect: {zot: {out: passed_out}, marah: {gold: 12}, melvyn: {gold: 12}}
  says: "12"
- ask: >-
    "Tip the Wench." was played on Fleck by Dimli. Fleck had already been reduced to 1 Gold, and he has no card to play in reply. Is he out of the game?
  expect: {fleck: {gold: 0, out: broke}}
  verdict: "yes"

# Rule questions (70): 47 on the allies, then 23 on the base game
- {ask: "Is Halden's totem turned up before or after his cards are discarded and drawn?", first: [TOTEM-2, TURN-4]}
- {ask: "Halden has been collecting totems for six turns. Is any limit placed on how many may be kept face up?", first: [TOTEM-1]}
- {ask: "When a card with the totem icon is played, is the new totem revealed before or after the rest of the card is carried out?", first: [TOTEM-3]}
- {ask: "Can a single totem be played by itself and be counted as a combo?", first: [TOTEM-5, TOTEM-6]}
- {ask: "Is the effect on the final totem in the row ever activated, for instance by being looped back to the first?", first: [TOTEM-6]}
- {ask: "Halden wants to play an Action Card, although a combo has already been played by him this turn. Is that allowed?", first: [TOTEM-7]}
- {ask: "After seeing that nobody had responded, Halden added another totem to his combo. May a combo be extended like that?", first: [TOTEM-8, CARD-7]}
- {ask: "May the different effects of one totem combo be aimed at different players?", first: [TOTEM-8]}
- {ask: "If Halden's combo is Negated, are the totems given back to him or discarded?", first: [TOTEM-10, TOTEM-9, NEGATE-1]}
- {ask: "Must totems be chained in the order in which they were revealed?", first: [TOTEM-11]}
- {ask: "A point of Fortitude was given to me and another was taken away by the same combo. Is my Fortitude considered to be affected?", first: [TOTEM-13, AFFECT-6]}
- {ask: "Can a totem combo that would cost Fiona Fortitude be Ignored with \"Luckily for me, I was wearing my armor!\"?", first: [TOTEM-9, IGNORE-3, IGNORE-4], verdict: "yes"}
- {ask: "Can Halden's totem combo be stopped by \"I don't think so!\"?", first: [NEGATE-4, TOTEM-9], verdict: "no"}
- {ask: "How many runes are supplied with Melvyn, and into which colours are they divided?", first: [RUNE-1]}
- {ask: "At what point in the game are new runes gained by Melvyn?", first: [RUNE-2, TURN-4]}
- {ask: "Melvyn has been told to reveal a rune, but all twelve were already face up. What is done?", first: [RUNE-3]}
- {ask: "Which runes may be used to pay for the four-coloured scroll symbol?", first: [RUNE-4]}
- {ask: "Can the same power-up be bought twice on one card if enough runes have been saved?", first: [RUNE-5]}
- {ask: "Melvyn paid his runes only after I had said that I would not respond. Should the power-up have been declared sooner?", first: [RUNE-6, CARD-7]}
- {ask: "Melvyn is asking for his runes back because the card on which they had been spent was Negated. Are they refunded?", first: [RUNE-7, CARD-11]}
- {ask: "Can the whole of a two-rune cost be covered by one Calligraphic flourish?", first: [NOTE-2]}
- {ask: "Can Calligraphic flourish be Negated by \"I don't think so!\"?", first: [NOTE-2, NEGATE-8], verdict: "no"}
- {ask: "Is the shield from \"Happy little runes!\" used up by an attack that was Ignored?", first: [NOTE-8, AFFECT-8]}
- {ask: "\"Don't. Touch. The Scrolls.\" was Negated after it had been powered up. Is it still returned to Melvyn's hand?", first: [NOTE-6]}
- {ask: "May \"I'm feeling bullish about this round!\" be used to take control of a Round that was started by somebody else?", first: [NOTE-23, GAMBLE-2]}
- {ask: "When \"Some books are more fun than others!\" is powered up, is the hand looked at before the Drink is taken?", first: [NOTE-18, CARD-13]}
- {ask: "Are Maledictions counted among my seven cards when my hand is refilled?", first: [MAL-2]}
- {ask: "My friend threw away a Malediction along with his other unwanted cards at the start of his turn. Can it be discarded that way?", first: [MAL-3]}
- {ask: "I have been made to discard a card at random. Could one of my Maledictions be picked?", first: [MAL-3]}
- {ask: "What is done when the last card of the Malediction deck has been drawn?", first: [MAL-1]}
- {ask: "I am still holding two Maledictions, but Marah was knocked out last turn. Are they removed from my hand?", first: [MAL-6, LOSE-14]}
- {ask: "Can Marah herself ever be made to draw a Malediction?", first: [MAL-7]}
- {ask: "Two of Wrench's Gizmos were hit by \"Fool-seeking missiles!\" By whom are the Maledictions drawn, and how many?", first: [MAL-9, GIZMO-8]}
- {ask: "How is the Everlasting Malediction supposed to be got rid of?", first: [NOTE-7, MAL-3]}
- {ask: "Can Malediction of Recklessness be Negated with \"I don't think so!\"?", first: [MAL-5, NEGATE-4], verdict: "yes"}
- {ask: "What happens if Malediction of Thirst is played when nothing has been left on my Drink Me! Pile?", first: [NOTE-13, DRINK-3]}
- {ask: "Two Sometimes Cards were played by the same person in response to \"Curse you all!\" How many Maledictions is she given?", first: [NOTE-3]}
- {ask: "When \"Oh, poor thing...\" is played, is the hand shown to the whole table?", first: [NOTE-16]}
- {ask: "Both Pain Curses have been handed out. May one be taken back by Natyli and given to somebody else?", first: [DEBUFF-1]}
- {ask: "Is the extra point from a Pain Curse regarded as having been dealt by Natyli?", first: [DEBUFF-4, HIT-4]}
- {ask: "No Action Card was played on my turn. Is my Power Jinx handed back all the same?", first: [DEBUFF-6]}
- {ask: "Are numbers that have been written out as words lowered by a Power Jinx?", first: [DEBUFF-7]}
- {ask: "Is the ante reduced when \"Gambling? I'm in!\" is played by somebody with a Power Jinx?", first: [DEBUFF-9]}
- {ask: "Several of us were given Debuffs before Natyli passed out. What is done with those tokens now?", first: [DEBUFF-14, LOSE-14]}
- {ask: "Is the extra Alcohol from a Mind Hex counted when the winner of a Drinking Contest is decided?", first: [DEBUFF-15, CONTEST-5, DRINK-6]}
- {ask: "The same attack has been redirected by two different players. In which order are the redirections applied?", first: [REDIRECT-3, HIT-8]}
- {ask: "Can \"It's all fun and games until someone else gets hurt\" be cancelled by \"Gog not think so!\"?", first: [NEGATE-4, NEGATE-5], verdict: "yes"}
- {ask: "Can \"Tip the Wench.\" be Negated by \"I don't think so!\"?", first: [NEGATE-4], verdict: "no"}
- {ask: "Can \"Teleport beverage!\" be stopped by \"The Wench thinks you should stop playing with the drinks.\"?", first: [NEGATE-6], verdict: "yes"}
- {ask: "\"Spike it with Firewater\" has been played on Gerki's Drink. Can it be Ignored with \"Hide in shadows\"?", first: [AFFECT-3, IGNORE-3, AFFECT-1], verdict: "no"}
- {ask: "Can \"Winning Hand!\" be beaten by \"I raise!\"?", first: [GAMBLE-11], verdict: "no"}
- {ask: "How much Gold is given to each player when the game is set up for seven people?", first: [SETUP-4]}
- {ask: "In what order are the phases of a turn played?", first: [TURN-1]}
- {ask: "Can Fortitude be raised above 20 by healing?", first: [LIMIT-1, LIMIT-3]}
- {ask: "Once a card has been played, who is given the first chance to respond to it?", first: [TIMING-2]}
- {ask: "My second Ignore was challenged because my first had already been Negated. May the same card be answered twice by one player?", first: [TIMING-6]}
- {ask: "May a hit-back be played when the Fortitude was taken by a Drink?", first: [HIT-2]}
- {ask: "How is the Gold of a player who has passed out divided?", first: [LOSE-6]}
- {ask: "The last two players were knocked out by the same card. Who is declared the winner?", first: [LOSE-11]}
- {ask: "I want to play a Gambling Card now, although I passed earlier in the Round. Am I still allowed to?", first: [GAMBLE-9]}
- {ask: "My last coin has been put into the pot. Am I thrown out at once, or is the Round finished first?", first: [GAMBLE-21, LOSE-12]}
- {ask: "Are my earlier antes returned to me when I leave a Round of Gambling?", first: [GAMBLE-17]}
- {ask: "No Drinks have been ordered for me, so my pile is empty. What is done in my Drink Phase?", first: [DRINK-3]}
- {ask: "Is a Drink Event carried out when it is turned up as a Chaser?", first: [DRINK-11]}
- {ask: "When a Drink with an odd amount of Alcohol is split, how are the halves rounded?", first: [DRINK-19, DRINK-21]}
- {ask: "Does anything have to be paid when the Drink Deck has been used up?", first: [DRINK-29, DRINK-30]}
- {ask: "How is a tie for the strongest Drink in a Drinking Contest settled?", first: [CONTEST-7]}
- {ask: "Can a Drinking Contest still be won by a player whose Drink was Ignored?", first: [CONTEST-4]}
- {ask: "Is Orcish Rotgut treated differently when it is drunk by an orc?", first: [TRAIT-1]}
- {ask: "In the Prize Variant, where is a Prize put after it has been used?", first: [PRIZE-4]}

# Covered by no rule (15)
- {ask: "By whom were the pictures on Halden's totems painted?", rules: []}
- {ask: "One of the Pain Curse tokens was eaten by our dog. Where can a replacement be bought?", rules: []}
- {ask: "Which size of sleeve is recommended for the Malediction cards?", rules: []}
- {ask: "From which alphabet were the symbols on Melvyn's runes taken?", rules: []}
- {ask: "In which year was Natyli first published?", rules: []}
- {ask: "Which of the four allies is considered the strongest by tournament players?", rules: []}
- {ask: "Has a real recipe for Dragon Breath Ale ever been written down?", rules: []}
- {ask: "From which grapes is Elven Wine supposed to be made?", rules: []}
- {ask: "What name was given to the Wench by her parents?", rules: []}
- {ask: "Have the Melvyn and Marah cards been translated into German?", rules: []}
- {ask: "Beer was spilled on the Drink Deck last night. How should the cards be dried?", rules: []}
- {ask: "Where was Pooky found before he was adopted by Zot?", rules: []}
- {ask: "Are metal Gold coins sold separately, and what do they cost?", rules: []}
- {ask: "Why was Halden nicknamed the Unhinged?", rules: []}
- {ask: "What music should be put on during a Round of Gambling?", rules: []}
