// The party that this phone is in.

import { knownParties, updateParty } from "../storage/known_parties.js";
import { call, freshKey, pathOf, Problem } from "./http.js";

/** @import { PartyGets, PartyPosts } from "./routes.js" */

export function currentParty() {
  const [known] = knownParties();
  return known && !known.shutOut ? new Party(known) : undefined;
}

export class Party {
  /** @param {KnownParty} known */
  constructor(known) {
    this.known = known;
    this.path = `/parties/${known.id}`;
    this.headers = { Authorization: `Bearer ${known.token}` };
  }

  /**
   * @template {keyof PartyGets} Route
   * @param {Route} route
   * @returns {Promise<PartyGets[Route]["answer"]>}
   */
  get(route) {
    return this.call(route);
  }

  /** @param {keyof PartyGets} route @returns {Promise<Blob>} */
  getFile(route) {
    return this.call(route, { as: "blob" });
  }

  /**
   * @template {keyof PartyPosts} Route
   * @param {Route} route
   * @param {PartyPosts[Route]["body"]} body
   * @param {PartyPosts[Route]["parameters"]} [parameters]
   * @returns {Promise<PartyPosts[Route]["answer"]>}
   */
  post(route, body, parameters) {
    return this.call(pathOf(route, parameters), { body, headers: { "Idempotency-Key": freshKey() } });
  }

  async summary() {
    const summary = await this.get("");
    updateParty(this.known, { name: summary.name });
    return summary;
  }

  /** @type {typeof call} */
  async call(path, request) {
    try {
      return await call(this.path + path, { ...request, headers: { ...this.headers, ...request?.headers } });
    } catch (error) {
      if (!(error instanceof Problem && error.status === 401)) throw error;
      updateParty(this.known, { shutOut: true });
      const detail = `This phone is no longer let in to ${this.known.name}. Join it again from the start page.`;
      throw new Problem(401, { detail });
    }
  }
}
