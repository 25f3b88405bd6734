// Verdicts are withdrawn when their text changes. The list of bad lines stays, to mend them by.

import { keepTyped } from "../core/typed.js";

document.addEventListener("input", ({ target }) => target.closest("#source")?.classList.add("edited"));

// The browser itself gives back nothing of a form that was swapped in.
document.addEventListener("htmx:afterSwap", () => keepTyped(document.getElementById("source")));
