// The one place, always in view, where a page says that something did not go through.

import { Refused, timedOut } from "./requests.js";

const SHOWN_MS = 8_000;
const notice = document.getElementById("notice");
let timer;

export function reasonFor(error) {
  if (error instanceof Refused) return error.message;
  return timedOut(error) ? notice.dataset.slow : notice.dataset.offline;
}

export function showFailure(error) {
  show(reasonFor(error));
}

export function showReconnecting() {
  show(notice.dataset.reconnecting);
}

export function askToTapAgain() {
  show(notice.dataset.tapAgain);
}

function show(text) {
  // Whatever lies outside a modal dialog is hidden behind it.
  (document.activeElement.closest("dialog[open]") ?? document.body).append(notice);
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(clearNotice, SHOWN_MS);
}

export function clearNotice() {
  notice.hidden = true;
}

notice.addEventListener("click", clearNotice);
