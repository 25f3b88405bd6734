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
  keepInStep(); // A reload closes the sheet, and leaves its entry.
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
