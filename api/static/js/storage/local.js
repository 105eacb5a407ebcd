// What this phone remembers. Where the browser gives no storage, it lasts until the page is closed.

const MOST_UNFINISHED = 20;
/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @param {any} otherwise
 * @returns {any}
 */
export function recall(name, otherwise) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(`referee.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value null forgets it */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`referee.${name}`);
    else localStorage.setItem(`referee.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

/** The names of all that is remembered which start so. @param {string} start */
export function namesFrom(start) {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) names.add(key.replace("referee.", ""));
  } catch {
    // Then all of it is among the unsaved.
  }
  return [...names].filter((name) => name.startsWith(start));
}

/**
 * Work in hand, by name. It is stored whenever the page is hidden, since a phone may then close the page, as
 * some do to open the camera.
 * @template T
 * @param {string} name
 * @param {(stored: any) => T} revive
 * @returns {Map<string, T>}
 */
export function unfinished(name, revive) {
  /** @type {[string, unknown][]} */
  const stored = recall(name, []);
  const work = new Map(stored.map(([key, each]) => [key, revive(each)]));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) remember(name, work.size ? [...work].slice(-MOST_UNFINISHED) : null);
  });
  return work;
}
