// The menu, the scores and a round's result, which are fetched when they are opened.

import { showPreferences } from "../../core/preferences.js";
import { get } from "../../core/requests.js";
import { settle, spendTap } from "../../core/taps.js";

const ASK_AGAIN_MS = 4000;

const byId = (id) => document.getElementById(id);

export class Dialogs {
  #data = {};
  #panel = null; // Which was opened last.
  #shown = null; // Which result has been fetched.
  #question = "";
  #told;

  constructor(root, live, onError) {
    Object.assign(this, { root, live, onError });
    document.addEventListener("click", (event) => {
      const { target } = event;
      const panel = target.closest("[data-panel]")?.dataset.panel;
      if (panel) {
        spendTap();
        this.#panel = panel;
        this.#open(byId("panel"), panel);
      }
      if (target.closest("#show-result")) this.#open(byId("result"), "result");
      if (target.matches("#panel, #moves, #rules") && target.open) closeIfOutside(target, event);
    });
    document.addEventListener("form:sent", () => this.#refreshPanel());
    // What a club's owner approves changes nothing at the table, so no update tells of it.
    setInterval(() => {
      const result = byId("result");
      if (result.open && result.querySelector("[data-ask-again]")) this.#open(result, "result", () => result.open);
    }, ASK_AGAIN_MS);
    byId("result").addEventListener("close", ({ target }) => {
      if (!target.open) localStorage.setItem(this.#seenKey, this.#data.results);
    });
  }

  update(data) {
    this.#data = data;
    // All that the result shows. Who is ready is not, so that one player's tap never spoils another's.
    const news = this.root.querySelector("[data-region=evening]").textContent;
    const question = this.root.querySelector("[data-region=question]").innerHTML;
    const told = this.root.querySelector("#notes .claim")?.textContent;
    const version = [data.results, data.rematch, data.over, data.paused, data.held, news, question, told].join();
    // A menu left open must not hide a question that has just come.
    if (question.trim() && question !== this.#question) for (const id of ["panel", "moves", "rules"]) byId(id).close();
    if (told !== this.#told) this.#refreshPanel();
    [this.#question, this.#told] = [question, told];
    if (this.#wantsResult && version !== this.#shown) this.#showResult(version);
  }

  #refreshPanel() {
    const panel = byId("panel");
    if (panel.open) this.#open(panel, this.#panel, () => panel.open);
  }

  get #wantsResult() {
    return this.resultUnread || (this.#data.over && this.#data.results > 0);
  }

  // Whether a result that this browser has not dismissed is on screen, or on its way.
  get resultUnread() {
    return this.#data.results > Number(localStorage.getItem(this.#seenKey));
  }

  get #seenKey() {
    return `seen:${this.#data.evening}`;
  }

  async #showResult(version) {
    this.#shown = version;
    if (await this.#open(byId("result"), "result", () => this.#wantsResult)) return settle(byId("result"));
    this.#shown = null;
    setTimeout(() => this.update(this.#data), 2000);
  }

  async #open(dialog, name, isStillWanted = () => true) {
    const html = await get(`${this.live.url}panels/${name}/`).catch(this.onError);
    if (!html || !isStillWanted()) return false;
    const focused = document.activeElement.id;
    dialog.innerHTML = html;
    showPreferences();
    const again = dialog.querySelector(`[id="${focused}"]`) ?? dialog.querySelector("[autofocus], button");
    if (dialog.open) again.focus({ preventScroll: true });
    else dialog.showModal();
    return true;
  }
}

function closeIfOutside(dialog, { clientX: x, clientY: y }) {
  const box = dialog.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) dialog.close();
}
