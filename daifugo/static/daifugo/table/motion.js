// Cards in flight. The page already shows the new position, and each animation only runs towards it,
// so none has to end before the next tap or the next move.

import { floatOver, middleOf, portraitOf, prefersStillness, seatOf, span } from "./places.js";

const FLIGHT = { duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.25, 1)", fill: "backwards" };
const SWEEP = { duration: 380, easing: "cubic-bezier(0.6, -0.25, 0.3, 1)", fill: "backwards" };
// Long enough to read a play that clears the pile.
const SHOWN_MS = 900;
const STAGGER_MS = 45;
const DEAL_MS = 260;
const FAR_CARD_PX = 24;

// Where a card sets off from a portrait or the pile. It starts small, however large those are.
const cardAt = (element) => ({ ...middleOf(element), width: FAR_CARD_PX });

export class Motion {
  #held = new Map(); // Where each card of the hand lay before the latest update, by its button's id.
  #round = null;
  #swept = null;
  #undealt = false;
  #wasPaused = false;

  constructor(root, onDeal) {
    Object.assign(this, { root, onDeal });
    // A later round is dealt behind the last one's result.
    document.getElementById("result").addEventListener("close", ({ target }) => target.open || this.#deal());
    root.addEventListener("swapping", () => {
      this.#held = new Map(this.#hand.map((card) => [card.parentElement.id, middleOf(card)]));
    });
  }

  get #hand() {
    return [...this.root.querySelectorAll(".hand .card")];
  }

  get #pile() {
    return this.root.querySelector(".pile-cards");
  }

  get #still() {
    return document.hidden || prefersStillness();
  }

  update({ round, seat, moves, paused }, cues) {
    const cleared = this.root.querySelector(".trick.cleared");
    const [sameRound, sweeps] = [round === this.#round, cleared && cleared !== this.#swept];
    if (!sameRound) this.#undealt = this.#round !== null || moves === 0;
    [this.#round, this.#swept] = [round, cleared];
    const isAskedFor = this.#wasPaused && !document.getElementById("result").open;
    this.#wasPaused = paused;
    if (moves === 0 || isAskedFor) this.#deal();
    if (this.#still || !sameRound) return;
    const play = cues.findLast(({ action }) => action === "play");
    if (play) this.#land(play, seat);
    if (sweeps) this.#sweep(cleared, play ? SHOWN_MS : 0);
    this.#closeUp(cues.findLast(({ to }) => to === String(seat)));
    for (const cue of cues) this.#handOver(cue);
  }

  #deal() {
    if (!this.#undealt) return;
    this.#undealt = false;
    this.onDeal();
    if (this.#still) return;
    const [from, cards] = [cardAt(this.#pile), this.#hand];
    for (const [index, card] of cards.entries()) {
      fly(card, from, { opacity: 0, rotate: "-25deg" }, (DEAL_MS * index) / cards.length);
    }
  }

  #land({ by }, seat) {
    const left = [...this.#held].filter(([id]) => !document.getElementById(id)).map(([, place]) => place);
    const from = cardAt(portraitOf(by) ?? this.#pile);
    for (const [index, card] of this.root.querySelectorAll(".landing .card").entries()) {
      if (by === String(seat) && left[index]) fly(card, left[index]);
      else fly(card, from, { opacity: 0, rotate: "-50deg" }, index * STAGGER_MS);
    }
  }

  #sweep(trick, delay) {
    const onThePile = { offset: 0, translate: "0 0", scale: 1, rotate: "0deg", filter: "none" };
    trick.animate([onThePile], { ...SWEEP, delay });
    for (const slot of this.root.querySelectorAll(".empty-pile")) {
      slot.animate([{ offset: 0, opacity: 0 }], { ...SWEEP, delay });
    }
  }

  // The cards that stay slide to their new places, and new ones come from whoever gave them.
  #closeUp(gift) {
    if (![...this.#held.keys()].some((id) => document.getElementById(id))) return; // Another's hand.
    const source = cardAt((gift && portraitOf(gift.by)) ?? this.#pile);
    const moves = this.#hand.map((card) => [card, this.#held.get(card.parentElement.id) ?? source, middleOf(card)]);
    for (const [card, from, to] of moves) {
      if (Math.hypot(from.x - to.x, from.y - to.y) > 1) fly(card, from);
    }
  }

  #handOver({ action, by, to, size }) {
    if (action === "pass") {
      const popped = { offset: 0, scale: 1.5, opacity: 0 };
      seatOf(by)?.querySelector(".seat-state")?.animate([popped], FLIGHT);
    }
    const [from, target] = {
      give: [portraitOf(by), portraitOf(to)],
      discard: [portraitOf(by), this.#pile],
      take: [this.#pile, portraitOf(by)],
    }[action] ?? [null, null];
    for (let index = 0; from && target && index < Math.min(size, 6); index++) {
      const card = floatOver(target, span("card back"));
      card.animate(
        { opacity: [0, 1, 1, 1, 0] },
        { duration: 2 * FLIGHT.duration, delay: index * STAGGER_MS, fill: "both" },
      ).onfinish = () => card.remove();
      fly(card, cardAt(from), { rotate: "-90deg" }, index * STAGGER_MS);
    }
  }
}

// From `from` to where the card lies. On the way it lets taps through to the buttons, which stay put.
function fly(card, from, start = {}, delay = 0) {
  const to = middleOf(card);
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  const frames = [
    { offset: 0, translate, scale: from.width / to.width, pointerEvents: "none", ...start },
    { offset: 0.2, opacity: 1 },
    { offset: 1, pointerEvents: "none" },
  ];
  card.animate(frames, { ...FLIGHT, delay });
}
