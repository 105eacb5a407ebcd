import { h, redraw } from "./dom.js";

const SHOWN_MS = 7000;
let shown = "";
let timer = 0;

/**
 * Say something briefly, over whatever is open.
 * @param {string} text
 */
export function notify(text) {
  shown = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => notify(""), SHOWN_MS);
  redraw();
}

export const notice = () => shown && h("p.notice", { role: "alert" }, shown);

/**
 * For screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  const announcer = document.getElementById("announcer");
  if (announcer) announcer.textContent = text;
}
