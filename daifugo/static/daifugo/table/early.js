// A plain script, which runs before the hand is shown. On a slow network the table's modules come seconds
// later: until then this raises a tapped card, and they take the selection over.

document.addEventListener("click", ({ target }) => {
  const card = target.closest(".hand button:not([tabindex])"); // The modules give each card a tabindex.
  card?.setAttribute("aria-pressed", card.getAttribute("aria-pressed") !== "true");
});
