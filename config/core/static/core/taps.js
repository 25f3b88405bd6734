// The second half of a double tap must not press whatever has taken the first one's place.

export const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PX = 24;
const SETTLING_MS = 600;
const settling = new Map();
let latest = null;
let spent = null;
const NEVER = () => false;
let isMeant = NEVER;

// Ignore a repeat of the tap that is being handled.
export function spendTap() {
  spendTapUnless(NEVER);
}

// The same, unless the repeat lands on a button that passes this test: one that the page asks for.
export function spendTapUnless(test) {
  [spent, isMeant] = [latest, test];
}

// For what appears unasked: its buttons work only once no finger has landed for a moment.
export function settle(element) {
  const enable = (on) => {
    for (const button of element.querySelectorAll("button")) button.disabled = !on;
    element.classList.toggle("settling", !on);
  };
  const settled = () => {
    settling.delete(element);
    enable(true);
  };
  enable(false);
  clearTimeout(settling.get(element));
  settling.set(element, setTimeout(settled, SETTLING_MS));
}

addEventListener("pointerdown", () => [...settling.keys()].forEach(settle), { capture: true });

function repeats(tap, first) {
  const distance = Math.hypot(tap.x - first.x, tap.y - first.y);
  return tap.time - first.time < DOUBLE_TAP_MS && distance < SAME_PLACE_PX;
}

// By the wall clock, which the next page shares.
function tapOf({ clientX, clientY, timeStamp }) {
  return { x: clientX, y: clientY, time: Date.now() - (performance.now() - timeStamp) };
}

addEventListener(
  "click",
  (click) => {
    latest = click.detail ? tapOf(click) : null; // A key's click has no place.
    if (latest && spent && !repeats(latest, spent)) spent = null; // A tap elsewhere ends a double tap.
    if (!(latest && spent)) return;
    const button = click.target.closest("button");
    if (button && isMeant(button)) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  },
  { capture: true },
);

// On a fast connection, what takes the place of a link or a button is the next page.
addEventListener("pagehide", () => sessionStorage.setItem("tap", JSON.stringify(latest)));
const wasLedHere = document.referrer && performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (wasLedHere) spent = JSON.parse(sessionStorage.getItem("tap"));
