import "./draft.js";

const form = document.getElementById("new-game");
const rounds = form.elements.round_count;
let roundsBefore = null;

// Enter in the name for the rules saves them. Anywhere else in the form, it deals.
form.elements.rule_set_name.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.requestSubmit(document.getElementById("save"));
});

// A preset that is made for a number of rounds brings it along, and takes it away again.
form.addEventListener("input", ({ target }) => {
  if (target.name === "round_count") roundsBefore = null;
  if (target.name !== "preset") return;
  const own = roundsBefore ?? rounds.value;
  rounds.value = target.dataset.rounds || own;
  roundsBefore = target.dataset.rounds ? own : null;
});
