// Small behaviours that any page can ask for with a data attribute.

import "./composing.js";
import "./downloads.js";
import "./forms.js";
import "./keeping.js";
import "./preferences.js";
import "./push.js";
import "./today.js";
import { spendTap } from "./taps.js";

const clickHandlers = {
  // data-copy="text" data-done="Copied"
  copy: (button) => copyFrom(button, button.dataset.copy),
  // data-open="a dialog's id"
  open(button) {
    spendTap();
    button.closest("dialog")?.close();
    document.getElementById(button.dataset.open).showModal();
  },
  close(button) {
    spendTap();
    button.closest("dialog").close();
  },
  // data-share="link" data-done="Copied": the share sheet, or a copy where there is none. A
  // data-text goes with the link.
  share(button) {
    const { share: url, text } = button.dataset;
    if (!navigator.share) return copyFrom(button, text ? `${text}\n${url}` : url);
    navigator.share({ url, text }).catch(() => {}); // Closing the sheet is no failure.
  },
  print: () => window.print(),
};

async function copyFrom(button, text) {
  await copyText(text);
  const label = button.textContent;
  if (label === button.dataset.done) return;
  button.textContent = button.dataset.done;
  setTimeout(() => (button.textContent = label), 1500);
}

async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain HTTP on a local network has no clipboard API.
  const field = Object.assign(document.createElement("textarea"), { value: text });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  document.execCommand("copy");
  field.remove();
}

document.addEventListener("click", (event) => {
  for (const [name, handle] of Object.entries(clickHandlers)) {
    const button = event.target.closest(`button[data-${name}]`);
    if (button) handle(button);
  }
});

for (const button of document.querySelectorAll(".share [data-share]")) button.hidden = !navigator.share;

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    // data-local="full" names the weekday too.
    const style = { dateStyle: time.dataset.local || "medium", timeStyle: "short" };
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
  }
}

showLocalTimes();
document.addEventListener("htmx:afterSwap", showLocalTimes);
