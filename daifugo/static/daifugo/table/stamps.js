// Sending a stamp, and showing one by the seat that sent it.

import { showFailure } from "../../core/notice.js";
import { preference } from "../../core/preferences.js";
import { csrfToken, send } from "../../core/requests.js";
import { spendTap } from "../../core/taps.js";
import { announce } from "./log.js";
import { floatOver, nameOf, portraitOf, span } from "./places.js";

const SHOWN_MS = 2600;

export class Stamps {
  #box = document.getElementById("stamps");
  #tray = document.getElementById("stamp-tray");
  #opener = document.getElementById("show-stamps");
  #shown = new Map(); // By seat.
  #last = 0;
  #seat = null;

  constructor(root, onShow) {
    this.onShow = onShow;
    root.addEventListener("stamp", ({ detail }) => this.#show(detail));
    document.addEventListener("click", ({ target }) => {
      const stamp = target.closest("[data-stamp]")?.dataset.stamp;
      if (stamp) this.#send(stamp);
      if (target.closest("#show-stamps")) this.#open(this.#tray.hidden);
      else if (stamp || !this.#tray.contains(target)) this.#open(false);
    });
    this.#box.addEventListener("keydown", ({ key }) => key === "Escape" && this.#open(false));
  }

  update({ seat }) {
    this.#seat = seat;
  }

  #open(on) {
    if (this.#tray.contains(document.activeElement)) this.#opener.focus();
    this.#tray.hidden = !on;
    this.#opener?.setAttribute("aria-expanded", on);
  }

  #send(stamp) {
    spendTap();
    const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
    const body = JSON.stringify({ stamp, seat: this.#seat });
    send(this.#box.dataset.url, { method: "POST", headers, body }).catch(showFailure);
  }

  // A stream that reconnects repeats the last few seconds' stamps.
  #show({ id, seat, stamp }) {
    const [isNew, muted] = [id > this.#last, preference("mute-stamps") && seat !== this.#seat];
    this.#last = Math.max(id, this.#last);
    const design = this.#tray.querySelector(`[data-stamp="${stamp}"]`);
    if (!isNew || muted || !design || !portraitOf(seat)) return;
    const bubble = span("stamp");
    bubble.append(...design.cloneNode(true).children);
    this.#shown.get(seat)?.remove();
    this.#shown.set(seat, floatOver(portraitOf(seat), bubble));
    setTimeout(() => bubble.remove(), SHOWN_MS);
    announce(`${nameOf(seat)}: ${bubble.lastChild.textContent}`);
    this.onShow();
  }
}
