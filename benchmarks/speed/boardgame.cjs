// `serve FOLDER` runs boardgame.io and prints its port. `play PORT GAMES MOVES` loads it and prints moves a second.
const PHONES = 4;

const tavern = {
  name: "tavern",
  setup: () => ({ players: Array.from({ length: PHONES }, () => ({ fortitude: 20, alcohol: 0, gold: 10 })) }),
  moves: {
    hit: ({ G }, target) => {
      G.players[target].fortitude -= 1;
    },
  },
  turn: { maxMoves: 1 },
};

async function serve(dir) {
  const { Server, FlatFile } = require("boardgame.io/server");
  const db = new FlatFile({ dir });
  // With node-persist's write queue on, each write waits for a timer.
  db.connect = () => db.games.init({ dir, writeQueue: false });
  const { appServer } = await Server({ games: [tavern], db, origins: false }).run({
    port: { host: "127.0.0.1", port: 0 },
  });
  console.log(appServer.address().port);
}

// Bare sockets: boardgame.io's own client runs the game again on each phone, and would be what is timed.
async function seat(port, match) {
  const { io } = require("socket.io-client");
  const phones = [];
  for (let player = 0; player < PHONES; player++) {
    const phone = io(`http://127.0.0.1:${port}/tavern`, { transports: ["websocket"], forceNew: true });
    phone.emit("sync", match, String(player), undefined, PHONES);
    await new Promise((synced) => phone.once("sync", synced));
    phones.push(phone);
  }
  return { match, phones };
}

async function playGame({ match, phones }, moves) {
  for (let move = 0; move < moves; move++) {
    const playerID = String(move % PHONES);
    const action = { type: "MAKE_MOVE", payload: { type: "hit", args: [(move + 1) % PHONES], playerID } };
    const seen = phones.map((phone) => new Promise((updated) => phone.once("update", updated)));
    phones[move % PHONES].emit("update", action, move, match, playerID);
    await Promise.all(seen);
  }
}

async function play(port, games, moves) {
  const tables = [];
  for (let game = 0; game < games; game++) tables.push(await seat(port, `${process.pid}-${game}`));
  const began = performance.now();
  await Promise.all(tables.map((table) => playGame(table, moves)));
  console.log((games * moves * 1000) / (performance.now() - began));
  process.exit(0);
}

const [command, ...values] = process.argv.slice(2);
if (command === "serve") serve(values[0]);
else play(...values.map(Number));
