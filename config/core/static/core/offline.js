// Shows the #offline notice from a failed htmx request until one succeeds.

const notice = document.getElementById("offline");

document.addEventListener("htmx:sendError", () => (notice.hidden = false));
document.addEventListener("htmx:responseError", () => (notice.hidden = false));
document.addEventListener("htmx:afterSwap", () => (notice.hidden = true));
