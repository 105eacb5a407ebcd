// A game's disputes as this phone knows them, and which of them its player has seen.

import { redraw } from "../ui/dom.js";
import { pause } from "./http.js";

const POLL_MS = 300;

/** @param {Dispute} dispute */
export const isUnfinished = ({ status }) => status === "queued" || status === "running";

/** A dispute that is worked out again is news again. */
const keyOf = (/** @type {Dispute} */ { id, as_of }) => `${id} ${as_of}`;

export class Disputes {
  /** @type {Dispute[]} Oldest first. */
  all = [];
  /** @type {Set<string> | undefined} */
  #seen;
  #reads = 0;
  #fetch;

  /** @param {() => Promise<Dispute[]>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  get unseen() {
    return this.all.filter((dispute) => !dispute.accepted && !this.#seen?.has(keyOf(dispute))).at(-1);
  }

  /** @param {Dispute} dispute */
  see(dispute) {
    if (this.#seen?.has(keyOf(dispute))) return;
    this.#seen?.add(keyOf(dispute));
    redraw();
  }

  /** Asks until all are worked out. After a failure, the stream's next connection asks again. */
  async read() {
    const mine = ++this.#reads;
    for (let wait = POLL_MS; mine === this.#reads; wait = Math.min(wait * 1.3, 10 * POLL_MS)) {
      const all = await this.#fetch().catch(() => undefined);
      if (mine !== this.#reads) return;
      if (all) this.#take(all);
      if (!this.all.some(isUnfinished)) return;
      await pause(wait);
    }
  }

  stop() {
    this.#reads++;
  }

  /** @param {Dispute[]} all */
  #take(all) {
    this.all = all;
    this.#seen ??= new Set(all.filter((each) => !each.current && !isUnfinished(each)).map(keyOf));
    for (const dispute of all) if (dispute.accepted) this.see(dispute);
    redraw();
  }
}
