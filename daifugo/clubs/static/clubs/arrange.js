// Someone who is given another table moves under its heading at once.

const form = document.getElementById("arrangement");

function place(select) {
  const list = form.querySelector(`[data-table="${select.value}"]`);
  const sitter = select.closest(".sitter");
  if (sitter.parentElement !== list) list.append(sitter);
}

form.addEventListener("change", ({ target }) => {
  if (!target.matches(".sitter select")) return;
  place(target);
  target.focus();
});

// A reload may have put earlier choices back.
addEventListener("pageshow", () => form.querySelectorAll(".sitter select").forEach(place));
