// What waits for someone changes while the page lies in the background, as an installed site's does.

const STALE_MS = 60_000;
const loadedAt = Date.now();

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && navigator.onLine && Date.now() - loadedAt > STALE_MS) location.reload();
});
