// Shows a row for each seat in play, and a name only for someone on this device.

const form = document.getElementById("new-game");

function show() {
  form.querySelectorAll(".seat-plan").forEach((row, index) => {
    row.hidden = index + 1 >= Number(form.elements.players.value);
    row.querySelector("input").hidden = row.querySelector("select").value !== "device";
  });
}

form.addEventListener("change", show);
form.elements.rule_set_name.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit(form.elements.save);
});
show();
