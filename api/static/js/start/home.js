import { currentParty } from "../net/party.js";
import { enterParty, forgetParty, knownParties } from "../storage/known_parties.js";
import { button, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { askText } from "../ui/sheets.js";
import { showInvitation } from "../views/invitation.js";
import { themePicker } from "../views/theme.js";
import { cardsOffer } from "./packs.js";
import { PartyGames } from "./party_games.js";
import { recentGames } from "./recent_games.js";
import { importGame, onlyOnce, postAsHost } from "./start_game.js";

/** @returns {View} */
export function homeScreen() {
  /** @type {{token?: string, view: View} | undefined} */
  let built;
  return () => {
    const party = currentParty();
    if (!built || built.token !== party?.known.token)
      built = { token: party?.known.token, view: party ? inParty(party) : alone(recentGames()) };
    return h(
      "main.page.stack.home",
      { class: party && "in-party" },
      h(
        "header.signboard",
        null,
        h("img", { src: "/static/icon.svg", alt: "", width: 104, height: 104 }),
        h("h1", null, party?.known.name ?? "The Referee"),
        h("p", null, party ? "at The Red Dragon Inn" : "for The Red Dragon Inn"),
      ),
      built.view(),
      themePicker(),
      hint("An unofficial aid. It deals no cards, so you need the real game on the table."),
    );
  };
}

/** @param {string} href @param {string} label */
const link = (href, label, style = "") => h("a.button", { href, class: style }, label);

/** @param {Party} party @returns {View} */
function inParty(party) {
  const games = new PartyGames(party);
  const recent = recentGames(games);
  const offer = cardsOffer(party);
  party.summary().catch(() => {}); // For its name. The games tell of any failure.
  return () =>
    games.remote.show(({ length }) => [
      games.latest(),
      link("#/new", "New game", length ? "big" : "primary big"),
      link("#/scene", "Settle an argument", "big"),
      h(
        "div.grid",
        null,
        link("#/deck", "Our cards"),
        link("#/standings", "Standings"),
        link("#/rules", "Ask the rules"),
        button("Invite a friend", () => showInvitation(party)),
      ),
      offer(),
      games.all(),
      recent(),
      h(
        "div.grid",
        null,
        link("#/party", "The party", "quiet"),
        link("#/join", "Join with a code", "quiet"),
        fileButton("Import a game", importGame, "quiet rest"),
      ),
    ]);
}

/** @param {View} recent @returns {View} */
const alone = (recent) => () => [
  shutOut(),
  link("#/new", "New game", "primary big"),
  link("#/scene", "Settle an argument", "big"),
  h(
    "div.grid",
    null,
    link("#/join", "Join a game or a party"),
    link("#/rules", "Ask the rules"),
    link("#/deck", "My cards"),
    fileButton("Import a game", importGame),
  ),
  recent(),
  row(
    "Start a party",
    "It keeps your group's cards, games and standings, for every phone.",
    startParty,
    "quiet",
  ),
];

function shutOut() {
  const [party] = knownParties();
  return (
    party &&
    h(
      "section.latest.stack",
      { role: "alert" },
      h(
        "p",
        null,
        `This phone is no longer let in to ${party.name}. Scan its QR code again, or type its code.`,
      ),
      h(
        "div.grid",
        null,
        link("#/join", "Type the code"),
        button("Do without it", () => forgetParty(party.id), "quiet"),
      ),
    )
  );
}

const startParty = () =>
  onlyOnce(async () => {
    const name = await askText("Start a party", "What is it called?", "Start it", { maxlength: 40 });
    const party = name && (await postAsHost("/parties", { name }));
    if (party) enterParty(party);
    scrollTo(0, 0);
  });
