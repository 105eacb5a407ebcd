"""Cards and positions that many of the base game's tests share. A described card's numbers are stand-ins."""

from tests.support.game import Game

# In nearly every deck
GAMBLE = "Gambling? I'm in!"
RAISE = "I raise!"
WINNING_HAND = "Winning Hand!"
NEGATE = "I don't think so!"
STOP_PLAYING = "The Wench thinks you should stop playing with the drinks."
TIP = "Tip the Wench."
POT_TO_INN = "Oh, I guess the Wench thought that was her tip..."
MORE_DRINKS = "Wench, bring some drinks for my friends!"
EJECT = "What's that up your sleeve?"

DEIRDRE_HITS_2 = "My Goddess made me do it!"
DEIRDRE_IGNORES = "My Goddess protects me!"
DEIRDRE_HITS_BACK = "My Goddess doesn't like that!"
DEIRDRE_HEALS = "My Goddess heals me."
DEIRDRE_FOLDS = "I'm saving this money for the poor."
DEIRDRE_CATCHES_CHEAT = "They might not know you're cheating, but my Goddess does!"
DEIRDRE_INN_PAYS = "My Goddess provides!"
DEIRDRE_PASSES_DRINK = "You look like you need this more than I do!"
DEIRDRE_TOASTS = "Let's toast the Goddess!"

FIONA_HITS_3 = "So then I got the ogre in a headlock like this!"
FIONA_IGNORES = "Luckily for me, I was wearing my armor!"
FIONA_HITS_BACK = "Sorry about that, I just instinctively aim for the head..."
FIONA_HEALS = "I'm a quick healer."
FIONA_FOLDS = "Go away! I'm polishing my arsenal."
FIONA_SKIPS_DRINK = "This is just the thing to get the rust off my armor!"
FIONA_SPLITS = "Come, my friend, sit and drink with me!"
LIQUID_COURAGE = "Nothing like a little belt of liquid courage!"
FIONA_FORCES_ANOTHER = "We're at an inn, and you're not drinking. What's wrong with you!?"

GERKI_HITS_2 = "How did this get stuck in your back?"
GERKI_CHEATS = "I'm winning... Honestly!"
GERKI_STEALS_POT = "Um... I know you think you won, but..."
GERKI_SKIMS = "Grab a coin while no one's lookin'!"
GERKI_INN_PAYS = "Swipe the tip!"
GERKI_SKIPS_DRINK = "Dump it on the floor"
GERKI_SPIKES = "A little somethin' extra"
GERKI_VANISHES = "Hey! Where'd the little guy go?"
GERKI_TAKES_1 = "Well... I don't see your name on it!"
GERKI_COLLECTS = "Um, guys... I think there was a miscalculation during treasure division..."

ZOT_HITS_2 = "I told you not to distract me!"
ZOT_HITS_ALL = "Oh no! Not again! Pooky's on a drunken rampage!"
ZOT_HITS_BACK = "No, Pooky! That's my friend!"
ZOT_IGNORES_ANYTHING = 'The stars say, "No!"'
ZOT_CHEATS = "This time, we'll use my dice."
ZOT_MEDITATES = "Not now, I'm meditating."
ZOT_SKIPS_DRINK = "Bad Pooky! Don't drink that!"
ZOT_PASSES_DRINK = "Teleport beverage!"
ZOT_FORCES_DRINK = "Pooky thinks you look thirsty..."
POOKYS_ACCIDENT = "Oh, Barmaid! I think Pooky had an accident!"

DIMLI_REMATCH = "Best two out of three?"
DIMLI_FOLDS = "Thanks... but I think I'll keep my Gold."
DIMLI_SPLITS = "Now this stuff is actually good! Try some!"

EVE_WAIVES = "Illusionary Coin"
EVE_SWAPS_DRINK = "Actually, that's Dragon Breath Ale."
EVE_REDIRECTS = "I'm not Eve! She's over there!"
SHARE_PAIN = "I've been working on a new spell. It's called Share Pain!"

ROWDY_SONG = "How about a rowdy drinking song?"
FLECK_TAKES_2 = "This is in payment for that heroic ballad I wrote about you!"
FLECK_SINGS = "Wench, please allow me to pay for these drinks with a song!"

NATYLI_REDIRECTS = "It's all fun and games until someone else gets hurt."
BRIBES = "Any bribes? I accept bribes!"

CONTEST = "Drinking Contest!"
ON_THE_HOUSE = "Round on the House!"
CHALLENGE = "The Challenge!"
AMBROSIA = "Fine Ambrosia, Nectar of the Gods"


def card(kind, *effects, **fields):
    """A card described on the spot."""
    return {"type": kind, "effects": list(effects), **fields}


def fortitude(who, by):
    return {"do": "fortitude", "who": who, "by": by}


def alcohol(who, by):
    return {"do": "alcohol", "who": who, "by": by}


def pay(who, to, amount):
    return {"do": "pay", "who": who, "to": to, "amount": amount}


def each(game, value):
    """One value for every seat, in turn order."""
    return [getattr(player, value) for player in game.view.players]


def titles(game):
    return [item.title for item in game.view.stack]


def gambling(**players):
    """The first player has started a Round, everyone has anted, and the second player is to go."""
    game = Game(**players)
    game.play(game.view.turn.player, GAMBLE)
    game.settle()
    return game


def drinking(drink, *chasers, **players):
    """The first player has turned up this Drink in their Drink Phase, and it waits for responses."""
    game = Game(phase="drink", **players)
    game.drink(game.view.turn.player, drink)
    for chaser in chasers:
        game.reveal(game.view.turn.player, chaser)
    return game


def turn_up(game, **drinks):
    """Each of these players reports a card, in this order."""
    for player, drink in drinks.items():
        game.reveal(player, drink)
