// A link holds a whole scene, which is stored nowhere else.

/** @typedef {{setup: Api["Setup"], moves: Move[]}} Script */

/**
 * @param {{link: string} | undefined} game whose cards the scene knows, and to which its result can be applied
 * @param {Api["Setup"]} setup
 * @param {Move[]} moves
 */
export function sceneLink(game, setup, moves) {
  const bytes = new TextEncoder().encode(JSON.stringify({ setup, moves }));
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${game?.link ?? "#"}/scene/${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Gives undefined for an address that was cut short.
 * @param {string} packed
 * @returns {Script | undefined}
 */
export function scriptOf(packed) {
  try {
    const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const { setup, moves } = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(letters, (letter) => letter.charCodeAt(0))),
    );
    return Array.isArray(setup.players) && Array.isArray(moves) ? { setup, moves } : undefined;
  } catch {
    return undefined;
  }
}
