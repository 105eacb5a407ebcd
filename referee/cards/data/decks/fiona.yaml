# No full transcription is known, so the finer limits are those of the shared mechanics.
- owner: fiona
  evidence: two_sources
  sources: [tvolk, b049]
  cards:
  - {title: "Gambling? I'm in!", copies: 6, like: open_or_lead}
  - {title: "I raise!", copies: 2, like: raise_ante}
  - {title: "Winning Hand!", copies: 2, like: best_hand}
  - {title: "I don't think so!", copies: 1, like: counter}
  - {title: "The Wench thinks you should stop playing with the drinks.", copies: 1, like: counter_drink_change, evidence: one_source, sources: [b049]}
  - {title: "Tip the Wench.", copies: 1, like: tip, evidence: one_source, sources: [b049]}
  - {title: "Oh, I guess the Wench thought that was her tip...", copies: 1, like: pot_to_inn}
  - {title: "Wench, bring some drinks for my friends!", copies: 2, like: order_more}
  - {title: "So then I got the ogre in a headlock like this!", copies: 1, like: hit, amounts: [3]}
  - {title: "Hey! No more chain mail bikini jokes!", copies: 2, like: hit, amounts: [2]}
  - {title: "Who says I'm not a lady?", copies: 1, like: hit, amounts: [2]}
  - {title: "It'll hurt more if you do it like this!", copies: 2, like: hit, amounts: [1]}
  - {title: "You wanna arm wrestle?", copies: 1, like: hit, amounts: [1]}
  - {title: "Luckily for me, I was wearing my armor!", copies: 2, type: sometimes, effects: [{do: ignore, vs: [action, sometimes], stats: [fortitude]}]}
  - {title: "I'm a quick healer.", copies: 1, like: heal_self, amounts: [2]}
  - {title: "I do believe that you're cheating. At this point, you have two options...", copies: 1, like: catch_cheat, evidence: one_source, sources: [b049]}
  - {title: "I like this town. They give me a discount on armor repair", copies: 1, like: inn_pays, evidence: one_source, sources: [b049]}
  - {title: "Oh, that's what was rattling around in my armor!", copies: 1, like: inn_pays, evidence: one_source, sources: [b049]}
  - {title: "Go away! I'm arranging my weapons by size.", copies: 1, like: fold, evidence: one_source, sources: [b049]}
  - {title: "Go away! I'm polishing my arsenal.", copies: 1, like: fold, evidence: one_source, sources: [b049]}
  - {title: "This is just the thing to get the blood off my sword!", copies: 1, like: skip_drink, evidence: one_source, sources: [b049]}
  - {title: "This is just the thing to get the rust off my armor!", copies: 1, like: skip_drink, evidence: one_source, sources: [b049]}
  - {title: "Come, my friend, sit and drink with me!", copies: 1, like: split_drink, evidence: one_source, sources: [b049]}
  - {title: "Nothing like a little belt of liquid courage!", copies: 1, like: drink_to_fortitude, evidence: one_source, sources: [b049]}
  - {title: "Sorry about that, I just instinctively aim for the head...", copies: 2, like: hit_back, amounts: [2], evidence: one_source, sources: [b049]}
  - {title: "Hey guys... Can I borrow some gold? Armor repair isn't cheap, ya' know.", copies: 1, like: collect, amounts: [1], evidence: one_source, sources: [b049]}
  - {title: "We're at an inn, and you're not drinking. What's wrong with you!?", copies: 1, like: extra_drink_on_reveal, evidence: partial, sources: [b049], assumed: [that this title goes with this effect], note: The one source may have swapped the titles of Fiona's two cards that force a Drink.}
  - {title: "Drink up, friend!", copies: 1, like: make_drink, evidence: partial, sources: [b049], assumed: [that this title goes with this effect, its type], note: The one source may have swapped the titles of Fiona's two cards that force a Drink.}
