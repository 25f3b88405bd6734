// The move on its way to the server. With no network it is tried until it arrives, or the turn is over.
// It names the turn that it is for, so the server never makes it twice, or on a later turn.
// The tab keeps a copy, so a reload loses nothing.

import { post, Refused, timedOut } from "../../core/requests.js";

const SLOW_MS = 1_000;
const RETRY_MS = 3_000;
const KEY = `move ${location.pathname}`;

export class Outbox {
  move = null; // Until the game moves on, or the move is refused.
  delay = null; // "slow" while an answer is long in coming, and "lost" once a try has failed.
  #kept = JSON.parse(sessionStorage.getItem(KEY));
  #slow = null;
  #retryNow = () => {};

  constructor(live, onChange) {
    Object.assign(this, { live, onChange });
    addEventListener("online", () => this.#retryNow());
    live.root.addEventListener("reconnected", () => this.#retryNow());
  }

  // The move that was on its way when this page was last left, if it is still that turn.
  takeKept(data) {
    const kept = this.#kept;
    this.#kept = null;
    return kept?.turn === this.#turnOf(data) ? kept.move : null;
  }

  #turnOf({ seat, moves }) {
    return `${this.live.screen} ${seat} ${moves}`;
  }

  // Rejects only with a refusal.
  async send(move, { seat, moves }, wasSent = false) {
    const fields = { ...move, seat, logged: moves, version: this.live.version };
    this.move = move;
    sessionStorage.setItem(KEY, JSON.stringify({ move, turn: this.#turnOf({ seat, moves }) }));
    this.onChange();
    for (let isRetry = wasSent; this.move === move; isRetry = true) {
      this.#slow = setTimeout(() => this.#setDelay("slow"), SLOW_MS);
      try {
        return await this.#deliver(move, fields);
      } catch (error) {
        if (error instanceof Refused) return this.#refuse(move, error, isRetry);
        if (this.move === move) this.#setDelay(timedOut(error) ? "slow" : "lost");
        await this.#rest();
      }
    }
  }

  #refuse(move, refusal, isRetry) {
    if (this.move === move) this.empty();
    else if (isRetry) return; // An earlier try may have arrived after all, as the table now shows.
    throw refusal;
  }

  empty() {
    clearTimeout(this.#slow);
    sessionStorage.removeItem(KEY);
    [this.move, this.delay] = [null, null];
  }

  async #deliver(move, fields) {
    const { live } = this;
    const table = await post(`${live.url}move/`, fields).catch(async (error) => {
      const isBehind = error.code === "stale_version" || (error instanceof Refused && this.delay);
      if (isBehind) await live.refresh();
      throw error;
    });
    if (this.move === move) this.#setDelay(null);
    if (table) live.show(table);
    else await live.catchUp(fields.version).catch(() => {}); // The stream brings it on reconnecting.
  }

  #setDelay(delay) {
    clearTimeout(this.#slow);
    this.delay = delay;
    this.onChange();
  }

  #rest() {
    return new Promise((resolve) => {
      this.#retryNow = resolve;
      setTimeout(resolve, RETRY_MS);
    });
  }
}
