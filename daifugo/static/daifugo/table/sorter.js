// Lays the hand out by suit, for those who ask. The server sends it weakest first, which holds within a suit.

import { preference } from "../../core/preferences.js";

// By the first letter of a card's code: black and red take turns, and jokers come last.
const SUITS = "SHCDJ";

export class Sorter {
  #asSent = new WeakMap();

  constructor(root) {
    this.root = root;
    document.addEventListener("change", () => this.update());
  }

  update() {
    const hand = this.root.querySelector(".hand");
    if (!hand) return;
    if (!this.#asSent.has(hand)) this.#asSent.set(hand, [...hand.children]);
    const cards = [...this.#asSent.get(hand)];
    if (preference("sort-by-suit")) cards.sort((a, b) => suitOf(a) - suitOf(b));
    // The elements move, so that the arrow keys and screen readers follow.
    if (cards.some((card, at) => card !== hand.children[at])) hand.append(...cards);
  }
}

function suitOf(card) {
  return SUITS.indexOf(card.dataset.code[0]);
}
