// Makes htmx's requests behave like the rest: a current CSRF token, and a failure's true reason.

import { clearNotice, showFailure } from "./notice.js";
import { csrfToken, Refused } from "./requests.js";

function refusalIn(xhr) {
  const isJson = xhr.getResponseHeader("Content-Type")?.startsWith("application/json");
  return isJson ? new Refused(JSON.parse(xhr.responseText)) : null;
}

document.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  if (parameters.csrfmiddlewaretoken) parameters.csrfmiddlewaretoken = csrfToken() ?? "";
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const refusal = refusalIn(detail.xhr);
  if (!refusal && !detail.isError) return clearNotice();
  detail.shouldSwap = false;
  showFailure(refusal);
});

document.addEventListener("htmx:sendError", () => showFailure());
document.addEventListener("htmx:timeout", () => showFailure({ name: "TimeoutError" }));
