# The words in which players tell what happened. Endings do not matter, and the longest wording wins. A word that
# is neither here nor among the rules search's filler words is reported as not understood.

# Contractions, irregular forms and shorthand, each with what it stands for.
forms: >-
  im = i be, ive = i have, ill = i will, id = i would, youre = you be, youve = you have, ur = your, u = you, hes =
  he be, shes = she be, theyre = they be, theyve = they have, weve = we have, thats = that be, theres = there be,
  whats = what be, whos = who be, wheres = where be, wats = what be, its = it be, wat = what, wut = what, wtf =
  what, hw = how, is = be, am = be, are = be, r = be, was = be, were = be, been = be, being = be, isnt = be not,
  arent = be not, wasnt = be not, aint = be not, has = have, had = have, hasnt = have not, havent = have not, does
  = do, did = do, dose = do, doing = do, doesnt = do not, dont = do not, didnt = do not, cant = can not, cannot =
  can not, couldnt = can not, could = can, wont = will not, wouldnt = will not, shouldnt = will not, got = get,
  gotten = get, lost = lose, loose = lose, looses = lose, took = take, taken = take, gave = give, given = give,
  paid = pay, won = win, drew = draw, drawn = draw, drank = drink, drunk = drink, threw = throw, thrown = throw,
  made = make, went = go, goes = go, gone = go, said = say, thought = think, sent = send, spent = spend, kept =
  keep, held = hold, stole = steal, stolen = steal, chose = choose, dealt = deal, struck = strike, bought = buy,
  laid = lay, came = come, began = begin, caught = catch, sat = sit, died = die, dies = die, dying = die, burnt =
  burn, fed = feed, b4 = before, w = with, wit = with, n = and, nd = and, thn = then, teh = the, da = the, ko =
  knock out, kod = knock out, koed = knock out, going = going, itll = it will, hell = he will, shell = she will,
  ran = run, done = do, everyones = everyone, nobodys = nobody, someones = someone, lets = let, hers = her, abt =
  about, bout = about, wth = with, wiv = with, frm = from, gon = going, tha = the, dis = this, dat = that

kinds:
  link:
    and: and, plus, as well as, along with, and also
    then: >-
      then, next, after that, afterwards, later, later on, next turn, finally, after which, followed by, next
      round, next time round, next time, on the next turn, a turn later, the turn after, next go
    but: but, however, except, yet, though, although, meanwhile
    so: so, therefore, which mean, mean that
    or: or, either
  if:
    if: >-
      if, when, whenever, because, bc, cuz, cos, since, once, suppose, imagine, lets say, assuming, even though,
      even if, even after, given that, seeing as
    while: while, whilst
    after: after, right after, just after, following
  preposition:
    "on": on, onto, on to, upon, against, vs, versus, towards, over to
    at: at, down at, under
    to: to, into, down to, up to
    with: with, using, via, by play, by use, thanks to, courtesy of
    for: for
    by: by
    from: from, off of, because of, due to, out of
    as: as, play as
    in: in, during, in the middle of, mid
    without: without
  article:
    a: a, an, another, some, any, an extra, an additional, a second, one more, one extra
    the: the, these, those, both, all the, all of the, said
    only: only, just, down to just, down to only, down to the last two, only other player be
  pointer:
    it: >-
      it, that, this, that one, this one, the card, that card, the whole thing, all of it, which, itself, the lot,
      everything, every bit, every single bit, all that, it all
  number:
    "0": zero, no
    "1": one, single
    "2": two, double, a couple, a couple of, a pair of
    "3": three, triple
    "4": four
    "5": five
    "6": six
    "7": seven
    "8": eight
    "9": nine
    "10": ten
    "11": eleven
    "12": twelve
    "13": thirteen
    "14": fourteen
    "15": fifteen
    "16": sixteen
    "17": seventeen
    "18": eighteen
    "19": nineteen
    "20": twenty
  subject:
    i: i
    he: he
    she: she
    they: they
  person:
    i: you
    someone: >-
      someone, somebody, some guy, a guy, a player, one player, a friend, my friend, my buddy, my mate, the guy,
      this guy, my opponent, an opponent, my wife, my husband, my brother, my sister, my gf, my bf, my girlfriend,
      my boyfriend, my roommate, the other guy, the other player, the attacker, that player, my mum, my mom, my
      dad, my partner, my cousin, my son, my daughter, some dude, a mate, this dude, this girl, my housemate, my
      flatmate, the other person, a person, that guy
    another: another player, someone else, somebody else, a third player, another guy, a different player
    all: >-
      everyone, everybody, we, we all, us, us all, all of us, each player, every player, all players, the table,
      the whole table, both of us, we both, all of them, everyone at the table, the three of them, the three of
      us, the four of them, all three, all four, each one, the two of them
    others: >-
      everyone else, everybody else, each other player, every other player, all other players, the others, all the
      others, the rest, the rest of us, the other players
    nobody: nobody, no one, noone, nobody else, no one else, neither, neither of them, none of them
    anyone: anyone, anybody
  object:
    i: me, myself, yourself
    he: him
    they: them, em, both of them, them both, each of them
    self: himself, herself, themselves, themself
  owner:
    i: my, your, mine, my own
    he: his, his own
    she: her, her own
    they: their, their own
  stat:
    fortitude: fortitude, fort, forti, health, hp, hit points, life, life points, stamina, fortitude loss
    damage: damage, dmg, loss
    alcohol: alcohol, alcohol content, alc, ac, booze, drunkenness, alch, alco
    gold: gold, coin, gp, money, gold piece, gold coin, g, stash, bucks, cash
    piety: piety
  debuff:
    pain_curse: pain curse, paincurse, pain token, pain curse token, pain debuff, pc
    mind_hex: mind hex, mindhex, hex, mind hex token, hex token
    power_jinx: power jinx, powerjinx, jinx, jinks, power jinx token, jinx token
    curse: curse, curse token
    any: debuff, token, debuff token
  malediction:
    malediction: malediction, mal, mals, maled, malediction card
  rune:
    fire: fire, fire rune, red rune, red scroll, red
    shield: shield, shield rune, orange rune, orange scroll, orange
    ice: ice, ice rune, blue rune, blue scroll, blue
    chaos: chaos, chaos rune, grey rune, gray rune, grey scroll, grey
    any: rune
  thing:
    card: card, action, action card, something, effect, spell
    sometimes: sometimes, sometimes card
    anytime: anytime, anytime card
    combo: combo, totem combo, chain
    totem: totem, totem card
    chaser: chaser, chase
    drink: beverage, beer, ale, drink card
    contest: contest, drink contest, drink off
    round: round, round of gambling, gambling, gambling round, gamble
    pot: pot
    ante: ante
    inn: inn, bank
    gizmo: gizmo, gadget
    minion: minion
    pile: pile, drink pile, drink me pile, drink me, drink stack
    players: players, people, of us, player game, ppl
    duel: heads up, 1v1, 1 v 1, one on one, the last two, the last 2, the only two, the only 2
    turn: turn, action phase, drink phase, phase, draw phase, order phase
    mark: mark
    troll: troll
    orc: orc
    ogre: ogre, half ogre
    last_drink: last card, last drink, only drink, last one
  state:
    out: >-
      pass out, black out, dead, die, eliminated, unconscious, out of the game, lose the game, go out, faint, go
      down, knock out, face down, drop dead, wasted, done for, out cold
    alive: >-
      alive, survive, still in, still in the game, stay in, stay in the game, conscious, awake, still standing,
      live, safe, still going, hang on, still up, still playing, still alive
    broke: broke, bankrupt, go broke, out of gold, out of money
    empty: >-
      empty, nothing, none, no cards, no drinks, no more cards, no way, no answer, no response, no block, no
      defence, no defense, no reply, no responses, nothing else, no cards left, no ignore, no counter, no other
      cards
    in_play: in play, in front, in front of, on the table, active, face up, set up
    full: full
    last: last
    legal: legal, allowed, ok, okay, valid, possible, fine, legit
  particle:
    back: back, right back, straight back
    up: up
    down: down
    out: out
    again: again, a second time
    away: away, "off"
    too: still, also, too, as well, anyway, even
    extra: extra, additional, more, bonus
    each: each, apiece
  not:
    not: not, never, refuse, decline, choose not, no longer
  auxiliary:
    be: be, become
    do: do
    will: >-
      will, would, should, shall, going to, gonna, about to, have to, must, need to, supposed to, gotta, end up,
      wind up
    can: can, may, want to, wanna, try to, try and, able to, allowed to, get to, attempt to, try, attempt
  question:
    what: what, which one, where
    who: who, whom, which player, whose
    amount: how much, how many, how bad, how hard, how drink, how badly, how far
    how: how
    right: right, correct, yes, yeah, true
  verb:
    have: >-
      have, have get, hold, carry, sit, own, start at, start with, suffer from, stuck with, start on, sit on, sit
      at, down to only, left with, rock, one of them be, one of which be, one of those be, include, one be
    play: >-
      play, use, throw, throw down, cast, drop, lay, lay down, put down, slam, slam down, slap down, whip out,
      pull, pull out, bust out, fire off, run, unleash, activate, declare, line up, lead with, go for, come back
      with, hit the table with, slap on, lay out, throw in, play down, deploy, chuck in, resolve
    respond: respond, answer, react, reply, response
    hit: >-
      hit, attack, stab, punch, smack, slap, whack, zap, hurt, deal, strike, blast, nail, bonk, wound, kick,
      clobber, shoot, poke, smash, ping, swing, shank, wallop, whap, thump, deck, stomp, club, beat up, bash,
      whip, tag
    hit_back: hit back, hitback, retaliate, counterattack, counter attack, strike back, fight back, hit back card
    ignore: >-
      ignore, block, dodge, avoid, defend, prevent, shrug off, dump, skip, ignore card, protect, get out of, tip
      out, pour out, duck, evade, parry, resist
    negate: negate, cancel, counter, nope, negate card, counterspell
    stop: stop, beat, save
    redirect: >-
      redirect, deflect, bounce, reflect, divert, send, redirect card, push, shove, shift, move, palm off, pass
      on, chuck it, bat, fob off, reroute
    reduce: reduce, lower, lessen, soften
    spike: spike, add, strengthen
    dilute: dilute, water down, water it down, weaken
    pass: pass, hand, check
    split: split, share, halve
    drink: drink, chug, down it, sip, gulp, neck
    reveal: reveal, flip, turn up, turn over, flip over, flip up, top deck, pull up
    order: order, buy
    sober: sober, sober up
    lose: lose, suffer, eat, go down by, drop by
    take: take, steal, collect, rob, grab, swipe
    gain: gain, go up, go up by
    get: get, receive, pick up
    heal: heal, recover, regain, restore
    pay: pay, owe, cough up, cover
    give: give, put, stick, place, apply, inflict, hand out, dish out, hand over, plant, load up, assign
    make: make, force, cause
    draw: draw
    discard: >-
      discard, spend, burn, ditch, toss, throw away, get rid of, chuck, bin, pitch, sac, throw out, cash in
    power_up: power, power up, power it up, powerup, boost, upgrade, empower, pump, charge
    aim: aim, target, pick, choose, point
    start: start, begin, open, kick off, call
    raise: raise, raise card
    cheat: cheat, cheat card
    fold: fold, leave the round, drop out, bail
    win: win, winner
    keep: keep, stay, remain, stick around, stay on
    return: >-
      return, go away, go back, come off, come back, fall off, wear off, disappear, use up, remove, refund, clear,
      consume, expire, give back, vanish, go home
    trigger: >-
      trigger, go off, kick in, proc, set off, count, affect, matter, stack, set it off, pop off, apply to, add
      up, take effect, do anything, care about, care, pop
    work: work, go through, land, succeed, connect
    happen: >-
      happen, result, outcome, play out, shake out, leave, stand, add up to, work out, end on, finish on, finish,
      come to, total up, resolve
    say: >-
      say, think, claim, reckon, insist, argue, swear, believe, bet, yell, shout, moan, complain, cheer, scream,
      protest, whine, want to know, wonder, maintain, tell me that, adamant, convinced, figure, want
    go: go, going, come up, come out, turn out, break out, show up
    ante: ante up, chip in
    let: >-
      let, accept, sigh, shrug, put up with, suck it up, tank, absorb, allow it, eat it, let it through, let it go
  # Words that could change the story, though the rules search takes them for filler or for nothing.
  unclear:
    unclear: unless, almost, forget, forgot, otherwise, before, instead, twice, half

# Words that say nothing here, beyond the rules search's filler.
filler: >-
  now, already, currently, total, in total, altogether, overall, all, all together, in the end, at the end, after
  all, of, first, second, third, last turn, earlier, left, remaining, old, new, big, nice, poor, stupid, there,
  here, points, point, worth, normal, regular, plain, simple, basic, usual, standard, straight, immediately, right
  away, in that order, in order, in a row, in response, in hand, in my hand, in his hand, in her hand, final, end,
  numbers, stats, score, settle, settle this, help, bet you, dude, guys, bruh, lads, yall, ugh, wait, hold on, so
  like, exact, net, done, game, tonight, time, this time, with it, who be right, whos right, the deal, on top, on
  top of that, top, at once, at the same time, ofc, of course, turns out, obv, obviously, rn, atm, plays out,
  captain, witchdoctor, first mate, the dwarf, the wizard, the bard, whole, entire, full on, same, other,
  different, lil, face, flat, each other, go ahead and, decide to, proceed to, manage to, how come, sadly,
  luckily, unfortunately, naturally, instantly, promptly, boom, bam, welp, oof, rip, lmfao, tho, cool, great, long
  story, story, anything else, any other, anything at all, at all, a while back, a while ago, while back, last
  round, last time, last go, from before, from earlier, earlier on, before all this, before this, before that,
  beforehand, to start, to start with, to begin with, at the start, at first, first time, all night, night,
  midnight, thing, thingy, one of the three, there be, can you tell me, tell me, tell us, let me know, sort us
  out, sort it out, sort this out, help us, help me, we be lost, we be so lost, for once, forgot about it, forget
  about it, totals, verdict, ruling, thanks, cheers, quickly, again lol, to be fair, to be mean, for fun, for the
  lols, out of spite, of all people, poor lad, poor guy, the only other player, other player, real quick, anyways,
  alright so, ok so, okay so, right so, hear me out, picture this, scenario, get this, in the game, in the same
  turn, same turn, that turn, this turn, ten minutes, minutes, every, else, most, or not, or what, or no, or nah,
  that help, worth anything, no less, a lot, lots, loads, lad, bloke, mad, furious, annoyed, angry, happy, smug,
  upset, salty, sad, sick of them, sick of it, sick, ridiculous, rubbish, mean, cheeky, evil, sneakily, fine then,
  of them, of it, himself too, straight up, up front, for real, good measure, for good measure, last night,
  yesterday, earlier today, too late, deadass, fr, ngl, tbh, imo, smh, bestie, fam, sir, guys please, anyhow,
  ouch, tf

# For telling "he" from "she". A character who is in neither list may be either.
women: >-
  deirdre, fiona, eve, kaylin, serena, wizgille, bryn, tara, whitehawk, lizwick, sera, molly, wench, nerodia,
  samantha, petra, erin, natyli, zariah, nitrel, ohava, piper, marah, roxana, valeria, dominique, ygella
men: >-
  gerki, zot, dimli, fleck, gog, phrenk, remy, joran, zakhan, torglesnarf, vlazlo, pooky, cormac, ozrik, bastian,
  wrench, halden, keet, adonis, lich-king, murgath, melvyn, otto

# Other names for characters.
names:
  natyli: nat, natalie, natali, nataly, natyly
  melvyn: mel, melvin
  marah: mara
  halden: haldan, holden
  deirdre: deidre, dierdre, dee
  whitehawk: the captain
  torglesnarf: torg
  lich-king: lich
  wizgille: wiz
