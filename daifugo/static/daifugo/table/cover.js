// The screen that hides a hand while a shared device is passed on.

import { settle, spendTap } from "../../core/taps.js";

const byId = (id) => document.getElementById(id);

export class Cover {
  #dialog = byId("cover");
  #data = {};

  constructor(root) {
    this.root = root;
    this.#dialog.addEventListener("submit", spendTap);
    this.#dialog.addEventListener("close", ({ target }) => {
      if (target.open) return;
      // Only the button lifts the cover: not Escape, and not a phone's Back.
      if (target.returnValue === "show") root.classList.remove("covered");
      else this.#draw();
    });
    // Whatever lay on top has gone, and a finger may still be on its way.
    for (const id of ["result", "panel"]) byId(id).addEventListener("close", () => settle(this.#dialog));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#data.sharing && this.#draw());
  }

  update(data) {
    const newHand = data.seat !== this.#data.seat || data.round !== this.#data.round;
    this.#data = data;
    byId("cover-name").textContent = data.name;
    const notes = this.root.querySelectorAll("#notes .missed, .questions .question");
    byId("cover-notes").replaceChildren(...[...notes].map((note) => note.cloneNode(true)));
    if (data.sharing && newHand) this.#draw();
  }

  #draw() {
    const { seat } = this.#data;
    this.root.classList.toggle("covered", seat !== null);
    if (seat === null) return this.#dialog.close();
    this.#dialog.returnValue = "";
    if (!this.#dialog.open) {
      const beingRead = document.querySelectorAll("#result[open], #panel[open]");
      this.#dialog.showModal();
      beingRead.forEach(raise);
    }
    settle(this.#dialog);
  }
}

function raise(dialog) {
  dialog.close();
  dialog.showModal();
}
