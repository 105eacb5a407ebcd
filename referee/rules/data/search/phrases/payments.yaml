GOLD-1:
- is an ante losing gold
- does stolen gold count as paying
- does paying count as losing gold
GOLD-2:
- use the inn's gold to pay
- ante with gold from the inn
- does the other player still get paid when the inn covers it
- inn pays for me
GOLD-3:
- how does illusionary coin work
- fake coin for an ante
- does anyone get the gold with illusionary coin
GOLD-4:
- does a payment covered by the inn count as losing gold
Q-14:
- does the inn pay all of it or only 1 gold
- inn covers a payment of 2
