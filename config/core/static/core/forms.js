// Every POST form is sent from here, so that a lost network or a refusal keeps what was typed, a
// double tap sends once, and Back or a reload never asks to send again.
//
// A view that has done its work redirects. Any other answer is a page, which answer.js shows.
//
// <form data-confirm="Delete this?"> asks first. With data-in-place, a success stays on the page
// and raises "form:sent". With data-reload, it loads this address afresh. With data-replace, the
// next page takes this one's place in the history. A button may carry any.

import { keepAnswer } from "./answer.js";
import { clearNotice, showFailure } from "./notice.js";
import { csrfToken, send } from "./requests.js";
import { spendTap } from "./taps.js";
import { forgetTyped, keepTyped, nameOf } from "./typed.js";

const UPLOAD_MS = 180_000;
const LEAVING_MS = 10_000;
let sending = null;

export function isSending() {
  return sending !== null;
}

function setting(form, button, name) {
  return button?.dataset[name] ?? form.dataset[name];
}

function actionOf(form, button) {
  return button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
}

function mark(control) {
  sending?.removeAttribute("aria-busy");
  sending = control;
  sending?.setAttribute("aria-busy", true);
}

function request(form, button) {
  const token = form.elements.csrfmiddlewaretoken;
  if (token) token.value = csrfToken() ?? token.value;
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  const url = actionOf(form, button);
  if (form.enctype !== "multipart/form-data") return send(url, { method: "POST", body: new URLSearchParams(fields) });
  return send(url, { method: "POST", body: fields, signal: AbortSignal.timeout(UPLOAD_MS) });
}

function goTo(address, { replace = false } = {}) {
  const url = new URL(address, location.href);
  if (replace) return location.replace(url);
  if (url.pathname + url.search !== location.pathname + location.search) return location.assign(url);
  // Going to an anchor of the same address would only scroll, and a reload would keep the old scroll.
  if (url.hash) history.replaceState(history.state, "", `${url.search || "?"}&`);
  location.replace(url);
}

async function goToAnswer(form, button, response) {
  keepAnswer(response.url, await response.text(), nameOf(form));
  keepTyped(form);
  goTo(actionOf(form, button));
}

async function submit(form, button) {
  mark(button ?? form);
  clearNotice();
  try {
    const response = await request(form, button);
    if (response.status === 204) forgetTyped(form);
    if (setting(form, button, "inPlace") !== undefined) {
      document.dispatchEvent(new Event("form:sent"));
    } else {
      const reload = setting(form, button, "reload") !== undefined;
      const replace = setting(form, button, "replace") !== undefined;
      if (response.status === 204) goTo(reload ? location.href : response.headers.get("Location"), { replace });
      else await goToAnswer(form, button, response);
      await new Promise((resolve) => setTimeout(resolve, LEAVING_MS)); // The next page may never come.
    }
  } catch (error) {
    showFailure(error);
  }
  mark(null);
  document.dispatchEvent(new Event("form:settled"));
}

// Captured, so that the question comes before any script's own handling.
addEventListener(
  "submit",
  (event) => {
    const question = setting(event.target, event.submitter, "confirm");
    if (!question || (!isSending() && confirm(question))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  const method = button?.getAttribute("formmethod") ?? form.getAttribute("method");
  if (event.defaultPrevented || method !== "post") return;
  event.preventDefault();
  if (isSending()) return;
  spendTap();
  submit(form, button);
});

// A page that is come back to asks for something new, and not for the same thing again.
addEventListener("pageshow", () => {
  mark(null);
  for (const field of document.querySelectorAll("input[name=once]")) {
    field.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
});

// This page answered a form that was sent before this script had loaded. Replacing its entry drops
// the form's data from the history, so that Back and a reload ask for the address with a GET.
if ("posted" in document.body.dataset) history.replaceState(history.state, "", location.href);

const firstError = document.querySelector("form .errorlist");
if (firstError) addEventListener("load", () => firstError.scrollIntoView({ block: "center" }));
