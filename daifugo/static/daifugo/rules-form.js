// Fills the options in from the chosen preset, and marks when they have been changed.

const root = document.querySelector("[data-rules-form]");
const fields = [...root.querySelectorAll(".house-rules [name]")];

function wanted(field) {
  const value = JSON.parse(root.querySelector("[name=preset]:checked").dataset.values)[field.name];
  if (field.type === "checkbox") return Array.isArray(value) ? value.includes(field.value) : value;
  return Array.isArray(value) ? value.join(" ") : String(value ?? "");
}

const property = (field) => (field.type === "checkbox" ? "checked" : "value");

function markChanges() {
  const changed = fields.some((field) => field[property(field)] !== wanted(field));
  root.querySelector("[data-changed]").hidden = !changed;
}

function fill(preset) {
  for (const field of fields) field[property(field)] = wanted(field);
  root.querySelector("[name=options_from]").value = preset.value;
}

root.addEventListener("change", ({ target }) => {
  if (target.name === "preset") fill(target);
  markChanges();
});

const chosen = root.querySelector("[name=preset]:checked");
if (chosen) {
  if (root.querySelector("[name=options_from]").value !== chosen.value) fill(chosen);
  markChanges();
}
