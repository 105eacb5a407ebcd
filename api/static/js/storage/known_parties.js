// The parties that this phone has a token for. The first is the one that it is in now.

import { recall, remember } from "./local.js";

/** @returns {KnownParty[]} */
export const knownParties = () => recall("parties", []);

/** @param {string} id */
const others = (id) => knownParties().filter((each) => each.id !== id);

/** @param {KnownParty} party */
export const enterParty = ({ id, name, token }) => remember("parties", [{ id, name, token }, ...others(id)]);

/** @param {KnownParty} party @param {Partial<KnownParty>} news */
export function updateParty({ token }, news) {
  remember(
    "parties",
    knownParties().map((each) => (each.token === token ? { ...each, ...news } : each)),
  );
}

/** @param {string} id */
export const forgetParty = (id) => remember("parties", others(id));
