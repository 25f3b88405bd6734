// The site notice at a table. That stays open for hours, so it asks now and then for a new one.

import { send } from "../../core/requests.js";
import { spendTap } from "../../core/taps.js";

const ASK_EVERY_MS = 60_000;
const CLOSED = "closed notice";
const notice = document.getElementById("site-notice");
const words = notice.querySelector("p");

function showUnlessClosed() {
  notice.hidden = ["", localStorage.getItem(CLOSED)].includes(words.textContent);
}

async function ask() {
  if (document.hidden) return;
  const response = await send(notice.dataset.url);
  const { html } = await response.json();
  const fresh = Object.assign(document.createElement("p"), { innerHTML: html });
  // Or a screen reader would say it again each time.
  if (fresh.textContent !== words.textContent) words.replaceChildren(...fresh.childNodes);
  showUnlessClosed();
}

notice.querySelector("button").addEventListener("click", () => {
  spendTap();
  localStorage.setItem(CLOSED, words.textContent);
  notice.hidden = true;
});

showUnlessClosed();
setInterval(() => ask().catch(() => {}), ASK_EVERY_MS); // The table itself tells of a lost connection.
