CONTEST-1:
  title: How a Drinking Contest goes
  text: >-
    Starting with the active player and going in turn order, everyone turns up a Drink from the Drink Deck,
    with its Chasers. Responses follow, and then all drink together.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [CONTEST-3, CONTEST-6]
  cards: ["Drinking Contest!"]

CONTEST-2:
  title: An Event in a Drinking Contest
  text: >-
    An Event that you turn up in a Drinking Contest does nothing, scores 0 and is not replaced.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [DRINK-27]
  cards: ["Drinking Contest!"]

CONTEST-3:
  title: Your score in a Drinking Contest
  text: >-
    You score the Alcohol Content of the Drink that you revealed, counting Chasers and cards that altered it.
    A negative total scores 0 but has its real effect.
  standing: second_hand
  sources: [fan-notes]
  related: [CONTEST-4, CONTEST-1, VQ-24]
  cards: ["Drinking Contest!"]

CONTEST-4:
  title: Dodging your Drink does not change your score
  text: >-
    Ignoring, passing or splitting your Drink does not change your score in a Drinking Contest. Extra Drinks
    add nothing to it.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [Q-15, CONTEST-3]
  cards: ["Drinking Contest!"]

CONTEST-5:
  title: Only the Drink itself scores
  text: >-
    Extra Alcohol Content that lands on you and not on your Drink, as a Mind Hex does, does not score in a
    Drinking Contest.
  standing: official
  sources: [natyli]
  related: [DEBUFF-15]
  cards: ["Drinking Contest!", "Mind Hex"]

CONTEST-6:
  title: Winning a Drinking Contest
  text: >-
    The highest score wins a Drinking Contest, and every other player pays the winner 1 Gold.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [CONTEST-7, CONTEST-1]
  cards: ["Drinking Contest!"]

CONTEST-7:
  title: A tie in a Drinking Contest
  text: >-
    When players tie for the highest score, only they reveal and drink again, as often as it takes.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [CONTEST-8, CONTEST-9, CONTEST-6]
  cards: ["Drinking Contest!"]

CONTEST-8:
  title: Scoring and paying after a tie-break
  text: >-
    Each tie-break in a Drinking Contest is scored from zero. There is one payout, at the end, and players who
    dropped out earlier owe it too.
  standing: inferred
  sources: [inference]
  related: [CONTEST-7]
  cards: ["Drinking Contest!"]

CONTEST-9:
  title: A tied player who passes out
  text: >-
    A tied player who passes out drinks no more in that Drinking Contest. If just one tied player is still
    awake, they win without another Drink. If none is, nobody wins.
  standing: second_hand
  sources: [fan-pages, fan-notes]
  related: [Q-17, CONTEST-7]
  cards: ["Drinking Contest!"]

CONTEST-10:
  title: Passing out in a Drinking Contest
  text: >-
    An outright winner who passes out still collects, and then loses the game. A loser who passes out pays the
    winner first. Their Gold is shared out only after the Contest.
  standing: second_hand
  sources: [fan-notes]
  cards: ["Drinking Contest!"]

CONTEST-11:
  title: Running out of Gold in a Drinking Contest
  text: >-
    If you reach 0 Gold during a Drinking Contest, you stay until it ends and skip further payments. Winning
    it saves you.
  standing: second_hand
  sources: [fan-notes]
  related: [LOSE-12]
  cards: ["Drinking Contest!"]

Q-15:
  title: Altering a split Drink in a Contest
  text: >-
    In a Drinking Contest, does altering one half of a split Drink change the score? Our default: no, the
    score is fixed at the split. Changes to a passed or Ignored Drink do count.
  standing: default
  sources: [default]
  related: [CONTEST-4]
  cards: ["Drinking Contest!"]

Q-16:
  title: Turning a Contest Drink into Fortitude
  text: >-
    In a Drinking Contest, does turning your Drink's Alcohol Content into Fortitude change your score? Our
    default: no.
  standing: default
  sources: [default]
  related: [DRINK-16]
  cards: ["Drinking Contest!"]

Q-17:
  title: A tied contestant's last chance
  text: >-
    Does a tied player in a Drinking Contest get a last chance before passing out of it? Our default: yes,
    after each set of Drinks.
  standing: default
  sources: [default]
  related: [LOSE-4, CONTEST-9]
  cards: ["Drinking Contest!"]
