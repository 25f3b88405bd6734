// The move on its way to the server. With no network it is tried until it arrives, or the turn is over.
// It names the turn that it is for, so the server never makes it twice, or on a later turn.

import { post, Refused } from "../../core/requests.js";

const SLOW_MS = 3_000;
const RETRY_MS = 3_000;

export class Outbox {
  move = null; // Until the game moves on, or the move is refused.
  delayed = false;
  #slow = null;
  #retryNow = () => {};

  constructor(live, onChange) {
    Object.assign(this, { live, onChange });
    addEventListener("online", () => this.#retryNow());
    live.root.addEventListener("reconnected", () => this.#retryNow());
  }

  // Rejects only with a refusal.
  async send(move, { seat, moves }) {
    const fields = { ...move, seat, logged: moves, version: this.live.version };
    this.move = move;
    this.#slow = setTimeout(() => this.#setDelayed(true), SLOW_MS);
    this.onChange();
    for (let isRetry = false; this.move === move; isRetry = true) {
      try {
        return await this.#deliver(move, fields);
      } catch (error) {
        if (error instanceof Refused) return this.#refuse(move, error, isRetry);
        if (this.move === move) this.#setDelayed(true);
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
    [this.move, this.delayed] = [null, false];
  }

  async #deliver(move, fields) {
    const { live } = this;
    const table = await post(`${live.url}move/`, fields).catch(async (error) => {
      const isBehind = error.code === "stale_version" || (error instanceof Refused && this.delayed);
      if (isBehind) await live.refresh();
      throw error;
    });
    if (this.move === move) this.#setDelayed(false);
    if (table) live.show(table);
    else await live.catchUp(fields.version).catch(() => {}); // The stream brings it on reconnecting.
  }

  #setDelayed(delayed) {
    clearTimeout(this.#slow);
    this.delayed = delayed;
    this.onChange();
  }

  #rest() {
    return new Promise((resolve) => {
      this.#retryNow = resolve;
      setTimeout(resolve, RETRY_MS);
    });
  }
}
