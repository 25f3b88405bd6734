const form = document.getElementById("draft");

// A first deal goes into the address like any other, so that a reload or Back shows the same cards.
const query = new URLSearchParams(location.search);
if (!query.has("cards")) {
  const address = new URL(form.dataset.address, location.href);
  if (query.has("page")) address.searchParams.set("page", query.get("page"));
  address.hash = location.hash;
  history.replaceState(history.state, "", address);
}

// Enter in the title saves, where in any other field it judges.
form.elements.title.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.requestSubmit(document.getElementById("save"));
});
