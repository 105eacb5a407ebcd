# Each worked example of the three rulebooks, asked in three ways. `rule` is among those that the answer cites.
- rule: TOTEM-3
  expect: {gog: {fortitude: 19}}
  asks:
  - Halden aims "I commune with spirits, I don't command them!" at Gog. What happens?
  - halden communes with spirits on gog, how much does gog lose
  - {ask: "Gog was hit by Halden's commune card. Does Halden turn up a totem afterwards?", verdict: "yes"}
- rule: TOTEM-6
  expect: {halden: {alcohol: 4}, zot: {fortitude: 19, alcohol: 0}}
  asks:
  - Halden, on 5 Alcohol, plays the combo Alertness Totem, Raging Totem, Exhilarating Totem on Zot. What happens?
  - halden 5 alc, alertness > raging > exhilarating @ zot. result?
  - {ask: "Zot was the target when Halden (5 alcohol) chained Alertness, Raging and Exhilarating. Does Zot gain any alcohol?", verdict: "no"}
- rule: TOTEM-9
  expect: {fiona: {fortitude: 19}, dimli: {fortitude: 20, alcohol: 0}}
  asks:
  - Halden plays Alertness Totem on Fiona, Incendiary Totem and Exhilarating Totem on Dimli, then Attentive Totem. Dimli plays the helmet. What happens?
  - {ask: "halden combo alertness incendiary exhilarating attentive. alertness on fiona, the other two on dimli. dimli helmets it. does fiona still lose fortitude", verdict: "yes"}
  - {ask: "Halden lines up Alertness, Incendiary, Exhilarating and Attentive, picking Fiona for Alertness and Dimli for Incendiary and Exhilarating. Dimli Ignores it with his great-grandfather's helmet. Does he gain the Alcohol?", verdict: "no"}
- rule: TOTEM-13
  verdict: "no"
  asks:
  - Halden plays Hearty Totem, Savage Totem and Uncomfortable Totem. Can Dimli Ignore it with his helmet?
  - can the helmet block hearty savage uncomfortable
  - dimli wants to helmet a combo of hearty, savage and uncomfortable totem, is that allowed?
- rule: TOTEM-9
  verdict: "yes"
  asks:
  - Halden plays Hearty Totem, Savage Totem and Uncomfortable Totem. Can Kaylin Ignore it with "Poof!"?
  - does poof work against hearty > savage > uncomfortable
  - the combo is hearty, savage, uncomfortable and im kaylin. can i poof it
- rule: NOTE-24
  expect: {gog: {fortitude: 17}, melvyn: {fortitude: 18}}
  asks:
  - Gog hits Melvyn for 2, and Melvyn plays "You really want to run with the bulls?" powered up. How much does Gog lose?
  - im melvyn, gog whacked me for 2 so i ran with the bulls and spent runes on it. whats gog on
  - Melvyn was hit for 2 by Gog and hit back with a powered-up run with the bulls. Gog's fortitude?
- rule: RUNE-6
  asks:
  - Melvyn plays run with the bulls and sees that Gog can't Ignore it. Can he add runes now?
  - can i power up my hit back after i see they have no block
  - is it too late to spend runes on the bulls once nobody has responded
- rule: NOTE-8
  expect: {melvyn: {gold: 12, in_play: [Happy little runes!]}, fiona: {gold: 9}, zot: {gold: 9}}
  asks:
  - Melvyn plays "Happy little runes!" on Fiona and Zot, and discards a Fire Rune. What happens?
  - melvyn happy little runes w/ fire, picks fiona + zot. gold?
  - {ask: "Fiona and Zot were picked for Happy little runes, which Melvyn had paid a fire rune for. Does Zot pay?", verdict: "yes"}
- rule: NOTE-8
  expect: {melvyn: {fortitude: 20, in_play: [Happy little runes!]}}
  asks:
  - {ask: "Melvyn has Happy little runes in play. Gog hits him for 2 and he plays Leave me alone. Does the shield stay?", verdict: "yes"}
  - {ask: "melvyns shield is up, gog hits him for 2, he ignores it with the weird charts card. is the shield used up", verdict: "no"}
  - Gog hit Melvyn for 2, but it was Ignored with "Leave me alone. These charts are... weird". Melvyn had his rune shield out. What now?
- rule: NOTE-23
  expect: {melvyn: {alcohol: 4, runes: []}}
  asks:
  - Melvyn has 6 Alcohol and plays "I'm feeling bullish about this round!", discarding a Shield Rune and a Fire Rune. What is his Alcohol?
  - melvyn on 6 booze, bullish with shield and fire. how drunk is he
  - A round was started with feeling bullish by Melvyn, who was on 6 alcohol and spent his Shield and Fire runes on it. What does he go down to?
- rule: RUNE-5
  asks:
  - Melvyn has paid a Shield and a Fire for bullish. Can he pay another Shield and another rune to lose 2 more Alcohol?
  - can i use the bullish power up two times
  - I have runes enough to power up I'm feeling bullish twice. Is that allowed?
- rule: NOTE-26
  expect: {melvyn: {fortitude: 20, maledictions: 0}}
  asks:
  - Melvyn plays Malediction of Sacrifice, discarding three other Maledictions, and then plays "Leave me alone. These charts are... weird". What happens?
  - {ask: "melvyn sacrifice, bins 3 mals, ignores it w/ leave me alone. does he lose fort", verdict: "no"}
  - Melvyn holds 4 maledictions. He plays Sacrifice and throws away the rest, then blocks it with these charts are weird. How many has he left?
- rule: MAL-9
  expect: {wrench: {maledictions: 1}}
  asks:
  - Marah plays "Fool-seeking missiles!" on two Gizmos. How many Maledictions does Wrench draw?
  - {ask: "marah missiles 2 of wrenchs gizmos, does he draw 2 maledictions", verdict: "no"}
  - Two of Wrench's Gizmos were hit by Marah's fool seeking missiles. What happens to Wrench?
- rule: NOTE-18
  asks:
  - Melvyn powers up Some books are more fun than others and Zot drinks Gnomish Inspirational Ale. Does he see the new cards?
  - with some books powered up do i look at their hand before or after they drink
  - they drew cards off the drink from some books are more fun, can melvyn look at those
- rule: DEBUFF-2
  expect: {zot: {fortitude: 17, debuffs: []}}
  asks:
  - Gerki plays "How did this get stuck in your back?" on Zot, who has a Pain Curse. What happens?
  - {ask: "im zot and im cursed, gerki does stuck in your back on me. do i lose 3", verdict: "yes"}
  - {ask: "Zot was under a Pain Curse when he was stabbed by Gerki for 2. Does he keep the token?", verdict: "no"}
- rule: DEBUFF-3
  expect: {fleck: {alcohol: 4, debuffs: []}}
  asks:
  - Fleck turns up Wine with two Mind Hexes on him. How much Alcohol does he gain?
  - fleck 2x hex, wine. AC?
  - {ask: "Both Mind Hexes had been put on Fleck, and then he drank a Wine. Do they both go back to Natyli?", verdict: "yes"}
- rule: DEBUFF-5
  expect: {wizgille: {alcohol: 3, gold: 9}, phrenk: {gold: 11, debuffs: []}}
  asks:
  - Wizgille has 5 Alcohol. Phrenk, who has a Power Jinx, plays "You're looking a little green. Drink this" on her. How much does she pay?
  - jinxed phrenk does looking a little green on wizgille at 5 alc, what happens
  - {ask: "Looking a little green was played on Wizgille (5 alcohol) by Phrenk while he was jinxed. Does she pay 2 gold?", verdict: "no"}
- rule: DEBUFF-5
  expect: {eve: {fortitude: 18}, serena: {debuffs: []}}
  asks:
  - Serena is at 3 Piety with a Power Jinx, and plays "Blasphemer!" on Eve. How much does Eve lose?
  - serena jinxed, piety 3, blasphemer -> eve. eve hp?
  - {ask: "Eve was hit by Blasphemer. Serena had 3 piety and a jinx. Is Eve on 18?", verdict: "yes"}
- rule: DEBUFF-2
  expect: {gog: {fortitude: 17, alcohol: 2, debuffs: []}}
  asks:
  - Gog drinks Troll Swill while he has a Mind Hex and two Pain Curses. Where does he end up?
  - gog flipped troll swill with 2 curses + a hex on him lol. damage?
  - Dave (Gog) is carrying both pain curses and one mind hex, and his drink is troll swill. What are his numbers now?
- rule: DEBUFF-11
  expect: {deirdre: {fortitude: 20, debuffs: [pain_curse]}}
  asks:
  - {ask: "Gerki plays How did this get stuck in your back on Deirdre, who has a Pain Curse. She plays Stop being silly. Does she lose any Fortitude?", verdict: "no"}
  - {ask: "deirdre is pain cursed, gerki hits her for 2 and she ignores it. does the curse go off", verdict: "no"}
  - {ask: "Deirdre Ignored Gerki's stuck in your back with Stop being silly. She had a Pain Curse. Is she still cursed?", verdict: "yes"}
- rule: DEBUFF-14
  expect: {dimli: {fortitude: 8, out: passed_out}, natyli: {out: passed_out}}
  asks:
  - Dimli has 10 Fortitude, 8 Alcohol and a Pain Curse. Natyli has 10 Fortitude and 9 Alcohol. Kaylin plays "Do not mess with me!" Who passes out?
  - {ask: "dimli 10F 8AC cursed, natyli 10F 9AC. kaylin does do not mess with me. is dimli out too", verdict: "yes"}
  - {ask: "Kaylin hits everyone else for 1. Natyli was on 10 and 9, and Dimli was on 10 and 8 with a pain curse. Does Dimli survive?", verdict: "no"}
- rule: DEBUFF-15
  expect: {fiona: {alcohol: 5}, deirdre: {alcohol: 4}}
  asks:
  - {ask: "Drinking Contest. Fiona, with two Mind Hexes, turns up Elven Wine and Deirdre turns up Dwarven Firewater. Does Fiona win?", verdict: "no"}
  - {ask: "contest: fiona (2 hexes) elven wine, deirdre firewater. winner?", says: Deirdre wins}
  - {ask: "Deirdre got firewater in the drinking contest and I got elven wine, but I'm Fiona and have both mind hexes. Who won?", says: Deirdre wins}
- rule: REDIRECT-1
  expect: {whitehawk: {fortitude: 18}, natyli: {fortitude: 20}, bryn: {fortitude: 17}}
  asks:
  - {ask: "Captain Whitehawk hits Natyli for 3, she redirects it to Bryn, and Bryn hits back for 2. Who takes the hit back?", says: strikes Whitehawk}
  - {ask: "whitehawk insult the drake on natyli, natyli fun and games to bryn, bryn you wanna play huh. does natyli lose fortitude", verdict: "no"}
  - Bryn played "You wanna play, huh?" after Natyli had sent her the damage from Whitehawk's "I won't stand idly by" with fun and games. What happens?
- rule: REDIRECT-2
  expect: {gog: {fortitude: 18}, natyli: {fortitude: 20, counters: {marks: 1}}}
  asks:
  - {ask: "Remy plays Take this as a warning on Natyli, who redirects it to Gog with It's all fun and games. Is Natyli still marked?", verdict: "yes"}
  - remy warning card on natyli, she bounces it to gog. who gets the mark and who takes the damage
  - {ask: "Natyli passed the damage from Remy's next time it'll be the brig on to Gog. Does Gog get marked?", verdict: "no"}
- rule: REDIRECT-3
  expect: {fleck: {fortitude: 19}, bryn: {fortitude: 20, debuffs: [power_jinx]}, natyli: {fortitude: 20}}
  asks:
  - Natyli plays "Uh oh, your doll has a loose stitch!" on Bryn. Bryn plays "Stop hitting yourself!" Natyli redirects it to Fleck. What happens?
  - {ask: "loose stitch from natyli on bryn, bryn sends it back, natyli sends it on to fleck. does fleck get the jinx", verdict: "no"}
  - {ask: "I'm Natyli. I used the doll card on Bryn, she said stop hitting yourself, and I did fun and games onto Fleck. Who loses Fortitude?", says: Fleck loses 1}
