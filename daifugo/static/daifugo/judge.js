// Tapping a card types it into the pile or the play. The server reads and judges what is typed.

const form = document.getElementById("argument");
const verdict = document.getElementById("verdict");
const sides = [form.elements.pile, form.elements.cards];
const buttons = [...form.querySelectorAll(".deck button[value]")];
const chooser = (name) => form.querySelector(`[name=side][value=${name}]`);
const chosenSide = () => sides.find((side) => chooser(side.name).checked);

// As the server read them, if it has yet: "ace of spades" is one card.
function wordsOf(side) {
  const asRead = Object.entries(JSON.parse(document.getElementById("as-read")?.textContent ?? "{}"));
  return new Map(asRead).get(side.value.trim()) ?? side.value.split(/[\s,、]+/).filter(Boolean);
}

// Where a button's card is typed. The second joker's button looks for a second one.
function find(button) {
  const spellings = button.value.split(" ");
  const places = sides.flatMap((side) =>
    wordsOf(side).map((word, at) => ({ side, at, card: word.toUpperCase().split("=")[0] })),
  );
  return places.filter(({ card }) => spellings.includes(card))[(button.dataset.copies ?? 1) - 1];
}

function tap(button) {
  const found = find(button);
  const side = found?.side ?? chosenSide();
  const words = wordsOf(side);
  if (found) words.splice(found.at, 1);
  else words.push(button.value.split(" ")[0]);
  type(side, words.join(" "));
}

function type(side, text) {
  side.value = text;
  side.dispatchEvent(new Event("input", { bubbles: true }));
}

function markTyped() {
  for (const button of buttons) {
    const found = find(button);
    button.setAttribute("aria-pressed", Boolean(found));
    button.dataset.side = found?.side.name ?? "";
  }
}

// A remark changes the verdict's height, and what was last tapped must stay under the finger.
let tapped = null;
let tappedTop = 0;
const topOfTapped = () => tapped?.getBoundingClientRect().top ?? 0;
form.addEventListener("click", ({ target }) => (tapped = verdict.contains(target) ? null : target));
form.addEventListener("htmx:beforeSwap", () => (tappedTop = topOfTapped()));
form.addEventListener("htmx:afterSwap", () => scrollBy(0, topOfTapped() - tappedTop));

// The verdict on show answers an earlier question, and so would one that is still on its way.
form.addEventListener("input", () => {
  verdict.setAttribute("aria-busy", true);
  window.htmx?.trigger(form, "htmx:abort");
});

function showNoVerdict() {
  verdict.replaceChildren(document.getElementById("no-verdict").content.cloneNode(true));
  verdict.removeAttribute("aria-busy");
}

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  form.addEventListener(failure, showNoVerdict);
}

function isEdited(field) {
  if (field.matches("select")) return !field.selectedOptions[0]?.defaultSelected;
  if (field.matches("[type=checkbox], [type=radio]")) return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

// Leaving the page may have cut off the last question, and one may be typed before the scripts come.
addEventListener("pageshow", ({ persisted }) => {
  const edited = [...form.querySelectorAll("input, select")].some(isEdited);
  if (persisted || edited) form.dispatchEvent(new Event("input"));
});

for (const button of buttons) button.addEventListener("click", () => tap(button));
for (const side of sides) side.addEventListener("focus", () => (chooser(side.name).checked = true));
document.getElementById("clear").addEventListener("click", () => sides.forEach((side) => type(side, "")));
form.addEventListener("input", markTyped);
form.addEventListener("htmx:afterSwap", () => {
  verdict.removeAttribute("aria-busy");
  markTyped();
  // The new verdict names any error that still holds.
  for (const errors of form.querySelectorAll("rules-form .offers .errorlist, rules-form > .errorlist")) errors.remove();
});
form.addEventListener("submit", () => verdict.scrollIntoView({ block: "nearest" }));
markTyped();
