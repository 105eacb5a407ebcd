// Changing who is at a game that has begun.

import { characters } from "../net/http.js";
import { send } from "../play/moves.js";
import { characterPicker, regularNames, regularsOf } from "../start/pickers.js";
import { button, footer, oneOf, select, textField } from "../ui/controls.js";
import { askText, bringUp, openSheet, pickOne } from "../ui/sheets.js";
import { choicesOf, nameOf, playerChoices } from "../ui/words.js";
import { newerCards } from "./decks.js";

/** @param {Game} game */
export async function seatLatecomer(game) {
  const { players } = game.state;
  const [everyone, regulars, newer] = await Promise.all([
    characters(),
    regularsOf(game.party),
    newerCards(game),
  ]);
  const free = everyone.filter(({ id }) => !players.some((player) => player.character === id));
  const teams = [...new Set(players.flatMap((player) => player.team ?? []))];
  /** @type {Character | undefined} */
  let character;
  /** @type {string | undefined} */
  let team;
  let [name, after] = ["", players[players.length - 1].id];
  const picker = characterPicker(
    (each) => (each === character ? players.findIndex(({ id }) => id === after) + 2 : 0),
    (each) => ((character = each), bringUp("select", "start")),
  );
  return openSheet("Seat a latecomer", (done) => {
    async function sit(/** @type {Character} */ { id, short_name }) {
      const seat = { character: id, name: name.trim() || short_name, team };
      const cards = newer.filter(({ owner }) => owner === id);
      if (await send(game, { type: "sit", seat, after, cards }, `Seating ${seat.name}`)) done(true);
    }
    const seated = players.map((player) => player.name);
    return () => [
      picker(free),
      textField("Name (optional)", name, (typed) => (name = typed), { maxlength: 40 }),
      !name && regularNames("Regular players", regulars, seated, character, (picked) => (name = picked)),
      select("Sits after", after, playerChoices(players), (id) => (after = id)),
      teams.length > 0 && oneOf("Team", team, choicesOf(teams), (picked) => (team = picked)),
      footer(
        button(
          character ? `Seat ${name.trim() || character.short_name}` : "Pick their character",
          () => character && sit(character),
          "primary",
          { disabled: !character },
        ),
      ),
    ];
  });
}

/** @param {Game} game */
export async function renamePlayer(game) {
  const player = await pickOne("Whose name?", playerChoices(game.state.players));
  if (!player) return false;
  const value = nameOf(game.state, player);
  const name = await askText("Put a name right", "Name", "Rename", { value, maxlength: 40 });
  return !!name && name !== value && send(game, { type: "rename", player, name }, `Renaming ${value}`);
}
