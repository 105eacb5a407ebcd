LOSE-1:
  title: Passing out
  text: >-
    You pass out when your Alcohol Content reaches or passes your Fortitude.
  standing: official
  sources: [base-game]
  related: [LOSE-3, LOSE-6, SETUP-1]

LOSE-2:
  title: Going broke
  text: >-
    You are thrown out of the Inn when your Stash is empty. Reaching 0 Gold is enough: you need not owe
    anything.
  standing: official
  sources: [base-game]
  related: [LOSE-4, LOSE-12, SETUP-1]

LOSE-3:
  title: Passing out is not instant
  text: >-
    Before you pass out, everything pending finishes and the whole table may still play cards. Your own tokens
    keep working meanwhile.
  standing: official
  sources: [articles, natyli]
  related: [LOSE-4, DEBUFF-14, LOSE-1]

LOSE-4:
  title: Your last chance
  text: >-
    When you are about to pass out or go broke, you have a last chance to play Sometimes and Anytime Cards. If
    that saves you, you stay in the game.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [LOSE-5, LOSE-2, LOSE-3, LOSE-15, Q-17]

LOSE-5:
  title: A parting shot
  text: >-
    A card played on your last chance need not save you: a parting hit-back is legal, and may take the
    attacker out too. Until you are removed, you can be targeted like anyone else.
  standing: inferred
  sources: [recall]
  related: [LOSE-4]

LOSE-6:
  title: Sharing a passed-out player's Gold
  text: >-
    Half of a passed-out player's Gold, rounded down, is shared equally among the remaining players. The Inn
    takes the other half and whatever does not divide evenly.
  standing: official
  sources: [base-game]
  related: [LOSE-9, LOSE-1, VQ-6]

LOSE-7:
  title: Passing out together
  text: >-
    Several players can pass out at the same time.
  standing: official
  sources: [natyli]
  related: [LOSE-8, LOSE-11]

LOSE-8:
  title: No shares between players who pass out together
  text: >-
    Players who pass out at the same time get none of each other's Gold.
  standing: second_hand
  sources: [fan-notes]
  related: [LOSE-7]

LOSE-9:
  title: Each Stash is shared separately
  text: >-
    When several players pass out together, each of their Stashes is shared out and rounded separately.
  standing: inferred
  sources: [inference]
  related: [LOSE-6]

LOSE-10:
  title: A share can save a broke player
  text: >-
    When one player passes out as another goes broke, share out the Gold before checking who is broke. A share
    can save a player who was at 0 Gold.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [Q-6, LOSE-15]

LOSE-11:
  title: A tied game
  text: >-
    If everyone still in the game loses at once, those players tie.
  standing: second_hand
  sources: [fan-notes]
  related: [SETUP-2, LOSE-7]

LOSE-12:
  title: Nobody goes broke in mid-Round or mid-Contest
  text: >-
    Having no Gold does not put you out during a Round of Gambling or a Drinking Contest. It is checked once
    that is settled.
  standing: second_hand
  sources: [fan-notes]
  related: [GAMBLE-21, CONTEST-11, LOSE-2]

LOSE-13:
  title: Once you are out
  text: >-
    When you lose, your Drink Me! Pile is discarded without effect and your hand leaves play. You no longer
    respond, ante, pay or count as a player.
  standing: inferred
  sources: [recall]

LOSE-14:
  title: What a loser leaves behind
  text: >-
    Natyli's Debuffs vanish when she is out, and Debuffs on any other loser return to her. Marah's
    Maledictions stay in players' hands when she is out.
  standing: official
  sources: [natyli, melvyn-marah]
  related: [DEBUFF-13, DEBUFF-14, MAL-6]

LOSE-15:
  title: The steps of checking who has lost
  text: >-
    Check for losers whenever nothing is waiting and no Round or Contest is open. First everyone may play
    cards, and the check starts over if anyone does. Then remove those who pass out and share their Gold, and
    then remove those still at 0 Gold. One player left wins. With none left, those just removed tie.
  standing: inferred
  sources: [inference]
  related: [LOSE-4, LOSE-10]

Q-6:
  title: Sharing Gold with a broke player
  text: >-
    A player at 0 Gold gets a share when someone passes out at the same moment. Players pass out and their
    Gold is shared first, and only then does anyone go out for being broke.
  standing: second_hand
  sources: [articles]
  related: [LOSE-10]

Q-7:
  title: Passing out while gambling
  text: >-
    Is someone who passes out during a Round of Gambling removed at once? Our default: no. Check after the
    Round is settled.
  standing: default
  sources: [default]
