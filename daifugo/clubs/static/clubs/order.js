// Tapping names in finishing order. Each name's number field becomes a button that fills it in.

import { spendTapUnless } from "../core/taps.js";

const list = document.querySelector("[data-order]");
const form = list.closest("form");
const model = document.getElementById("order-button").content.firstElementChild;
const people = [...list.querySelectorAll("label")].map(asButton);
let order = people.filter(({ field }) => field.value).sort((a, b) => a.field.value - b.field.value);

function asButton(label) {
  const person = { field: label.querySelector("input"), button: model.cloneNode(true) };
  person.button.querySelector("bdi").textContent = label.querySelector("bdi").textContent;
  person.button.addEventListener("click", () => toggle(person));
  label.hidden = true;
  label.after(person.button);
  return person;
}

function toggle(person) {
  const goesOut = order.includes(person);
  // A double tap must not undo putting a name in. Taking one out and back moves it to the end.
  spendTapUnless((next) => goesOut || next !== person.button);
  order = goesOut ? order.filter((other) => other !== person) : [...order, person];
  show();
}

function show() {
  for (const person of people) {
    const place = order.indexOf(person) + 1;
    person.field.value = place || "";
    person.button.querySelector(".rank").textContent = place || "";
    person.button.setAttribute("aria-pressed", place > 0);
  }
  for (const button of form.querySelectorAll("[data-needs]")) button.disabled = order.length < button.dataset.needs;
}

// Another form on the page, such as the one that adds a name, reloads it.
const KEPT = `order:${location.pathname}`;
addEventListener("submit", ({ target }) => {
  if (target === form) sessionStorage.removeItem(KEPT);
  else sessionStorage.setItem(KEPT, JSON.stringify(order.map(({ field }) => field.name)));
});
const kept = JSON.parse(sessionStorage.getItem(KEPT));
sessionStorage.removeItem(KEPT);
if (kept) order = kept.flatMap((name) => people.filter(({ field }) => field.name === name));

show();
