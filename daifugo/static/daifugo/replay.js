// Steps through the frames that the server drew, one <template> for each move.
// The page of a very long round holds a stretch of them, and takes the others as they are reached.

import { clearNotice, showFailure } from "../core/notice.js";
import { get } from "../core/requests.js";
import { DOUBLE_TAP_MS, spendTap } from "../core/taps.js";

const AUTOPLAY_MS = 1000;
const ADDRESS_DELAY_MS = 200;

const byId = (id) => document.getElementById(id);
const [stage, scrub, list] = ["stage", "scrub", "move-list"].map(byId);
const last = Number(scrub.max);
// The slider counts the round's moves, and links count the game's. The deal is 0 in both.
const earlier = Number(scrub.dataset.earlier);
const numberAt = (at) => at && earlier + at;
const positionOf = ({ dataset }) => Math.max(0, dataset.move - earlier);
const listed = (number) => list.querySelector(`:not(.more) > [data-move="${number}"]`)?.parentNode;
const publicLink = new URL(byId("copy-move").dataset.copy);
let frames = framesIn(document);
let shownAt = scrub.valueAsNumber;
let loading = false;
let autoplay = null;
let addressTimer = null;

const targets = {
  first: () => 0,
  previous: () => scrub.valueAsNumber - 1,
  next: () => scrub.valueAsNumber + 1,
  last: () => last,
};
const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

function framesIn(page) {
  const templates = [...page.querySelectorAll("template[data-frame]")];
  return new Map(templates.map((frame) => [Number(frame.dataset.frame), frame]));
}

function addressWith(query) {
  const address = new URL(location);
  address.hash = "";
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
  return address;
}

async function loadStretch(at) {
  if (loading) return; // Whatever the slider says by the end of this one is shown then.
  loading = true;
  try {
    const page = new DOMParser().parseFromString(await get(addressWith({ move: numberAt(at) })), "text/html");
    frames = framesIn(page);
    list.replaceChildren(...page.getElementById("move-list").children);
    clearNotice();
  } catch (error) {
    showFailure(error);
    stop();
    scrub.value = shownAt;
  }
  loading = false;
  show(scrub.valueAsNumber);
}

function show(index) {
  scrub.value = index; // The slider clamps it.
  const at = scrub.valueAsNumber;
  if (!frames.has(at)) return loadStretch(at);
  shownAt = at;
  stage.replaceChildren(frames.get(at).content.cloneNode(true));
  byId("position").textContent = `${at} / ${last}`;
  const told = spoken(stage.querySelector(".frame-line"));
  scrub.setAttribute("aria-valuetext", told);
  // A focused slider speaks for itself.
  byId("told").textContent = document.activeElement === scrub ? "" : told;
  markInList(at);
  showAdvice();
  offerBranch(at);
  setAddress(numberAt(at));
  if (at === last) stop();
}

function spoken(line) {
  const copy = line.cloneNode(true);
  for (const chip of copy.querySelectorAll("[aria-label]")) chip.replaceWith(chip.getAttribute("aria-label"));
  return copy.textContent.replace(/\s+/g, " ").trim();
}

function markInList(at) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = listed(numberAt(at));
  item.setAttribute("aria-current", "step");
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

function showAdvice() {
  const shown = `[data-move="${numberAt(shownAt)}"]`;
  document.querySelector(".review-chart [aria-current]")?.removeAttribute("aria-current");
  document.querySelector(`.review-chart ${shown}`)?.setAttribute("aria-current", "step");
  const finding = document.querySelector(`#findings details .finding${shown}`);
  for (const place of document.querySelectorAll("#advice, #charted")) {
    place.replaceChildren(finding?.cloneNode(true) ?? "");
  }
  for (const { dataset } of document.querySelectorAll("#findings .key")) {
    listed(dataset.move)?.classList.add("key");
  }
}

// With no seat chosen, the player takes whichever is to act.
function offerBranch(at) {
  const { after_move: afterMove, seat } = byId("branch").elements;
  const stillIn = stage.querySelector(".frame").dataset.stillIn.split(" ").filter(Boolean);
  afterMove.value = numberAt(at);
  byId("play-from-here").disabled = seat.value ? !stillIn.includes(seat.value) : !stillIn.length;
}

function setAddress(number) {
  const address = addressWith({ move: number });
  publicLink.searchParams.set("move", number);
  byId("copy-move").dataset.copy = publicLink;
  byId("judge-move").search = new URLSearchParams({ move: number });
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
  go(positionOf(dot));
  scrollBy(0, dot.getBoundingClientRect().top - top); // The advice above it may have grown.
}

function goByLink(link) {
  go(positionOf(link));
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

byId("seen-by").addEventListener("change", ({ target }) => {
  stop();
  clearTimeout(addressTimer);
  const address = addressWith({ move: numberAt(shownAt), seen_by: target.value });
  if (target.value) address.searchParams.delete("review"); // Another seat's would tell its cards.
  location.replace(address);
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
new ResizeObserver(() => markInList(shownAt)).observe(list);
document.addEventListener("htmx:afterSettle", showAdvice);
show(scrub.valueAsNumber);
