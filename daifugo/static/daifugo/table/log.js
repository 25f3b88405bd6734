// The move log. Each line also carries its move's cue: how it looks and sounds.

import { parse } from "../live.js";
import { clearNotice, showFailure } from "../../core/notice.js";
import { get } from "../../core/requests.js";

export class Log {
  #list = document.getElementById("log");
  #earlierMoves = copyOf("earlier-moves");
  #earlierRounds = copyOf("earlier-rounds"); // A practice table has none.
  #last = null;

  constructor(root) {
    this.root = root;
    root.addEventListener("click", ({ target }) => target.closest("#show-moves") && this.#open());
    this.#earlierMoves.querySelector("button").addEventListener("click", () => this.#showEarlier());
    // A list that was out of view, as the side panel is in a narrow window, has no scroll position.
    new ResizeObserver(() => (this.#list.scrollTop = this.#list.scrollHeight)).observe(this.#list);
  }

  // Returns the cues of the moves made since the page last looked.
  update(recent) {
    const lines = [...recent.children].filter((line) => number(line) > (this.#last ?? 0));
    const gap = lines.length > 0 && number(lines[0]) > (this.#last ?? 0) + 1;
    const news = this.#last === null ? [] : lines;
    for (const line of news.slice(-4)) announce(spoken(line));
    this.#last = lines.length ? number(lines.at(-1)) : (this.#last ?? 0);
    this.#add(lines);
    if (gap) this.#fillGap();
    return news.map((line) => ({ ...line.dataset }));
  }

  get #lines() {
    return [...this.#list.querySelectorAll("[data-number]")];
  }

  // If this fails, the list is cut at the gap, and its button tries again.
  async #fillGap() {
    this.#merge(await this.#fetch().catch(() => []));
  }

  async #showEarlier() {
    const [first] = this.#lines;
    const { top } = first.getBoundingClientRect();
    try {
      this.#merge(await this.#fetch(`?before=${number(first)}`));
    } catch (error) {
      return showFailure(error);
    }
    clearNotice();
    this.#list.focus({ preventScroll: true });
    this.#list.scrollTop += first.getBoundingClientRect().top - top;
  }

  async #fetch(query = "") {
    return [...parse(await get(`${this.root.dataset.url}panels/log/${query}`)).children];
  }

  // The list is the unbroken run of moves that ends with the latest.
  #merge(fetched) {
    const known = new Map([...fetched, ...this.#lines].map((line) => [number(line), line]));
    const run = [];
    for (let at = this.#last; known.has(at); at--) run.push(known.get(at));
    this.#list.replaceChildren();
    this.#add(run.reverse());
  }

  #add(lines) {
    const list = this.#list;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
    if (lines.length && !list.firstElementChild) list.append(...this.#leftOut(lines[0]));
    for (const line of lines) {
      const { round } = line.dataset;
      if (list.lastElementChild?.dataset.round !== round) {
        line.dataset.heading = this.root.dataset.round.replace("#", round);
      } else delete line.dataset.heading;
      list.append(line);
    }
    if (atEnd) list.scrollTop = list.scrollHeight;
  }

  // Says what the list leaves out. When an evening's rules or seats change, its moves start anew.
  #leftOut(first) {
    if (number(first) > 1) return [this.#earlierMoves];
    return first.dataset.round > 1 && this.#earlierRounds ? [this.#earlierRounds] : [];
  }

  // A phone has no side panel, so the one list moves into a dialog while that is open.
  #open() {
    const dialog = document.getElementById("moves");
    const putBack = () => document.getElementById("log-heading").after(this.#list);
    dialog.append(this.#list);
    dialog.addEventListener("close", putBack, { once: true });
    dialog.showModal();
  }
}

// For screen readers.
export function announce(text) {
  const announcer = document.getElementById("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > 8) announcer.firstElementChild.remove();
}

function spoken(line) {
  const copy = line.cloneNode(true);
  for (const card of copy.querySelectorAll("[aria-label]")) card.replaceWith(`${card.ariaLabel},`);
  return copy.textContent;
}

function copyOf(template) {
  return document.getElementById(template).content.firstElementChild?.cloneNode(true);
}

function number(line) {
  return Number(line.dataset.number);
}
