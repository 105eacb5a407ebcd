// One game as this phone knows it: kept in step with the server, and written to once for each tap.

import { keepGame, knownGame, updateGame } from "../storage/known_games.js";
import { recall, remember } from "../storage/local.js";
import { saveFromGame } from "../storage/saved_cards.js";
import { redraw } from "../ui/dom.js";
import { Disputes } from "./disputes.js";
import { call, freshKey, pathOf, pause, Problem } from "./http.js";
import { currentParty } from "./party.js";
import { findCards } from "./queries.js";
import { follow } from "./stream.js";

/** @import { GameGets, GamePosts } from "./routes.js" */

const LOG_WINDOW = 60;
const RETRY_MS = 1000;

export class Game {
  /** Unset until `loaded`. */
  state = /** @type {Api["GameState"]} */ (/** @type {unknown} */ (null));
  /** @type {Offer[]} What every player could do in `state`. */
  options = [];
  /** @type {Entry[]} The end of the log, up to `state`. */
  entries = [];
  /** @type {Card[]} The catalogue, and what this table has described. */
  cards = [];
  disputes = new Disputes(async () => /** @type {Dispute[]} */ ((await this.get("/disputes")).disputes));
  /** @type {Write | null} The tap that the server has not answered yet. */
  sending = null;
  /** The server no longer takes this phone's token. */
  shutOut = false;
  /** @type {Party | undefined} This game's party, if this phone is in it. */
  party;
  /** @type {string | null | undefined} The code of a rematch that is being played. */
  rematch;
  /** The code of a rematch that this phone has waved away. */
  declined = "";
  onChange = () => {};

  #connected = false;
  /** A catch-up that began with a new connection, or a failure, is not over yet. */
  #behind = true;
  #closed = false;
  /** There may be entries that nothing announced. */
  #unsure = true;
  /** The latest entry that the stream or an answer has told of. */
  #announced = 0;
  /** @type {Promise<void> | null} */
  #catchingUp = null;
  #stop;

  /** @param {KnownGame} known */
  constructor(known) {
    this.known = known;
    this.path = `/games/${known.id}`;
    this.link = `#/game/${known.id}`;
    this.headers = { Authorization: `Bearer ${known.token}` };
    this.#stop = follow(`${this.path}/stream`, this.headers, {
      opened: () => {
        this.#connected = this.#behind = this.#unsure = true;
        this.#announced = 0;
        this.catchUp(0);
        this.#readBesideTheLog();
      },
      disputes: () => this.#readBesideTheLog(),
      entry: (seq) => this.catchUp(seq),
      lost: (status) => {
        this.#connected = false;
        if (status === 401) this.#shutOut();
        redraw();
      },
    });
    this.catchUp(0);
  }

  close() {
    this.#closed = true;
    this.#stop();
    this.disputes.stop();
  }

  /** Another tab may have changed seat, and the screen is then built again with its token. */
  #shutOut() {
    this.shutOut = true;
    if (this.#closed) return;
    if (knownGame(this.known.id)?.token === this.known.token) updateGame(this.known.id, { shutOut: true });
    else dispatchEvent(new Event("hashchange"));
  }

  /** After a failure, the stream's next connection asks again. */
  #readBesideTheLog() {
    this.disputes.read();
    this.#readHolder().then(redraw, () => {});
  }

  /** A watcher is told no code, but its party may know the rematch's. */
  async #readHolder() {
    const { code, party, rematch } = await this.get("/me");
    this.party = currentParty()?.known.id === party ? currentParty() : undefined;
    if (code) updateGame(this.known.id, { code });
    const listed = this.watching ? await this.party?.get("/games").catch(() => undefined) : undefined;
    this.rematch =
      rematch ?? listed?.games.find((each) => each.rematch_of === this.known.id && !each.over)?.code;
  }

  get loaded() {
    return this.state !== null;
  }

  get stale() {
    return !this.#connected || this.#behind;
  }

  get watching() {
    return this.known.role === "watcher";
  }

  /** The players still in the game whose moves this phone may send. */
  get seats() {
    const { role, player } = this.known;
    return this.state.players.filter((each) => !each.out && (role === "table" || each.id === player));
  }

  /**
   * @template {keyof GameGets} Route
   * @param {Route} route
   * @param {GameGets[Route]["parameters"]} [parameters]
   * @returns {Promise<GameGets[Route]["answer"]>}
   */
  get(route, parameters) {
    return call(this.path + pathOf(route, parameters), { headers: this.headers });
  }

  /** @param {keyof GameGets} route @returns {Promise<Blob>} */
  getFile(route) {
    return call(this.path + route, { headers: this.headers, as: "blob" });
  }

  /**
   * For a request that adds nothing to the log.
   * @template {keyof GamePosts} Route
   * @param {Route} route
   * @param {GamePosts[Route]["body"]} body
   * @param {GamePosts[Route]["parameters"]} [parameters]
   * @returns {Promise<GamePosts[Route]["answer"]>}
   */
  post(route, body, parameters) {
    const headers = { ...this.headers, "Idempotency-Key": freshKey() };
    return call(this.path + pathOf(route, parameters), { body, headers });
  }

  /**
   * Resolves once the screen shows entry `seq` or a later one.
   * @param {number} seq
   */
  catchUp(seq) {
    this.#announced = Math.max(this.#announced, seq);
    return (this.#catchingUp ??= this.#readUntilCurrent());
  }

  async #readUntilCurrent() {
    await null; // `catchUp` must store this promise before it is cleared below.
    while (!this.#closed && !this.shutOut && (this.#unsure || this.state.seq < this.#announced)) {
      try {
        this.#unsure = false;
        await this.#read();
      } catch (error) {
        this.#behind = this.#unsure = true;
        if (error instanceof Problem && error.status === 401) this.#shutOut();
        redraw();
        await pause(RETRY_MS);
      }
    }
    this.#behind = false;
    this.#catchingUp = null;
    redraw();
  }

  /** State, options and log change together, so that no button is ever offered for a position now past. */
  async #read() {
    const before = this.entries.at(-1)?.seq;
    const [state, offered] = await Promise.all([this.get(""), this.get("/options")]);
    if (state.seq !== offered.seq) return void (this.#unsure = true);
    const entries = await this.#logUpTo(state.seq);
    const news = entries.filter((entry) => entry.seq > (before ?? state.seq));
    const described = news.filter((entry) => entry.events.some(({ type }) => type === "card_described"));
    if (!before || state.seq - before > LOG_WINDOW || described.length) await this.#readCards(described);
    [this.state, this.entries, this.options] = [state, entries, /** @type {Offer[]} */ (offered.options)];
    if (!this.#closed) keepGame(this.known, state);
    if (state.seq !== before) this.onChange();
    const rewritten = news.some((entry) => entry.kind !== "move");
    if (this.disputes.all.some((each) => rewritten || (each.current && news.length))) this.disputes.read();
    redraw();
  }

  /** @param {number} seq */
  async #logUpTo(seq) {
    const last = this.entries.at(-1)?.seq ?? 0;
    const kept = last <= seq && seq - last <= LOG_WINDOW ? this.entries : [];
    const news = await this.#log(kept.at(-1)?.seq ?? Math.max(0, seq - LOG_WINDOW), seq);
    const marksChanged = kept.length && news.some((entry) => entry.kind !== "move");
    return marksChanged ? this.#log(kept[0].seq - 1, seq) : [...kept, ...news];
  }

  /**
   * @param {number} after
   * @param {number} upTo
   * @returns {Promise<Entry[]>}
   */
  async #log(after, upTo) {
    if (after >= upTo) return [];
    const entries = /** @type {Entry[]} */ ((await this.get("/log", { after, limit: upTo - after })).entries);
    const last = entries.at(-1);
    return last ? [...entries, ...(await this.#log(last.seq, upTo))] : [];
  }

  async readEarlierEntries() {
    const first = this.entries[0].seq;
    const earlier = await this.#log(Math.max(0, first - 1 - LOG_WINDOW), first - 1);
    if (this.entries[0].seq === first) this.entries = [...earlier, ...this.entries];
  }

  /** A party takes its games' cards by itself, and a watcher takes none. @param {Entry[]} described */
  async #readCards(described) {
    this.cards = await findCards(this);
    if (!described.length || this.watching) return;
    const [pack] = await Promise.all([this.get("/pack"), this.#readHolder()]);
    for (const { seq, events } of this.party ? [] : described) {
      const told = events.flatMap(({ type, card }) => (type === "card_described" && card) || []);
      const cards = pack.filter((card) =>
        told.some(({ title, owner }) => title === card.title && (owner ?? null) === (card.owner ?? null)),
      );
      saveFromGame(this.known.id, seq, cards);
    }
  }

  /**
   * A write that this phone had not seen answered when its page was closed.
   * @returns {Write | null}
   */
  get unsent() {
    return recall(`unsent.${this.known.id}`, null);
  }

  /**
   * @param {string} path
   * @param {object} body
   * @param {string} label
   * @returns {Write}
   */
  draft(path, body, label) {
    return { path, body, label, key: freshKey(), seq: this.state.seq };
  }

  /**
   * Send a write until it is answered. Its key makes a repeat harmless, and its `seq` keeps it from landing
   * on a position that its player has not seen. Gives undefined if it was given up.
   * @param {Write} write
   */
  async deliver(write) {
    const headers = { ...this.headers, "Idempotency-Key": write.key, "If-Match": `"${write.seq}"` };
    this.#setSending(write);
    try {
      while (this.sending === write && !this.#closed) {
        try {
          /** @type {Partial<Api["Appended"]>} A dispute is answered with no state. */
          const answer = await call(this.path + write.path, { body: write.body, headers });
          await this.catchUp(answer.state?.seq ?? 0);
          return answer;
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          if (error.conflict) await this.catchUp(error.conflict.seq);
          if (!error.passing) throw error;
          await pause(RETRY_MS);
        }
      }
    } finally {
      if (this.sending === write && !this.#closed) this.giveUp();
    }
  }

  giveUp() {
    this.#setSending(null);
  }

  /** @param {Write | null} write */
  #setSending(write) {
    this.sending = write;
    remember(`unsent.${this.known.id}`, write);
    redraw();
  }
}
