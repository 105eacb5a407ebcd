/** @type {Phase[]} */
export const PHASES = ["draw", "action", "order", "drink"];
export const MAIN_VALUES = /** @type {const} */ (["fortitude", "alcohol", "gold"]);

/** @type {Record<string, string>} */
const NAMES = {
  drink_me: "Drink Me! Pile",
  max_fortitude: "Top Fortitude",
  hand_size: "Hand size",
  actions: "Actions a turn",
  passed_out: "Passed out",
  broke: "Out of Gold",
  left: "Went home",
};

/**
 * For a key that users choose. A plain lookup finds something under "constructor" in every object.
 * @template T
 * @param {Record<string, T>} record
 * @param {string} key
 */
export const valueAt = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);

/**
 * A keyword as players say it: "mind_hex" is "Mind Hex".
 * @param {string} keyword
 */
export function named(keyword) {
  return (
    valueAt(NAMES, keyword) ??
    keyword.replace(/[_-]/g, " ").replace(/(^| )./g, (letter) => letter.toUpperCase())
  );
}

/**
 * Like `includes`, but tsc checks that each keyword is one that `value` could be.
 * @template T
 * @param {T} value
 * @param {readonly NoInfer<T>[]} keywords
 */
export const isOneOf = (value, keywords) => keywords.includes(value);

/**
 * @template {string} T
 * @param {readonly T[]} keywords
 * @returns {Choice<T>[]}
 */
export const choicesOf = (keywords) => keywords.map((value) => ({ value, label: named(value) }));

/** @param {Player[]} players @returns {Choice[]} */
export const playerChoices = (players) => players.map(({ id, name }) => ({ value: id, label: name }));

/** @param {State} state @param {string} id a player's, or a companion's */
export const nameOf = (state, id) => state.players.find((player) => player.id === id)?.name ?? named(id);

/** The turn's number stands still while a table only keeps score. @param {State} state @param {number} turn */
export const isScoring = (state, turn) => state.settings.keep_score && turn === state.turn.number;

/** @param {string} text */
export const capitalised = (text) => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${count === 1 ? noun : noun.replace(/x$/, "xe") + "s"}`;

/** @param {number | string} time */
export const dayAndTime = (time) =>
  new Date(time).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/**
 * Text without its case, accents or punctuation.
 * @param {string} text
 */
export const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");

/**
 * Whether each word typed is somewhere in the texts.
 * @param {string} typed
 * @param {unknown[]} texts
 */
export function matches(typed, ...texts) {
  const all = plain(texts.filter(Boolean).join(" "));
  return plain(typed)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

/**
 * How many letters must be added, dropped or changed to make one text the other.
 * @param {string} one
 * @param {string} other
 */
export function slipsBetween(one, other) {
  let above = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (const letter of one) {
    const line = [above[0] + 1];
    for (let at = 0; at < other.length; at++)
      line.push(Math.min(line[at] + 1, above[at + 1] + 1, above[at] + Number(letter !== other[at])));
    above = line;
  }
  return above[other.length];
}

/**
 * A field as a player might know it: "card.effects[0].only_if" is "only if".
 * @param {string} path
 */
export const lastPartOf = (path) => (path.match(/[a-z_]+/g)?.at(-1) ?? "wording").replaceAll("_", " ");
