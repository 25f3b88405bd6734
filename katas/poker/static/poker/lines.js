// Verdicts are withdrawn when their text changes. The list of bad lines stays, to mend them by.

document.addEventListener("input", ({ target }) => target.closest("#source")?.classList.add("edited"));
