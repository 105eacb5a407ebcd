import { h, redraw } from "./dom.js";

const SHOWN_MS = 7000;
/** @type {{text: string, stands: () => boolean} | undefined} */
let shown;
let timer = 0;

/**
 * Say something briefly. It goes with the next tap, or as soon as `stands` says that it is no longer so.
 * @param {string} text
 * @param {() => boolean} [stands]
 */
export function notify(text, stands = () => true) {
  shown = text ? { text, stands } : undefined;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => notify(""), SHOWN_MS);
  redraw();
}

export function notice() {
  if (!shown?.stands()) shown = undefined;
  return shown && h("p.notice", { role: "alert" }, shown.text);
}

/**
 * For screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  const announcer = document.getElementById("announcer");
  if (announcer) announcer.textContent = text;
}

// The tap's own handler draws. Drawing here, ahead of it, could take its button away.
addEventListener("click", () => (shown = undefined), true);
