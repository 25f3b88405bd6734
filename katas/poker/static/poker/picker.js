// Picking a hand from the deck only fills in its text field. The server judges it.

import { clearNotice, showFailure } from "../core/notice.js";
import { fieldOf, readTyped } from "./edits.js";

const HAND_SIZES = [2, 5];

const form = document.getElementById("draft");
const picker = document.getElementById("picker");
const done = document.getElementById("picker-done");
const deck = [...picker.querySelectorAll(".deck button")];
const hands = [...form.querySelectorAll("[data-pick]")];

let field;
let picked = [];

const holds = (hand, card) => hand.dataset.pick.split(" ").includes(card.value);

function show() {
  for (const card of deck) card.setAttribute("aria-pressed", picked.includes(card));
  done.querySelector("span").textContent = `(${picked.length})`;
  done.disabled = !HAND_SIZES.includes(picked.length);
}

async function open(hand) {
  await readTyped();
  if (picker.open) return;
  clearNotice();
  field = fieldOf(hand);
  picked = deck.filter((card) => holds(hand, card));
  for (const card of deck) {
    card.classList.toggle("taken", hands.some((other) => other !== hand && holds(other, card)));
  }
  show();
  picker.showModal();
}

function toggle(card) {
  picked = picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card];
  show();
}

for (const hand of hands) hand.addEventListener("click", () => open(hand).catch(showFailure));
for (const card of deck) card.addEventListener("click", () => toggle(card));

document.getElementById("picker-clear").addEventListener("click", () => {
  picked = [];
  show();
});

done.addEventListener("click", () => {
  field.value = picked.map((card) => card.dataset.text).join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  picker.close();
  form.requestSubmit();
});
