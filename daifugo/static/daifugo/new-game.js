import "./draft.js";
import { suggestRounds } from "./rounds.js";

const form = document.getElementById("new-game");

// Enter in the name for the rules saves them. Anywhere else in the form, it deals.
form.elements.rule_set_name.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.requestSubmit(document.getElementById("save"));
});

suggestRounds(form, "round_count", () => form.querySelector("[name=preset]:checked")?.dataset.rounds);
