// People moving to their new places when a round changes the order of play. The server has seated them already:
// each is only drawn back to where they sat, and let go once the last round's result is put away.

import { middleOf, prefersStillness } from "./places.js";

const WALK = { duration: 1100, easing: "ease-in-out", fill: "backwards" };

export class Seating {
  #data = {};
  #from = null; // Who sat where, for as long as they are moving.
  #setOffAt = null;
  #walks = [];

  constructor(root, isHeld, onMove) {
    Object.assign(this, { root, isHeld, onMove });
    document.getElementById("result").addEventListener("close", () => this.update(this.#data));
  }

  update(data) {
    this.#data = data;
    const { round, people, banner } = data.seating;
    const seats = [...this.root.querySelectorAll(".seat")];
    const now = seats.map((seat) => people[seat.dataset.seat]);
    const last = JSON.parse(sessionStorage.getItem(this.#key));
    const moved = banner && last?.round === round - 1 && String(last.people) !== String(now);
    if (moved) [this.#from, this.#setOffAt] = [last.people, null];
    const waits = moved && this.isHeld();
    if (!waits) sessionStorage.setItem(this.#key, JSON.stringify({ round, people: now }));
    if (moved && !waits) {
      this.#setOffAt = performance.now();
      this.onMove(banner);
    }
    this.#draw(seats, now, waits);
  }

  // Kept in the tab, since an evening's next game loads a new page.
  get #key() {
    return `seating:${this.#data.evening}`;
  }

  // Any move redraws the seats, so their walks are taken up again from where they had got to.
  #draw(seats, people, waits) {
    for (const walk of this.#walks.splice(0)) walk.cancel();
    const elapsed = waits ? 0 : performance.now() - this.#setOffAt;
    if (elapsed > WALK.duration || prefersStillness()) this.#from = null;
    if (!this.#from) return;
    const places = seats.map(middleOf);
    this.#walks = seats.map((seat, at) => {
      const was = this.#from.indexOf(people[at]);
      const from = places[Math.round((was * (places.length - 1)) / (this.#from.length - 1))];
      const start = was < 0 ? { opacity: 0 } : { translate: `${from.x - places[at].x}px ${from.y - places[at].y}px` };
      const walk = seat.animate([{ offset: 0, ...start }], WALK);
      walk.currentTime = elapsed;
      if (waits) walk.pause();
      return walk;
    });
  }
}
