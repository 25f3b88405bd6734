// Back closes an open dialog, and not the page: while one is open, the history has an entry for it.
// A dialog with closedby="none" is no sheet, since only its own button may close it.

const SHEETS = "dialog[open]:not([closedby=none])";
let isRemovingEntry = false;

export function closeSheetsOnBack() {
  new MutationObserver(keepInStep).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", () => {
    if (!isRemovingEntry) topSheet()?.close();
    isRemovingEntry = false;
    keepInStep();
  });
  // If a sheet opens during a reload, Chromium marks the page's own entry, and going back from that
  // would leave the page. So a reload keeps the entry, at the price of one more Back.
  const wasReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (wasReloaded && history.state?.sheet) history.replaceState({ ...history.state, sheet: false }, "");
  keepInStep(); // Coming back from a link in a sheet lands on its entry, with the sheet closed.
}

function topSheet() {
  return document.activeElement.closest(SHEETS) ?? document.querySelector(SHEETS);
}

function keepInStep() {
  const [isOpen, hasEntry] = [Boolean(topSheet()), Boolean(history.state?.sheet)];
  if (isRemovingEntry || isOpen === hasEntry) return;
  if (isOpen) return history.pushState({ ...history.state, sheet: true }, "");
  isRemovingEntry = true;
  history.back();
}
