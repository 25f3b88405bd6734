// The venue's screen keeps itself current, and pages through whatever does not fit.

import { send } from "../core/requests.js";

const POLL_MS = 2_000;
const PAGE_MS = 8_000;
const SCALES = [1, 0.9, 0.8, 0.7];
const screen = document.getElementById("screen");
const offline = document.getElementById("offline");
const fill = document.getElementById("fill");
let turn = 0;

/** A list's items in groups that each fit its box. A row of a grid stays together. */
function pagesOf(list) {
  const pages = [];
  let top = -Infinity;
  for (const item of list.children) {
    if (item.offsetTop > top && item.offsetTop + item.offsetHeight - top > list.clientHeight + 1) {
      pages.push([]);
      top = item.offsetTop;
    }
    pages.at(-1).push(item);
  }
  return pages;
}

/** A page of scores reads down each column, and not across. */
function flowDown(list, items) {
  const columns = new Set(items.map((item) => item.offsetLeft)).size;
  list.style.setProperty("--columns", columns);
  list.style.setProperty("--rows", Math.ceil(items.length / columns));
  list.classList.add("down");
}

function markLongNames(list) {
  for (const name of list.querySelectorAll(".name")) name.classList.remove("long");
  const long = [...list.querySelectorAll(".name")].filter((name) => name.scrollWidth > name.clientWidth);
  for (const name of long) name.classList.add("long");
}

/** A few tables are shown large, but no larger than lets them share a page. */
function fit(list) {
  for (const scale of list.matches("ul.few") ? SCALES : [1]) {
    list.style.setProperty("--scale", scale);
    markLongNames(list);
    if (list.scrollHeight <= list.clientHeight + 1) return;
  }
}

function showPage(list) {
  list.classList.remove("down");
  for (const item of list.children) item.hidden = false;
  fit(list);
  const pages = pagesOf(list);
  const shown = turn % pages.length;
  for (const item of list.children) item.hidden = !pages[shown].includes(item);
  if (list.matches("ol")) flowDown(list, pages[shown]);
  list.closest("section").querySelector(".pages").textContent =
    pages.length > 1 ? `${shown + 1} / ${pages.length}` : "";
}

function showPages() {
  screen.querySelectorAll("[data-paged]").forEach(showPage);
}

async function poll() {
  try {
    const response = await send(`${location.pathname}?seen=${screen.firstElementChild.dataset.stamp}`);
    if (response.status === 200) {
      screen.innerHTML = await response.text();
      showPages();
    }
    offline.hidden = response.ok;
  } catch (error) {
    if (error.code === "no_screen") {
      offline.hidden = true;
      return screen.replaceChildren(document.getElementById("ended").content);
    }
    offline.hidden = false;
  }
  setTimeout(poll, POLL_MS);
}

// The browser gives the lock up whenever the page is hidden, and may refuse it.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

function offerToFill() {
  fill.hidden = !document.fullscreenEnabled || document.fullscreenElement !== null;
}

fill.addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("fullscreenchange", offerToFill);
document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", showPages);
setInterval(() => {
  turn += 1;
  showPages();
}, PAGE_MS);
setTimeout(poll, POLL_MS);
showPages();
offerToFill();
stayAwake();
