# How the rules search reads words, in questions and rules alike. Endings do not matter ("blocked" is
# "block"), the longest wording wins, and * stands for any one word.

# The game's own things, each with what else a table calls it.
game:
  action: action card
  alcohol: alcohol content, ac, alc, booze, drunkenness, intoxication, liquor, buzz, bac
  ante: bet, wager, buy in, stake
  anytime: any time card, anytime card
  artifact: artefact, relic
  boss: boss battle, boss fight
  bribe: any bribes, accept bribes, any bribes i accept bribes, bribery
  broke: >-
    bankrupt, no gold, no gold left, no money left, no coins left, no money, no coins, no cash, no more gold,
    no more money, 0 gold, zero gold, 0 coins, zero coins, 0 money, out of gold, out of money, out of coins,
    out of cash, run out of gold, ran out of gold, run out of money, ran out of money, penniless, skint, last
    coin, last gold, dont have any gold, dont have gold, dont have any money
  chaser: chase
  cheat: cheating card, cheater
  combo: totem combo, combination of totems, totem chain
  contest: drinking contest, drink off, chug off, drinking competition, competition, contestant
  control: lead, leader, controller, in charge
  curse: ""
  damage: >-
    dmg, hit, attack, hurt, harm, punch, stab, smack, slap, strike, struck, whack, wound, injure, zap,
    attacker, lose fortitude, lost fortitude, fortitude loss, lose * fortitude, lost * fortitude, lose health,
    lost health, lose * health, lose hp, lost hp, lose life, health loss
  debuff: debuff token, de buff, voodoo
  deck: draw pile, library
  discard: >-
    throw away, threw away, thrown away, throw * away, throw * * away, throw out, throw * out, toss, bin, binned, bin it,
    bin them, dump, ditch, chuck, trash, mulligan, cycle
  draw: drew, drawn, redraw, pick up, draw up
  drink: drank, drunk, beverage, chug, sip, beer, shot of, drinker, pint
  drinkpile: drink me pile, drink pile, drink me, drinkme, drink stack, pile of drinks, drink me stack
  eliminated: >-
    dead, die, died, dies, dying, death, kill, elimination, is out, are out, am i out, im out, was out, goes
    out, go out, went out, gets out, hes out, shes out, theyre out, out of the game, lose the game, lost the
    game, leave the game, left the game, loser, defeated, kicked out, thrown out, lethal, go down, goes down,
    went down
  endturn: >-
    end * turn early, turn end early, turn * end early, card end * turn, card * end * turn, effect end * turn,
    effect * end * turn, turn got ended, turn gets ended, turn was ended, turn is ended, turn is over early,
    cut * turn short, turn * cut short, end * turn during, turn end during, pixie time, tree form
  event: ""
  fold: >-
    leave the round, left the round, leave a round, leave gambling, drop out, bail, sit out, back out, opt
    out, out of the round, out of a round, out of gambling, bow out
  fortitude: health, hp, hit points, hitpoints, life points, life total, fort, stamina
  gamble: gambling im in, round of gambling, gambling round, gambler
  gizmo: gadget, contraption, machine
  gold: money, coin, cash, gp, stash, gold piece, funds, bucks
  halden: haldan, holden
  hand: ""
  heal: healing, gain fortitude, gain health, regain, restore, recover
  hitback: >-
    hit back, hit * back, hit * * back, strike back, strike * back, attack back, attack * back, punch back,
    punch * back, fight back, smack * back, slap * back, hurt * back, clap back, hit * * * back, retaliate, retaliation, revenge,
    counterattack, counter attack, payback
  idts: i dont think so, dont think so, i do not think so, gog not think so
  ignore: >-
    hide in shadows, stop being silly, goddess protects me, dump it on the floor, block, dodge, avoid, defend,
    defense, defence, protect, prevent, evade, resist, parry, shrug off, helmet, poof, escape
  inn: bank, innkeeper
  jinx: power jinx, powerjinx, jinks, power jinks
  lich: lich king, lichking, litch
  malediction: mal, mals, maled, malady
  marah: mara, maledictor
  melvyn: melvin, mel, archivist
  mindhex: mind hex, mnd hex, hex
  minion: henchman, henchmen, goon, underling
  natyli: natalie, natali, nataly, natyly, nat, witchdoctor, witch doctor
  negate: cancel, counter, counterspell, nullify, veto, nope, negation, fizzle, deny
  netzero: >-
    cancel out, cancel each other, cancel * out, net to zero, net zero, net 0, net to 0, even out, no net
    change, add up to nothing, add up to zero, net out, offset, balance out, a wash
  numeral: digit, number, numerical, numerical value, numeric
  paincurse: pain curse, pain token
  passout: >-
    pass out, knock out, knock * out, knockout, ko, kod, koed, unconscious, black out, blackout, faint,
    collapse, too drunk, under the table
  pay: paid, payment, owe, fee, payout, charge, tab
  phase: ""
  pot: winnings, jackpot, kitty
  powerup: >-
    power up, power * up, power * * up, boost, upgrade, empower, enhance, buff, charge up, supercharge, pump
  progresscounter: progress counter
  redirect: >-
    fun and games, redirection, deflect, bounce, reflect, divert, reroute, send the damage, pass the damage,
    move the damage
  respond: response, react, reaction, answer, interrupt, reply
  roundonthehouse: round on the house, on the house, round on house
  rune: scroll, glyph, sigil
  shuffle: reshuffle, re shuffle
  sober: sober up, sober * up
  sometimes: sometimes card
  spike: strengthen, drink stronger, add alcohol
  split: share, halve, divide
  stopplaying: stop playing with the drinks, stop playing with drinks, stop playing
  target: aim, victim
  teammate: team mate, partner, my ally, an ally
  tipthewench: tip the wench
  token: ""
  torglesnarf: torg
  totem: ""
  turn: ""
  wench: barmaid, waitress
  winninghand: winning hand

# More of the game's own things, with no other name.
names: >-
  absolution, ale, ambrosia, blasphemer, bomb, bullish, bulls, calligraphic, challenge, codex, collateral,
  crawl, dishwater, disjunctionator, dungeon, enfeeblement, everlasting, finger, firewater, flourish, gear,
  illusionary, keet, leviathan, mark, mead, misfortune, nerodia, nitrel, ogre, orc, otto, petrify, piety,
  platinum, potion, prize, purses, rage, raise, recklessness, remy, rotgut, sacrifice, serena, shield, swill,
  swozzled, tavern, team, thirst, toast, torment, troll, widdlytinks, wine, wrench, wulfric

# Everyday words that mean the same.
plain:
  "0": zero
  "1": one, single
  "12": twelve
  "2": 1v1, heads up, two, double, couple, pair
  "20": twenty
  "3": three, third
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  add: attach, tack on, append, extend, throw in, plus
  affect: apply to, work on, impact
  again: twice, second time, repeat, more than once, two times, once more, retry
  all: every, whole, entire, everything, fully
  beat: trump, outdo, overrule, override, outrank
  alone: by itself, on its own, lone, solo, just one, just 1, only one, only 1
  before: b4, prior, ahead of, in advance, up front, beforehand
  chain: link, row, sequence, string together, connect, line up
  change: alter, modify, switch, swap, mess with
  choose: pick, chose, chosen, select, decide, choice
  colour: color, colored, coloured, multicolored, multicolour, rainbow
  cost: price, afford
  declare: announce, commit
  destroy: smash, break, broken, wreck, blow up, blew up
  different: separate, separately, apart
  discardpile: discard pile, graveyard
  during: while, in the middle of, middle of, mid, in progress, underway, ongoing
  empty: >-
    run out, ran out, no more, none left, nothing left, nothing in, nothing to, exhausted, depleted, run dry,
    ran dry, used up all, deck * used up, deck * * used up, no * left, all out of
  end: finish, is over, is * over, is * * over, conclude
  equal: same as, meet, met, same number, catch up, caught up
  everyone: everybody, all players, each player, every player, whole table, all of us, we all
  expire: >-
    decay, run down, go away, went away, wear off, disappear, vanish, fall off, come off, how long * * last,
    how long * * * last, how long * * * * last, duration
  extra: additional, bonus
  force: make me, made me, make you, make him, make her, make them, make someone
  give: gave, given, hand out, hand over, assign
  hold: held, carry
  how: hw
  howmany: how many, how much, number of, amount, how big, how strong
  icon: symbol, logo, picture
  immediately: at once, right away, straight away, instantly, instant, right after, right now
  immune: immunity, unaffected
  keep: kept, stay, remain, stick around, persist, carry over, stuck, retain, permanent, linger
  last: final, rightmost, on the end
  leave: left, quit, exit
  limit: max, maximum, cap, at most, ceiling, unlimited, upper limit, too many
  look: see, saw, seen, peek, view, inspect, show, check, spy
  loop: wrap, wrap around, wrap round, loop around, circle, loop back
  lose: lost, loss, forfeit, waste
  match: fit
  minimum: min, at least, lowest, fewest
  move: transfer, reassign, shift
  must: have to, has to, had to, required, mandatory, compulsory, gotta, optional, obliged
  negative: below 0, below zero, under 0, under zero, less than 0, less than zero
  normal: regular, ordinary, usual, standard
  order: buy, bought, purchase
  over: above, more than, higher than, past, beyond, exceed
  own: myself, yourself, himself, herself, themselves, self
  part: partly, partial, portion
  player: person, people, ppl, opponent, guy, dude, enemy
  public: visible, secret, hidden, hide, face up, private
  random: randomly
  rearrange: reorder, any order
  reduce: lower, weaken, weaker, decrease, subtract, lessen, nerf, reduction, minus, less, fewer
  rejoin: jump back in, get back in, come back in, hop back in, reenter, re enter
  remove: get rid of, rid of, rid, clear, cure, shed, lift, cleanse, dispel, purge, take off
  return: >-
    refund, get back, get * back, get * * back, come back, came back, go back, give back, give * back, give *
    * back, take back, take * back, take * * back, recall, reclaim
  reveal: flip, turn up, turn over, flip over, uncover
  rule: rulebook, manual
  save: rescue, survive, stockpile, hoard, accumulate
  several: multiple, more than one, many, a bunch of, lots of, a lot of, a few
  simultaneous: same time, at the same time, same moment, together, all at once
  skip: miss, forgo, refuse, decline
  source: blame, come from, came from, origin, responsible
  spend: spent, use up, consume, burn
  stack: add up, cumulative, pile up, double up
  start: begin, began, beginning, initial, starter, setup, set up, kick off
  steal: stole, stolen, rob, pinch, swipe, nick, snatch
  tie: tied, tiebreak, tiebreaker, tie break, stalemate
  turnstart: start of turn, start of * turn, beginning of turn, beginning of * turn, turn starts, turn begins
  trigger: fire, activate, go off, went off, set off, proc, kick in, take effect
  type: kind, sort
  versus: same thing, vs, difference between, the difference
  wait: hold off, delay, later, afterwards, late
  when: wen
  win: won, winner, victory
  word: spelt, written, written out, spelled out, letters

# What else a question's word may mean, and how likely that is.
near:
  "2": {several: 0.6, both: 0.7, again: 0.5}
  "3": {several: 0.5}
  ability: {powerup: 0.9}
  again: {"2": 0.7, several: 0.7, second: 0.7}
  alcohol: {drink: 0.4}
  all: {everyone: 0.7}
  ante: {gamble: 0.5}
  both: {"2": 0.6, several: 0.6}
  broke: {gold: 0.6, eliminated: 0.5}
  chain: {combo: 0.9}
  change: {move: 0.7}
  cheat: {gamble: 0.4}
  choose: {target: 0.6}
  combo: {totem: 0.7, chain: 0.5}
  cost: {pay: 0.7}
  curse: {malediction: 1.0, paincurse: 0.85, debuff: 0.8}
  damage: {fortitude: 0.6, action: 0.45}
  debuff: {token: 0.8, paincurse: 0.6, mindhex: 0.6, jinx: 0.6}
  destroy: {damage: 0.5, discard: 0.5}
  discard: {remove: 0.6, discardpile: 0.6, ignore: 0.3}
  discardpile: {discard: 0.6}
  draw: {reveal: 0.6, tie: 0.5}
  drink: {drinkpile: 0.6, alcohol: 0.4}
  drinkpile: {drink: 0.6, pile: 0.7}
  eliminated: {passout: 0.8, lose: 0.6, out: 0.6, broke: 0.4}
  empty: {none: 0.6, "no": 0.5}
  everyone: {all: 0.7}
  expire: {return: 0.7, remove: 0.7, keep: 0.7}
  fail: {negate: 0.6}
  fold: {leave: 0.8}
  fortitude: {damage: 0.6, heal: 0.5}
  gain: {get: 0.6}
  gamble: {round: 0.7, ante: 0.5}
  get: {give: 0.6, draw: 0.5, gain: 0.8, reveal: 0.5}
  gold: {pay: 0.5, broke: 0.6}
  gone: {eliminated: 0.7, empty: 0.7, expire: 0.7}
  heal: {fortitude: 0.6}
  hold: {hand: 0.6, keep: 0.7}
  howmany: {limit: 0.6}
  idts: {negate: 0.75}
  ignore: {negate: 0.45}
  immune: {affect: 0.6}
  jinx: {debuff: 0.6}
  keep: {return: 0.6, expire: 0.6}
  leave: {fold: 0.8, eliminated: 0.5}
  life: {fortitude: 0.9}
  limit: {howmany: 0.6}
  look: {public: 0.7}
  lose: {eliminated: 0.8, damage: 0.4}
  malediction: {curse: 0.6}
  mindhex: {debuff: 0.65}
  negate: {ignore: 0.45, idts: 0.5, netzero: 0.4, progresscounter: 0.5}
  none: {empty: 0.8}
  nothing: {empty: 0.7}
  out: {eliminated: 0.9, empty: 0.7, passout: 0.6}
  over: {end: 0.6, limit: 0.7}
  paincurse: {debuff: 0.65}
  passout: {eliminated: 0.8}
  pay: {cost: 0.7, gold: 0.5, spend: 0.6, ante: 0.4}
  pile: {drinkpile: 0.9, discardpile: 0.7, deck: 0.6}
  powerup: {rune: 0.5}
  public: {look: 0.7}
  refill: {draw: 0.7, shuffle: 0.7}
  remove: {discard: 0.7, expire: 0.7}
  return: {keep: 0.5, expire: 0.5}
  reveal: {draw: 0.4}
  round: {gamble: 0.8, turn: 0.6}
  rune: {powerup: 0.6}
  save: {keep: 0.7}
  second: {again: 0.7, "2": 0.7}
  several: {"2": 0.6, again: 0.5}
  shot: {drink: 0.7}
  simultaneous: {stack: 0.5}
  skip: {ignore: 0.7}
  spend: {pay: 0.6, use: 0.7}
  split: {different: 0.5}
  spread: {split: 0.8, different: 0.7}
  stack: {several: 0.6, "2": 0.6}
  stop: {negate: 0.85, ignore: 0.85}
  target: {choose: 0.6}
  team: {teammate: 0.8}
  teammate: {team: 0.8}
  token: {debuff: 0.9}
  totem: {combo: 0.8}
  turnstart: {phase: 0.8, start: 0.6, turn: 0.9}
  rejoin: {again: 0.7}
  use: {spend: 0.8, play: 0.8}
  wait: {after: 0.6}

# Parts of the game that not every question is about. A rule whose title or topic has a word of one of these groups
# counts for less, and is never sure, unless the question has one too.
parts:
- totem, combo, halden, chain, alertness, incendiary, exhilarating, attentive, hearty, savage, netzero
- rune, melvyn, powerup, flourish
- malediction, marah, curse, bribe, sacrifice, absolution, everlasting, thirst, torment, rage, recklessness, enfeeblement
- debuff, natyli, token, paincurse, mindhex, jinx, curse
- contest
- endturn
- team, teammate, dragon
- boss
- prize, disjunctionator, codex
- crawl, tavern, swozzled
- sea, leviathan, dungeon, progresscounter, merchant
- gizmo, minion, wrench, torglesnarf
- otto
- serena, piety, blasphemer
- remy, mark
- keet, artifact
- lich, finger
- nitrel, bomb
- nerodia, petrify

# Words that help a little when a rule has them, and say nothing when it does not. Characters with no rule of
# their own are here, since a question usually names them only as the players at the table.
light: >-
  0, 1, 10, 11, 2, 3, 4, 5, 6, 8, 9, adonis, after, against, alertness, all, already, also, amundyr, another,
  attentive, back, bastian, before, big, bigger, biggest, both, bring, brought, bryn, but, call, came, cant,
  captain, card, certain, come, continue, cormac, count, current, daareka, deal, deirdre, didnt, dimli,
  doesnt, dont, down, during, each, early, easy, effect, else, enough, entirely, erin, eve, even,
  exhilarating, exist, far, figure, find, fiona, first, fleck, found, from, front, full, game, gerki, get,
  give, go, gog, gone, got, handle, happen, help, here, high, hold, how, incendiary, instead, into, joran,
  just, large, lay, length, let, lizwick, low, main, make, mean, more, most, must, need, never, new, next, no,
  nobody, none, not, nothing, now, off, once, only, option, original, other, out, ozrik, place, plan, play,
  player, pooky, previous, proper, put, rest, result, rule, said, same, say, send, sent, sera, sit, small,
  smaller, some, somebody, someone, specific, spell, still, suddenly, table, take, taken, tara, than, then,
  thing, time, too, took, total, treat, try, uncomfortable, until, up, use, valid, value, various, violent,
  want, way, when, where, which, whitehawk, who, why, without, work, yet, zakhan, zariah, zot

# A question often names the players. A name says nothing, and is no sign that the question is about something
# else.
people: >-
  aaron, adam, alex, alice, amanda, amy, ana, andrew, andy, anna, anne, ben, beth, bob, brian, carl, charlie,
  chris, claire, dad, dan, daniel, dave, david, ed, emily, emma, eric, frank, fred, george, greg, hannah,
  harry, jack, jake, james, jane, jason, jeff, jen, jenny, jess, jim, joe, john, jon, josh, julia, kate,
  katie, kevin, kim, kyle, laura, lisa, liz, lucy, luke, maria, mary, matt, megan, michael, mike, mom, mum,
  nate, paul, pete, peter, rachel, ryan, sam, sarah, scott, sean, sophie, steve, sue, tim, tom, tony, zoe

# Words that say nothing.
filler: >-
  a, able, about, abt, accidentally, actual, actually, afaik, ah, allow, allowed, almost, along, alright, altho,
  although, always, am, an, and, annoying, any, anybody, anymore, anyone, anything, anyway, apparently, are,
  arent, argue, argument, around, as, ask, at, automatically, away, awful, bad, basically, bc, be, because,
  become, been, being, believe, bit, bloody, boyfriend, bro, brother, btw, buddy, bunch, by, can, cannot,
  case, cause, claim, clarify, completely, confirm, confused, correct, cos, could, couldnt, crap, crazy,
  currently, cuz, damn, definitely, did, do, does, doing, done, dose, dumb, dunno, earlier, effing, eh,
  either, er, etc, ever, evil, exactly, explain, fair, fine, for, forever, forget, forgot, freaking, friend,
  fuck, fucking, girlfriend, goddamn, gonna, good, guess, had, haha, has, hasnt, have, havent, he, heck, hell,
  her, hers, hes, hey, hi, him, his, hmm, honestly, horrible, huge, huh, husband, i, id, idk, if, ill,
  illegal, im, in, insist, is, isnt, it, its, itself, ive, junk, kinda, know, legal, legit, like, literally,
  little, lmao, lol, lot, mad, man, manage, mate, matter, may, maybe, me, might, mine, much, my, n, nasty, nice,
  normally, obviously, of, oh, ok, okay, omg, on, onto, oops, or, otherwise, our, ours, per, please, pls, plz,
  possible, pretty, previously, probably, q, question, quick, quite, r, rather, really, recently, reckon, ref,
  referee, remember, remind, right, s, seem, seriously, shall, she, shes, shit, should, shouldnt, simply,
  since, sister, situation, sneaky, so, somehow, something, somewhere, sorry, specifically, stuff, stupid,
  such, sucks, super, suppose, sure, swear, technically, tell, tf, thanks, that, thats, the, their, theirs, them,
  there, theres, these, they, theyre, think, this, tho, those, though, thought, through, thx, tiny, to,
  tonight, totally, toward, towards, true, u, ugh, uh, um, understand, unless, ur, us, very, via, w, wanna, was,
  wasnt, wat, wats, we, weird, well, went, were, what, whatever, whats, whenever, whereas, whether, whilst,
  whoever, whom, whos, whose, wht, whts, wife, will, with, wonder, wont, would, wouldnt, wrong, wtf, wut, ya,
  yeah, yes, yo, you, your, youre, yours

# Things that this game does not have, or its rules do not speak of. A question about one gets no answer.
foreign: >-
  age, alcoholic, amazon, app, art, artist, artwork, backgammon, backstory, baseball, basketball, best
  character, best deck, birthday, bishop, bitcoin, blackjack, breakfast, cake, calories, car, card sleeves, sleeve size, paint, metal, spare part, beginner, funniest, alphabet,
  castle, catan, checkers, checkmate, chess, cocktail, coffee, computer, cook, crit, critical, d20, d6,
  designer, dinner, dnd, dollar, dominion, drive, dungeons and dragons, email, equip, euro, experience points,
  favorite, favourite, film, flush, food, football, full house, gloomhaven, hangover, hearthstone, how old,
  initiative, invented, iphone, jail, kickstarter, kids, level up, lore, lunch, magic the gathering, mana,
  married, minutes, monopoly, mortgage, movie, mtg, munchkin, music, offside, online, password, pawn, phone,
  pizza, planeswalker, pokemon, poker, president, real alcohol, real life, real money, recipe, restaurant,
  roll, rummy, saving throw, scrabble, soccer, spill, strategy, taxi, tennis, tier list, time limit, timer,
  tournament, uber, uno, weather, website, wifi, xp, yahtzee, yugioh
