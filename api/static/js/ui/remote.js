import { button, fault, hint } from "./controls.js";
import { redraw } from "./dom.js";

const REFRESH_MS = 4000;

/**
 * Something that a view shows once the server has answered. The latest `load` wins.
 * @template T
 */
export class Remote {
  /** @type {T | undefined} */
  value;
  #error = "";
  #loads = 0;
  #fetch;

  /** @param {() => Promise<T>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
    this.load();
  }

  async load() {
    const mine = ++this.#loads;
    try {
      const value = await this.#fetch();
      if (mine === this.#loads) [this.value, this.#error] = [value, ""];
    } catch (error) {
      if (mine === this.#loads) this.#error = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** For what other phones change: it is asked for again and again, until this screen is left. */
  keptFresh() {
    let left = false;
    const refresh = async () => {
      if (left) return;
      if (!document.hidden) await this.load();
      setTimeout(refresh, REFRESH_MS);
    };
    addEventListener("hashchange", () => (left = true), { once: true });
    setTimeout(refresh, REFRESH_MS);
    return this;
  }

  /** @param {(value: T) => Child} view @returns {Child} */
  show(view) {
    if (this.#error) return [fault(this.#error), button("Try again", () => this.load())];
    return this.value === undefined ? hint("One moment…") : view(this.value);
  }
}
