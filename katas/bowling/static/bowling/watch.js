// Keeps a watcher's page up to date, and follows "Next game", there and back.

import { clearNotice, showFailure } from "../core/notice.js";
import { get } from "../core/requests.js";
import { live, partsOf, show } from "./scorecard.js";

const POLL_MS = 4_000;
// Whoever opens a game that already has a next one has come to look at this one.
const follows = !document.getElementById("following");

async function refresh() {
  const parts = partsOf(await get(location.pathname));
  const following = follows && parts.querySelector("#following");
  if (following) location.assign(following.getAttribute("href"));
  else if (!parts.isEqualNode(live)) show(parts);
  clearNotice();
}

function leaveDeletedGame() {
  const notice = document.getElementById("deleted");
  if (notice.dataset.previous) return location.replace(notice.dataset.previous);
  for (const part of [live, document.getElementById("export").parentElement]) part.hidden = true;
  notice.hidden = false;
}

async function poll() {
  try {
    if (!document.hidden) await refresh();
  } catch (error) {
    if (error.code === "not_found") return leaveDeletedGame();
    showFailure(error);
  }
  setTimeout(poll, POLL_MS);
}

// Come back to with Back, the page starts afresh, and so does not follow again.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
setTimeout(poll, POLL_MS);
