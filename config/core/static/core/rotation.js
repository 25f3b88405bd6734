// A mob's rotation timer. Its state is kept in the browser, so it outlasts a reload and is one
// timer on every page and tab. It holds the time of the ring, since hidden tabs tick slowly.

import { isMuted, prepareBell, ringBell } from "./bell.js";
import { driverAndNext, nextPlace, placeAfterEdit } from "./mob.js";
import { spendTap } from "./taps.js";

const KEY = "rotation";
const MINUTE = 60_000;
const FIRST = { mob: "", minutes: 5, turn: 0, leaver: null, ringsAt: null, left: null, rang: false };

const part = (id) => document.getElementById(id);
let title = document.title;
let state = read();
// An edit is compared with the names as they stood before it, since half-typed ones match nobody.
let beforeEdit = null;
let ring = null;

function read() {
  return { ...FIRST, ...JSON.parse(localStorage.getItem(KEY)) };
}

function change(changes) {
  state = { ...state, ...changes };
  localStorage.setItem(KEY, JSON.stringify(state));
  show();
}

function timeLeft() {
  if (state.ringsAt) return Math.max(0, state.ringsAt - Date.now());
  return state.left ?? state.minutes * MINUTE;
}

function rotate(rang) {
  beforeEdit = null;
  change({ ...nextPlace(state), ringsAt: null, left: null, rang });
}

function edit(mob) {
  beforeEdit ??= state;
  change({ mob, ...placeAfterEdit(beforeEdit, mob, Boolean(state.ringsAt || state.left)) });
}

function show() {
  const [driver, next] = driverAndNext(state);
  part("driver").textContent = driver;
  part("next-driver").textContent = next;
  part("bar-driver").textContent = driver;
  part("rotation-names").hidden = !driver;
  part("rotation-bar").hidden = !state.ringsAt && !state.rang;
  part("bar-time").hidden = state.rang;
  for (const id of ["time-up", "bar-time-up", "bar-start", "bar-close"]) part(id).hidden = !state.rang;
  part("start-timer").hidden = Boolean(state.ringsAt);
  part("pause-timer").hidden = !state.ringsAt;
  part("minutes").value = state.minutes;
  if (part("mob").value !== state.mob) part("mob").value = state.mob;
  document.title = state.rang ? `● ${driver} · ${title}` : title;
  clearTimeout(ring);
  if (state.ringsAt) ring = setTimeout(timeUp, timeLeft());
  allowSound();
  showTime();
}

function showTime() {
  const seconds = Math.ceil(timeLeft() / 1000);
  const padded = String(seconds % 60).padStart(2, "0");
  for (const id of ["time-left", "bar-time"]) part(id).textContent = `${Math.floor(seconds / 60)}:${padded}`;
  part("bar-sound").hidden = !state.ringsAt || !isMuted();
}

function allowSound() {
  if (state.ringsAt) prepareBell();
}

function timeUp() {
  rotate(true);
  ringBell();
}

/** Whether another tab has just rung. That one may have no leave to sound. */
function catchUp() {
  const wasRunning = state.ringsAt;
  state = read();
  beforeEdit = null;
  show();
  return wasRunning && state.rang;
}

function start() {
  change({ ringsAt: Date.now() + timeLeft(), left: null, rang: false });
}

const buttons = {
  "start-timer": start,
  "bar-start": start,
  "bar-close": () => change({ rang: false }),
  "pause-timer": () => change({ ringsAt: null, left: timeLeft() }),
  rotate: () => rotate(false),
};
const focusAfter = { "start-timer": "pause-timer", "pause-timer": "start-timer" };

for (const [id, act] of Object.entries(buttons)) {
  part(id).addEventListener("click", () => {
    spendTap();
    act();
    part(focusAfter[id])?.focus();
  });
}
for (const type of ["click", "keydown"]) document.addEventListener(type, allowSound);
part("mob").addEventListener("input", ({ target }) => edit(target.value));
part("mob").addEventListener("change", () => {
  beforeEdit = null;
});
part("minutes").addEventListener("change", ({ target }) => {
  change({ minutes: Number(target.value), left: null });
});
addEventListener("storage", ({ key }) => key === KEY && catchUp() && ringBell());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
// Links between exercises swap the page in, because a new document would lose the leave to sound.
document.addEventListener("htmx:beforeRequest", spendTap);
document.addEventListener("htmx:afterSettle", () => {
  title = document.title;
  show();
});
new IntersectionObserver((entries) => {
  part("rotation-bar").classList.toggle("spare", entries.at(-1).isIntersecting);
}).observe(document.querySelector(".rotation-face"));
setInterval(showTime, 250);
part("rotation").hidden = false;
show();
