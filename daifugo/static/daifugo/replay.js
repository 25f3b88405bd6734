// Steps through the frames that the server drew, one <template> for each move.

import { DOUBLE_TAP_MS, spendTap } from "../core/taps.js";

const AUTOPLAY_MS = 1000;
const ADDRESS_DELAY_MS = 200;

const byId = (id) => document.getElementById(id);
const frames = [...document.querySelectorAll("template[data-frame]")];
const numbers = frames.map((frame) => frame.dataset.frame);
const last = frames.length - 1;
const [stage, scrub, list] = ["stage", "scrub", "move-list"].map(byId);
const publicLink = new URL(byId("copy-move").dataset.copy);
let autoplay = null;
let addressTimer = null;

const targets = {
  first: () => 0,
  previous: () => scrub.valueAsNumber - 1,
  next: () => scrub.valueAsNumber + 1,
  last: () => last,
};
const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

function show(index) {
  scrub.value = index; // The slider clamps it.
  const at = scrub.valueAsNumber;
  stage.replaceChildren(frames[at].content.cloneNode(true));
  byId("position").textContent = `${at} / ${last}`;
  const told = spoken(stage.querySelector(".frame-line"));
  scrub.setAttribute("aria-valuetext", told);
  // A focused slider speaks for itself.
  byId("told").textContent = document.activeElement === scrub ? "" : told;
  markInList(at);
  showAdvice();
  setAddress(numbers[at]);
  if (at === last) stop();
}

function spoken(line) {
  const copy = line.cloneNode(true);
  for (const chip of copy.querySelectorAll("[aria-label]")) chip.replaceWith(chip.getAttribute("aria-label"));
  return copy.textContent.replace(/\s+/g, " ").trim();
}

function markInList(at) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[at];
  item.setAttribute("aria-current", "step");
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

function showAdvice() {
  const shown = `[data-move="${numbers[scrub.valueAsNumber]}"]`;
  document.querySelector(".outlook [aria-current]")?.removeAttribute("aria-current");
  document.querySelector(`.outlook ${shown}`)?.setAttribute("aria-current", "step");
  const finding = document.querySelector(`#findings details .finding${shown}`);
  for (const place of document.querySelectorAll("#advice, #charted")) {
    place.replaceChildren(finding?.cloneNode(true) ?? "");
  }
  for (const { dataset } of document.querySelectorAll("#findings .key")) {
    list.children[numbers.indexOf(dataset.move)].classList.add("key");
  }
}

function setAddress(number) {
  const address = new URL(location);
  address.hash = "";
  address.searchParams.set("move", number);
  publicLink.searchParams.set("move", number);
  byId("copy-move").dataset.copy = publicLink;
  document.querySelector("#review [name=move]")?.setAttribute("value", number);
  // Browsers refuse history changes that come as fast as a dragged slider's.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY_MS);
}

function stop() {
  clearInterval(autoplay);
  autoplay = null;
  byId("autoplay").setAttribute("aria-pressed", "false");
}

function go(index) {
  stop();
  show(index);
}

// The chart stays under the finger, so that a near miss is mended by one more tap.
function goByDot(dot) {
  const { top } = dot.getBoundingClientRect();
  go(numbers.indexOf(dot.dataset.move));
  scrollBy(0, dot.getBoundingClientRect().top - top); // The advice above it may have grown.
}

function goByLink(link) {
  go(numbers.indexOf(link.dataset.move));
  const player = byId("player");
  // On a short screen the pile matters more than what lies under the buttons.
  player.scrollIntoView({ block: player.offsetHeight > innerHeight ? "start" : "nearest" });
  spendTap();
  // A slider moves as the finger lands, before there is a click to ignore.
  scrub.inert = true;
  setTimeout(() => scrub.removeAttribute("inert"), DOUBLE_TAP_MS);
}

byId("autoplay").addEventListener("click", ({ currentTarget }) => {
  if (autoplay) return stop();
  autoplay = setInterval(() => show(targets.next()), AUTOPLAY_MS);
  currentTarget.setAttribute("aria-pressed", "true");
  show(scrub.valueAsNumber === last ? 0 : targets.next());
});

scrub.addEventListener("input", () => go(scrub.valueAsNumber));

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-go]");
  if (button) go(targets[button.dataset.go]());
  const link = event.target.closest("a[data-move]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.closest(".chart")) goByDot(link);
  else goByLink(link);
});

document.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!keys[event.key] || modified || event.target.matches("input, select")) return;
  event.preventDefault();
  go(targets[keys[event.key]]());
});

// At another width the lines wrap anew.
new ResizeObserver(() => markInList(scrub.valueAsNumber)).observe(list);
document.addEventListener("htmx:afterSettle", showAdvice);
show(scrub.valueAsNumber);
