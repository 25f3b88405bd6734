// Makes htmx's requests behave like the rest: a current CSRF token, and a failure's true reason.

import { clearNotice, showFailure, showReconnecting } from "./notice.js";
import { csrfToken, Refused } from "./requests.js";

function refusalIn(xhr) {
  const isJson = xhr.getResponseHeader("Content-Type")?.startsWith("application/json");
  return isJson ? new Refused(JSON.parse(xhr.responseText)) : null;
}

// Nobody asked for a poll, and the next one is the retry.
function report({ requestConfig: { elt } }, error) {
  if (elt.matches("[hx-trigger^=every]")) showReconnecting();
  else showFailure(error);
}

document.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  if (parameters.csrfmiddlewaretoken) parameters.csrfmiddlewaretoken = csrfToken() ?? "";
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const refusal = refusalIn(detail.xhr);
  if (!refusal && !detail.isError) return clearNotice();
  detail.shouldSwap = false;
  if (refusal) showFailure(refusal);
  else report(detail);
});

document.addEventListener("htmx:sendError", ({ detail }) => report(detail));
document.addEventListener("htmx:timeout", ({ detail }) => report(detail, { name: "TimeoutError" }));
