// Tapping a card types it into the pile or the play. The server reads and judges what is typed.

const form = document.getElementById("argument");
const sides = [form.elements.pile, form.elements.cards];
const buttons = [...form.querySelectorAll(".deck button[value]")];
const chooser = (name) => form.querySelector(`[name=side][value=${name}]`);
const chosenSide = () => sides.find((side) => chooser(side.name).checked);
const wordsOf = (side) => side.value.split(/[\s,、]+/).filter(Boolean);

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

for (const button of buttons) button.addEventListener("click", () => tap(button));
for (const side of sides) side.addEventListener("focus", () => (chooser(side.name).checked = true));
document.getElementById("clear").addEventListener("click", () => sides.forEach((side) => type(side, "")));
form.addEventListener("input", markTyped);
form.addEventListener("submit", () => document.getElementById("verdict").scrollIntoView({ block: "nearest" }));
markTyped();
