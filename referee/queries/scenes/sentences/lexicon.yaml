# The words in which players tell what happened. Endings do not matter, and the longest wording wins.

# Contractions, irregular forms and shorthand, each with what it stands for.
forms: >-
  im = i be, ive = i have, ill = i will, id = i had, youre = you be, youve = you have, ur = your, u = you,
  hes = he be, shes = she be, hed = he had, shed = she had, theyd = they had, wed = we had, whod = who had,
  theyre = they be, theyve = they have, weve = we have, thats = that be, theres = there be, whats = what be,
  whos = who be, wheres = where be, hows = how be, wats = what be, its = it be, wat = what, wut = what,
  wtf = what, hw = how, is = be, am = be, are = be, r = be, was = be, were = be, been = be, being = be,
  isnt = be not, arent = be not, wasnt = be not, werent = be not, aint = be not, has = have,
  hasnt = have not, havent = have not, hadnt = had not, does = do, did = do, dose = do, doing = do,
  doesnt = do not, dont = do not, didnt = do not, cant = can not, cannot = can not, couldnt = can not,
  could = can, wont = will not, wouldnt = will not, shouldnt = will not, got = get, gotten = get, lost = lose,
  loose = lose, looses = lose, took = take, taken = take, gave = give, given = give, paid = pay, won = win,
  drew = draw, drawn = draw, drank = drink, drunk = drink, threw = throw, thrown = throw, made = make,
  went = go, goes = go, gone = go, said = say, thought = think, sent = send, spent = spend, kept = keep,
  held = hold, stole = steal, stolen = steal, chose = choose, chosen = choose, dealt = deal, struck = strike,
  bought = buy, laid = lay, came = come, began = begin, begun = begin, caught = catch, sat = sit, died = die,
  dies = die, dying = die, burnt = burn, fed = feed, hid = hide, shot = shoot, built = build, b4 = before,
  w = with, wit = with, n = and, nd = and, thn = then, teh = the, da = the, ko = knock out, kod = knock out,
  koed = knock out, going = going, itll = it will, hell = he will, shell = she will, ran = run, done = do,
  everyones = everyone, nobodys = nobody, someones = someone, lets = let, hers = her, abt = about,
  bout = about, wth = with, wiv = with, frm = from, gon = going, tha = the, dis = this, dat = that

kinds:
  link:
    and: and, plus, as well as, along with, and also
    then: >-
      then, after that, afterwards, later, later on, next turn, finally, after which, followed by, next round,
      next time, on the next turn, a turn later, the turn after, next go, until
    but: but, however, yet, though, although, meanwhile
    so: so, therefore, which mean, mean that
    or: or, either
  if:
    if: if, whenever, suppose, imagine, let say, assuming, even though, even tho, even if, given that, while, whilst
    after: after, even after, when, because, bc, cuz, cos, since, once, seeing as, by the time
    before: before
  preposition:
    "on": on, onto, on to, upon, against, vs, versus, towards, over to, in answer to, in response to
    at: at, down at, under, stuck on
    to: to, into, down to, up to
    with: with, using, via, by play, by use, thanks to, courtesy of, through
    for: for
    by: by
    from: from, off of, because of, due to, out of
    as: as
    in: in, during, in the middle of, mid, between
    without: without
  article:
    a: a, an, some, any
    another: another, an extra, an additional, a second, one more, one extra, second
    the: the, these, those, both, all the, all of the, said
    only: only, just, down to just, down to only, down to the last two, only other player be
  pointer:
    it: >-
      it, that, this, that one, this one, the card, that card, the whole thing, the thing, all of it, which,
      itself, the lot, everything, all that, it all, one of them, one of those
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
      flatmate, the other person, a person, that guy, the player, my neighbour
    another: another player, someone else, somebody else, a third player, another guy, a different player
    all: >-
      everyone, everybody, we, we all, us, us all, all of us, each player, every player, all players,
      the whole table, both of us, we both, all of them, everyone at the table, each one, the two of them
    others: >-
      everyone else, everybody else, each other player, every other player, all other players, the others, all the
      others, the rest, the rest of us, the other players, others, rest
    nobody: nobody, no one, noone, nobody else, no one else, neither, neither of them, none of them, none of us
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
    fortitude: fortitude, fort, forti, f, health, hp, hit points, life, life points, stamina
    damage: damage, dmg, loss, fortitude loss
    alcohol: alcohol, alcohol content, alc, ac, booze, drunkenness, alch, alco
    gold: gold, coin, gp, money, gold piece, gold coin, g, stash, bucks, cash, rich
    piety: piety
  debuff:
    pain_curse: pain curse, paincurse, pain token, pain curse token, pain debuff, pc
    mind_hex: mind hex, mindhex, hex, mind hex token, hex token
    power_jinx: power jinx, powerjinx, jinx, jinks, power jinx token, jinx token
    curse: curse, curse token
    any: debuff, token, debuff token
  malediction:
    malediction: malediction, mal, mals, maled, malediction card, mal count
  rune:
    fire: fire, fire rune, red rune, red scroll, fire one
    shield: shield rune, orange rune, orange scroll, shield one
    ice: ice, ice rune, blue rune, blue scroll, ice one
    chaos: chaos, chaos rune, grey rune, gray rune, grey scroll, chaos one
    any: rune
  thing:
    card: card, action, action card, something, effect, spell
    sometimes: sometimes, sometimes card
    anytime: anytime, anytime card
    combo: combo, totem combo, chain
    totem: totem, totem card
    shield: shield
    chaser: chaser, chase
    drink: beverage, beer, ale, drink card
    contest: contest, drink contest, drink off, tiebreak, tie break, tiebreaker
    gambling: round of gambling, gambling, gambling round, gamble
    round: round
    pot: pot
    ante: ante
    inn: inn, bank
    gizmo: gizmo, gadget
    minion: minion
    pile: pile, drink pile, drink me pile, drink me, drink stack
    players: players, people, of us, of them, player game, ppl, p, way
    duel: heads up, 1v1, 1 v 1, one on one, the last two, the last 2, the only two, the only 2
    turn: turn, action phase, drink phase, phase, draw phase, order phase
    mark: mark
    troll: troll
    orc: orc
    ogre: ogre, half ogre
    last_drink: last card, last drink, only drink, last one
  state:
    out: >-
      pass out, black out, dead, die, eliminated, unconscious, out of the game, lose the game, go out, faint,
      knock out, face down, drop dead, out cold, keel over, kick out, done for, toast
    alive: >-
      alive, survive, still in, still in the game, stay in, stay in the game, conscious, awake, still standing,
      live, safe, still going, hang on, still playing, still alive
    broke: broke, bankrupt, go broke, out of gold, out of money
    empty: >-
      empty, nothing, none, no cards, no drinks, no more cards, no way, no answer, no response, no resp, no block,
      no defence, no defense, no reply, nothing else, no cards left, no ignore, no counter, no other cards, no save
    in_play: in play, in front, in front of, on the table, active, face up, set up, sit out
    last: last
    legal: legal, allowed, ok, okay, valid, possible, legit, a thing
  particle:
    back: back, right back, straight back
    up: up
    down: down
    out: out
    again: again, a second time, once more
    away: away, off
    too: still, also, too, as well, anyway, even
    extra: extra, additional, more, bonus
    each: each, apiece
    earlier: >-
      earlier, beforehand, before that, before this, previously, previous, last turn, last round, ago, from before
  not:
    not: not, never, refuse, decline, choose not, no longer
  auxiliary:
    be: be, become, turn out to be
    do: do
    had: had
    will: >-
      will, would, should, shall, going to, gonna, about to, have to, had to, must, need to, supposed to,
      meant to, gotta, end up, wind up
    can: can, may, want to, wanna, try to, try and, able to, allowed to, get to, attempt to
  question:
    what: what, which one, where
    who: who, whom, which player
    amount: how much, how many, how bad, how hard, how badly, how far
    drunk: how drink
    how: how
    right: right, correct, yes, yeah, true
  verb:
    have: >-
      have, have get, hold, carry, sit, own, suffer from, left with, rock, one of them be, one of which be,
      include, incl, counting in, one be
    play: >-
      play, use, throw, throw down, cast, drop, lay, lay down, put down, slam, slam down, slap down, whip out,
      pull, pull out, bust out, fire off, run, unleash, activate, declare, line up, lead with, go for, come back
      with, slap on, lay out, throw in, play down, deploy, chuck in, try, attempt, build
    respond: respond, answer, react, reply, response
    hit: >-
      hit, attack, stab, punch, smack, slap, whack, zap, hurt, deal, strike, blast, nail, bonk, wound, kick,
      clobber, shoot, poke, smash, ping, swing, shank, wallop, whap, thump, stomp, beat up, bash
    hit_back: >-
      hit back, hitback, retaliate, counterattack, counter attack, strike back, fight back, hit back card,
      clap back
    ignore: >-
      ignore, block, dodge, avoid, defend, prevent, shrug off, dump, skip, ignore card, protect, get out of, tip
      out, pour out, duck, evade, parry, resist
    negate: negate, cancel, counter, nope, negate card, counterspell
    stop: stop, beat, save
    redirect: >-
      redirect, deflect, bounce, reflect, divert, send, redirect card, push, shove, shift, move, palm off,
      fob off, reroute
    reduce: reduce, lower, lessen, soften
    spike: spike, add, strengthen
    dilute: dilute, water down, water it down, weaken
    pass: pass, hand, check
    split: split, share, halve
    drink: drink, chug, down it, sip, gulp, neck, swallow
    reveal: reveal, flip, turn up, turn over, flip over, flip up, top deck, pull up
    order: order, buy, serve
    sober: sober, sober up
    lose: lose, suffer, eat, go down, go down by, drop by, fall, cost
    take: take, steal, collect, rob, charge, grab, swipe, nick
    gain: gain, go up, go up by
    get: get, receive, pick up
    heal: heal, recover, regain, restore
    pay: pay, owe, cough up, cover, hand over
    give: give, put, stick, place, apply, inflict, hand out, dish out, plant, load up, assign
    make: make, force, cause
    draw: draw
    discard: >-
      discard, spend, burn, ditch, toss, throw away, get rid of, chuck, bin, pitch, sac, throw out, cash in
    power_up: power, power up, power it up, powerup, boost, upgrade, empower, pump
    aim: aim, target, pick, choose, pointed, direct
    start: start, begin, open, kick off, call
    raise: raise, raise card
    cheat: cheat, cheat card
    fold: fold, leave the round, drop out, bail
    win: win, winner
    keep: keep, stay, remain, stick around
    return: >-
      return, go away, go back, come off, fall off, wear off, disappear, use up, remove, refund, clear,
      consume, expire, give back, vanish
    trigger: >-
      trigger, go off, kick in, proc, set, set off, count, affect, matter, stack, set it off, pop off, apply to, add
      up, take effect, do anything, care about, care, pop
    work: work, go through, land, succeed, connect
    happen: >-
      happen, result, outcome, play out, shake out, leave, stand, add up to, work out, end, finish, come to,
      total up, resolve, total, numbers, stats, state
    say: >-
      say, think, claim, reckon, insist, argue, swear, believe, bet, yell, shout, moan, complain, scream,
      protest, whine, want to know, wonder, maintain, adamant, convinced, sure, figure
    go: go, going, come, come up, come out, turn out, break out, show up
    ante: ante up, chip in
  # Words that change a story in a way that the reader cannot follow.
  hedge:
    hedge: unless, otherwise, instead, twice, half, except, no wait, i mean, scratch that, too late, same time

# Words that say nothing here, beyond the rules search's filler. Many would be taken for something that does.
filler: >-
  now, already, in total, altogether, all, all together, in the end, at the end, by the end, after all, of,
  first, third, left, remaining, there, here, points, point, worth, straight, right away, straight away, in that
  order, in order, in a row, in response, in reply, in turn, in hand, in my hand, in his hand, in her hand, final,
  settle this, bet you, wait, hold on, game, time, this time, who be right, the deal, on top, on top of that,
  at once, of course, captain, witchdoctor, first mate, whole, entire, same, other, next, each other,
  go ahead and, decide to, proceed to, manage to, how come, long story, anything else, any other, at all,
  a while back, while back, to start with, to begin with, at the start, at first, thing, there be, can you tell me,
  tell me, tell us, let me know, help us, help me, for once, forgot, forgot about it, to be fair, to be mean,
  for fun, the only other player, get this, in the game, same turn, that turn, this turn, every, else, or not,
  or what, or no, or nah, a lot, thanks a lot, dont ask, of it, up front, for real, as the target, as target,
  quick one, all round, come round, so far, the table, at the table, in all, can you, bless her, bless him,
  instead of, sos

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
