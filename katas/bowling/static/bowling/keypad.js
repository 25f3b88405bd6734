// The scorer's taps wait in a queue. Each is sent once the one before it has been answered, as the
// key that then stands in its place, so that a quick "3, 2" is two balls on any network.

import { clearNotice, showFailure } from "../core/notice.js";
import { csrfToken, send } from "../core/requests.js";
import { spendTap } from "../core/taps.js";
import { live, partsOf, show } from "./scorecard.js";
import * as unsent from "./unsent.js";

// A link is { href }, and a key is { id, split }. A key gains its `fields` when its turn comes.
const taps = [];
let lifted = Promise.resolve();

function fieldsOf({ id, split }) {
  const key = document.getElementById(id);
  return key && { ...Object.fromEntries(new FormData(key.form)), [key.name]: key.value, split };
}

function sendFirst() {
  const [tap] = taps;
  tap.fields ??= fieldsOf(tap);
  unsent.keep(taps);
  if (tap.href) return send(tap.href);
  if (!tap.fields) return null; // The game has ended.
  const body = new URLSearchParams({ ...tap.fields, csrfmiddlewaretoken: csrfToken() ?? "" });
  return send(location.pathname, { method: "POST", body, keepalive: true });
}

function keepInSight() {
  const up = live.querySelector(".line.up, .result");
  up.style.scrollMarginBottom = `${(live.querySelector(".keypad")?.offsetHeight ?? 0) + 16}px`;
  up.scrollIntoView({ block: "nearest" });
}

async function display(response) {
  const parts = partsOf(await response.text());
  await lifted; // A key that is replaced under a finger never gets its click.
  const split = parts.querySelector("#split");
  if (split) split.checked = live.querySelector("#split")?.checked ?? false;
  else spendTap(); // "Next game" may now lie where the last key was.
  show(parts);
  clearNotice();
  keepInSight();
}

// After a failure or a refusal, the taps behind it would land on the wrong balls.
async function sendAll() {
  live.setAttribute("aria-busy", true);
  try {
    while (taps.length) {
      const response = await sendFirst();
      if (response) await display(response);
      if (!response?.ok) break;
      taps.shift();
    }
    unsent.forget();
  } catch (error) {
    showFailure(error);
    // Leaving the page looks like this too, so the taps stay kept until the scorer carries on here.
    addEventListener("click", unsent.forget, { capture: true, once: true });
  }
  taps.length = 0;
  live.removeAttribute("aria-busy");
}

function enqueue(tap) {
  if (taps.push(tap) === 1) sendAll();
  else unsent.keep(taps);
}

// The page is as it was left. Only a new one can tell which of the kept taps arrived.
function refresh() {
  if (!taps.length && unsent.areKept()) location.reload();
  else enqueue({ href: location.pathname });
}

live.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?']");
  const key = event.target.closest("button[id^=key-]");
  if (!link && !key) return;
  event.preventDefault();
  // Two balls in a row may be alike. A double tap on Undo, Skip or Cancel is a slip.
  if (link || key.name === "action") spendTap();
  if (link) return enqueue({ href: link.href });
  const box = document.getElementById("split");
  const split = box?.checked ?? false;
  if (box) box.checked = false;
  enqueue({ id: key.id, split });
});

live.addEventListener("pointerdown", () => {
  lifted = new Promise((resolve) => {
    const done = new AbortController();
    const lift = () => {
      done.abort();
      setTimeout(resolve); // After the click.
    };
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, lift, { signal: done.signal });
    }
  });
});

addEventListener("beforeunload", (event) => taps.length > 1 && event.preventDefault());
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
for (const tap of unsent.take()) enqueue(tap);
if (!document.querySelector("main > .notice")) keepInSight();
