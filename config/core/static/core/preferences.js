// On-or-off choices kept in this browser: <input type="checkbox" data-preference="name">.

const DEFAULTS = { flick: "on" };

export function preference(name) {
  return (localStorage.getItem(name) ?? DEFAULTS[name]) === "on";
}

export function showPreferences() {
  document.documentElement.dataset.deck = preference("four-colour") ? "four" : "two";
  document.documentElement.classList.toggle("flicks", preference("flick"));
  for (const box of document.querySelectorAll("[data-preference]")) {
    box.checked = preference(box.dataset.preference);
  }
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.preference) return;
  localStorage.setItem(target.dataset.preference, target.checked ? "on" : "off");
  showPreferences();
});

showPreferences();
