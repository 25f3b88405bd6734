// The question before going out on a foul. The server's list of plays says which are fouls.

import { spendTap } from "../../core/taps.js";

const dialog = document.getElementById("foul");
dialog.addEventListener("submit", spendTap);

export function agreesToFoul(warning) {
  dialog.querySelector("p").textContent = warning;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "play"), { once: true });
  });
}

export function dropFoulQuestion() {
  dialog.close();
}
