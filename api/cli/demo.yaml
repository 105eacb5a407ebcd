# What the table says and does in `referee demo`. The rulings come from the referee as it runs.
opening: Fiona, Deirdre and Zot sit down at the Red Dragon Inn, and tell the referee what they play.
setup:
  players: [{character: fiona}, {character: deirdre}, {character: zot}]
steps:
  - said: Fiona attacks Deirdre.
    move: {type: play, player: fiona, card: "So then I got the ogre in a headlock like this!", targets: [deirdre]}
  - said: Deirdre tries "I don't think so!" on it.
    move: {type: play, player: deirdre, card: "I don't think so!"}
  - said: She calls on her Goddess instead.
    move: {type: play, player: deirdre, card: "My Goddess protects me!"}
  - said: Fiona will not have that.
    move: {type: play, player: fiona, card: "I don't think so!"}
  - said: Nobody says a word, and Fiona buys Zot a Drink.
    move: {type: order, player: fiona, target: zot}
  - said: '"Wait!" says Zot. "I was going to stop that." The table taps Undo.'
    undo: true
  - said: Zot comes to Deirdre's rescue.
    move: {type: play, player: zot, card: "I don't think so!"}
  - said: Fiona buys him the Drink all the same.
    move: {type: order, player: fiona, target: zot}
  - said: She turns up her own.
    move: {type: drink, player: fiona, card: Wine}
  - said: Nobody responds.
    move: {type: settle}
