// A page that answered a POST is asked for again with a GET on Back or a reload, and comes with an
// empty form. So what the form holds is kept in the page's history entry, and put back.

import { answer } from "./answer.js";

const PAUSE_MS = 300; // Safari limits how often an entry may be replaced.
const TEXT = "textarea, input:is(:not([type]), [type=text], [type=number], [type=search], [type=url])";
// Django tells an edit by a field's `initial-` twin, so the two go together.
const KEPT = `${TEXT}, select, [type=checkbox], [type=radio], [name^=initial-]`;
let pause;

/** Tells a form from the others on its page, however often that is rendered. */
export function nameOf(form) {
  const text = form.querySelector(TEXT);
  return text && `${form.getAttribute("action")} ${text.name}`;
}

const formNamed = (name) => name && [...document.forms].find((form) => nameOf(form) === name);
const keptForm = () => formNamed(history.state?.typed?.form);
const fieldsOf = (form) => [...form.querySelectorAll(KEPT)].filter((field) => field.name && !field.readOnly);
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const store = (typed) => history.replaceState({ ...history.state, typed }, "");

export function keepTyped(form) {
  if (!form || !nameOf(form)) return;
  const fields = fieldsOf(form).map(({ name, value, checked }) => ({ name, value, checked }));
  store({ form: nameOf(form), fields });
}

export function forgetTyped(form) {
  if (form === keptForm()) store(null);
}

function putBack(form) {
  const unfilled = fieldsOf(form);
  for (const { name, value, checked } of history.state.typed.fields) {
    const index = unfilled.findIndex((field) => field.name === name && (!isTicked(field) || field.value === value));
    if (index >= 0) Object.assign(unfilled.splice(index, 1)[0], { value, checked });
  }
}

if (answer) keepTyped(formNamed(answer.formName));
else if (keptForm()) putBack(keptForm());

addEventListener("change", () => keepTyped(keptForm()));
addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(() => keepTyped(keptForm()), PAUSE_MS);
});
