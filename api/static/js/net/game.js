// One game as this phone knows it: kept in step with the server, and written to once for each tap.

import { keepGame, knownGame, updateGame } from "../storage/known_games.js";
import { keepTable, keepTableCards, lastTable } from "../storage/last_table.js";
import { saveFromGame } from "../storage/saved_cards.js";
import { ownEntries, replaceOwnEntries } from "../storage/taps.js";
import { redraw } from "../ui/dom.js";
import { isOneOf, listed, nameOf } from "../ui/words.js";
import { Disputes } from "./disputes.js";
import { call, freshKey, insist, pathOf, pause, Problem } from "./http.js";
import { currentParty } from "./party.js";
import { cardFrom } from "./queries.js";
import { follow } from "./stream.js";
import { LAG_MS, TapQueue } from "./tap_queue.js";

/** @import { GameGets, GamePosts } from "./routes.js" */

const EARLIER_ENTRIES = 60;
const RETRY_MS = 1000;
/** How long the first answer is waited for, before the game is shown as it was last seen. */
const FIRST_ANSWER_MS = 2500;

/** A card's title alone would not tell one waiting tap from another. @param {Write} write @param {State} state */
function labelInFull({ body, label }, state) {
  const { type, player, target, targets = target ? [target] : [] } = /** @type {Fields} */ (body);
  if (!player || !isOneOf(type, ["play", "combo", "order", "drink", "reveal", "pass"])) return label;
  const names = targets.map((/** @type {string} */ id) => nameOf(state, id));
  return `${nameOf(state, player)}: ${label}${names.length ? ` → ${listed(names)}` : ""}`;
}

export class Game {
  /** Unset until `loaded`. */
  state = /** @type {Api["GameState"]} */ (/** @type {unknown} */ (null));
  /** Likewise. */
  outlook = /** @type {Outlook} */ (/** @type {unknown} */ (null));
  /** @type {Offer[]} What every player could do in `state`. */
  options = [];
  /** @type {Entry[]} The end of the log, up to `state`. */
  entries = [];
  /** @type {Card[]} The catalogue, and what this table has described. */
  cards = [];
  /** @type {Api["PlayByEffect"][]} All of them, legal or not. */
  playsByEffect = [];
  disputes = new Disputes(async () => /** @type {Dispute[]} */ ((await this.get("/disputes")).disputes));
  /** The server no longer takes this phone's token. */
  shutOut = false;
  /** @type {string | null | undefined} The code of a rematch that is being played. */
  rematch;
  /** The code of a rematch that this phone has waved away. */
  declined = "";
  onChange = () => {};
  onReconnect = () => {};
  /** For whatever holds taps back to make one entry of them. It may write, and that goes first. */
  beforeWrite = () => {};
  /** The label of what it holds. */
  held = "";

  #connected = false;
  /** A catch-up that began with a new connection, or a failure, is not over yet. */
  #behind = true;
  /** When the screen was last known to be up to date. */
  #currentAt = Date.now();
  #closed = false;
  /** There may be entries that nothing announced. */
  #unsure = true;
  /** The latest entry that the stream or an answer has told of. */
  #announced = 0;
  /** The entry that the server's answers have brought this page to. What was stored does not count. */
  #has = 0;
  /** @type {string | null | undefined} Undefined until the server has said. */
  #partyId;
  /** @type {Promise<void> | null} */
  #catchingUp = null;
  #stop;

  /** @param {KnownGame} known */
  constructor(known) {
    this.known = known;
    this.path = `/games/${known.id}`;
    this.link = `#/game/${known.id}`;
    this.headers = { Authorization: `Bearer ${known.token}` };
    this.taps = new TapQueue(this);
    this.taps.send();
    this.catchUp(0);
    let wasLost = false;
    this.#stop = follow(`${this.path}/stream`, this.headers, {
      opened: () => {
        if (wasLost) this.onReconnect();
        this.#connected = this.#behind = this.#unsure = true;
        this.#announced = 0;
        this.catchUp(0);
        this.#readBesideTheLog();
      },
      disputes: () => this.#readBesideTheLog(),
      entry: (seq) => this.catchUp(seq),
      lost: (status) => {
        wasLost = true;
        this.#fallBehind();
        this.#connected = false;
        if (status === 401) this.#shutOut();
      },
    });
    setTimeout(() => this.#showAsLastSeen(), FIRST_ANSWER_MS);
  }

  close() {
    this.#closed = true;
    this.#stop();
    this.taps.close();
    this.disputes.stop();
  }

  /** Another tab may have changed seat, and the screen is then built again with its token. */
  #shutOut() {
    this.shutOut = true;
    redraw();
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
    this.#partyId = party;
    if (code) updateGame(this.known.id, { code });
    const inParty = this.watching ? await this.party?.get("/games").catch(() => undefined) : undefined;
    this.rematch =
      rematch ?? inParty?.games.find((each) => each.rematch_of === this.known.id && !each.over)?.code;
  }

  /** @returns {Game} */
  get home() {
    return this;
  }

  get loaded() {
    return this.state !== null;
  }

  get stale() {
    return !this.#connected || this.#behind;
  }

  /** The screen is behind its taps or the server. A moment's delay does not count. */
  get delayed() {
    return this.taps.overdue || (this.stale && Date.now() - this.#currentAt >= LAG_MS);
  }

  /** The table has probably gone past `options`: by this phone's taps, or by those of the other seats. */
  get lagging() {
    return this.delayed && (this.queue.length > 0 || this.known.role !== "table");
  }

  /** @returns {{label: string, move?: Move}[]} The taps that are not answered yet, the oldest first. */
  get queue() {
    return this.taps.waiting.map(({ label, path, body }) =>
      path === "/moves" ? { label, move: /** @type {Move} */ (body) } : { label },
    );
  }

  /** With no signal, a change of mode that is still waiting counts. */
  get keepsScore() {
    const modes = this.queue.map(({ move }) => (move?.type === "house_rules" ? move.set?.keep_score : null));
    return (
      (this.delayed ? modes.filter((mode) => typeof mode === "boolean").at(-1) : null) ??
      this.state.settings.keep_score
    );
  }

  /** This game's party, if this phone is in it. */
  get party() {
    const party = currentParty();
    return party?.known.id === this.#partyId ? party : undefined;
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

  /** @type {Playable["enter"]} */
  enter(write) {
    this.beforeWrite();
    return this.taps.add({ ...write, label: labelInFull(write, this.state) });
  }

  /**
   * One try at a write, for the queue.
   * @param {Tap} tap
   * @param {number | undefined} condition the entry that the log must end with
   * @param {AbortSignal} signal
   * @returns {Promise<Partial<Api["Appended"]>>}
   */
  async deliver({ path, body, key }, condition, signal) {
    const headers = {
      ...this.headers,
      "Idempotency-Key": key,
      "If-Match": condition ? `"${condition}"` : "*",
    };
    const query = `${path.includes("?") ? "&" : "?"}after=${this.#has}`;
    try {
      return await call(this.path + path + query, { body, headers, signal });
    } catch (error) {
      if (error instanceof Problem && error.status === 401) this.#shutOut();
      throw error;
    }
  }

  /**
   * Resolves once the screen shows entry `seq` or a later one, or a write is under way that will bring it.
   * @param {number} seq
   */
  catchUp(seq) {
    this.#announced = Math.max(this.#announced, seq);
    return (this.#catchingUp ??= this.#readUntilCurrent());
  }

  get #lacksEntries() {
    return !this.#closed && !this.shutOut && (this.#unsure || this.#has < this.#announced);
  }

  async #readUntilCurrent() {
    await null; // `catchUp` must store this promise before it is cleared below.
    while (this.#lacksEntries && !this.taps.awaitsTable) await this.#read();
    if (!this.#lacksEntries) this.#behind = false;
    else setTimeout(() => this.catchUp(0), LAG_MS);
    this.#catchingUp = null;
    redraw();
  }

  async #read() {
    const after = this.#has;
    const failed = () => (this.#fallBehind(), this.#showAsLastSeen());
    this.#unsure = false;
    try {
      /** @type {Api["TableNews"] | undefined} */
      const news = await insist(
        (signal) => call(`${this.path}/table?after=${after}`, { headers: this.headers, signal }),
        () => !this.#closed && !this.taps.awaitsTable,
        failed,
      );
      if (!news || this.taps.awaitsTable) return void (this.#unsure = true);
      // A server that was restored from a backup has a shorter log.
      if (after === this.#has && news.state.seq < after) this.#startOver();
      this.take(news);
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error);
      else if (error.status === 401) this.#shutOut();
      this.#unsure = true;
      failed();
      await pause(RETRY_MS);
    }
  }

  #startOver() {
    this.#has = this.#announced = 0;
    replaceOwnEntries(this.known.id, []);
  }

  #fallBehind() {
    if (!this.stale) this.#waitBeforeLagging();
    this.#behind = true;
    redraw();
  }

  #waitBeforeLagging() {
    this.#currentAt = Date.now();
    setTimeout(redraw, LAG_MS + 20);
  }

  #showAsLastSeen() {
    if (this.loaded || this.#closed) return;
    Object.assign(this, lastTable(this.known.id));
    this.#currentAt = 0;
    redraw();
  }

  /**
   * State, options and log change together, so that no button is ever offered for a position now past.
   * @param {Api["TableNews"]} news
   */
  take(news) {
    const [{ state, outlook }, had] = [news, this.#has];
    if (state.seq <= had || this.#closed) return;
    const entries = /** @type {Entry[]} */ (news.entries);
    const fresh = entries.filter(({ seq }) => seq > had);
    const whole = !news.after || entries.some(({ seq, kind }) => seq > news.after && kind !== "move");
    this.entries = whole ? entries : [...this.entries, ...fresh];
    [this.state, this.outlook, this.#has] = [state, /** @type {Outlook} */ (outlook), state.seq];
    this.options = /** @type {Offer[]} */ (news.options);
    if (!had) this.#waitBeforeLagging();
    this.#takeCards(news);
    this.#saveDescribed(news, had);
    keepGame(this.known, state);
    keepTable(this.known.id, this);
    this.onChange();
    const [rewritten, own] = [fresh.some(({ kind }) => kind !== "move"), ownEntries(this.known.id)];
    if (this.disputes.all.some((each) => rewritten || each.current)) this.disputes.read();
    if (fresh.some(({ seq }) => !own.includes(seq))) this.taps.checkStraggler();
    redraw();
  }

  /** @param {Api["TableNews"]} news */
  #takeCards({ after, cards, cards_gone: gone, plays_by_effect: plays }) {
    if (!cards.length && !gone.length) return;
    if (!after) this.playsByEffect = plays;
    const all = [...(after ? this.cards : []), ...cards.map(cardFrom)].filter(({ id }) => !gone.includes(id));
    this.cards = [...new Map(all.map((card) => [card.id, card])).values()];
    keepTableCards(this.known.id, this);
  }

  /**
   * A party takes its games' cards by itself, and a watcher takes none.
   * @param {Api["TableNews"]} news
   * @param {number} had
   */
  async #saveDescribed({ described }, had) {
    const fresh = Object.entries(described).filter(([seq]) => Number(seq) > had);
    if (!fresh.length || this.watching) return;
    if (this.#partyId === undefined) await this.#readHolder().catch(() => {});
    if (!this.party) for (const [seq, cards] of fresh) saveFromGame(this.known.id, Number(seq), cards);
  }

  async readEarlierEntries() {
    const first = this.entries[0].seq;
    const after = Math.max(0, first - 1 - EARLIER_ENTRIES);
    const earlier = /** @type {Entry[]} */ (
      (await this.get("/log", { after, limit: first - 1 - after })).entries
    );
    if (this.entries[0].seq === first) this.entries = [...earlier, ...this.entries];
  }
}
