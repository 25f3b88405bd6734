// After each ball: keep the bowler who is up in sight, and say who it is.

function follow() {
  const focus = document.querySelector("#live [role=alert]:not(.keypad *)") ?? document.querySelector(".line.up, .result");
  if (document.querySelector("#live form")) focus?.scrollIntoView({ block: "nearest" });
  const prompt = document.getElementById("prompt");
  document.getElementById("announcer").textContent = prompt?.textContent ?? "";
}

document.addEventListener("htmx:afterSwap", follow);
follow();
