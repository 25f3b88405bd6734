// Once a hand or the low ace is changed, the verdict is withdrawn, and the faces follow the text.
// Only the server reads cards.

import { get } from "../core/requests.js";

const PAUSE_MS = 250;
const form = document.getElementById("draft");
const fields = [...form.querySelectorAll(".poker-table input:not([type=hidden])")];
const hands = [...form.querySelectorAll("[data-pick]")];
let pause;

export const fieldOf = (hand) => hand.closest("fieldset").elements.cards;

const isBehind = (hand) => hand.dataset.typed !== fieldOf(hand).value;
const isEdited = (field) => field.checked !== field.defaultChecked || field.value !== field.defaultValue;

function mark() {
  form.classList.toggle("edited", fields.some(isEdited));
  for (const hand of hands) hand.classList.toggle("behind", isBehind(hand));
}

/** Resolves once each hand shows, and holds in `data-pick`, the cards that were typed. */
export async function readTyped() {
  if (!hands.some(isBehind)) return;
  const typed = hands.map((hand) => fieldOf(hand).value);
  const html = await get(`?${new URLSearchParams(typed.map((text) => ["cards", text]))}`);
  const read = new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-pick]");
  for (const [index, hand] of hands.entries()) {
    if (!isBehind(hand) || fieldOf(hand).value !== typed[index]) continue;
    Object.assign(hand.dataset, { typed: typed[index], pick: read[index].dataset.pick });
    hand.replaceChildren(...read[index].childNodes);
  }
  mark();
}

function follow() {
  mark();
  clearTimeout(pause);
  // With no network the faces stay hidden, and the next button that is pressed says why.
  pause = setTimeout(() => readTyped().catch(() => {}), PAUSE_MS);
}

form.addEventListener("input", follow);
addEventListener("pageshow", follow); // Back may put edits into a page that was judged without them.
