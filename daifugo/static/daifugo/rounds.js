// Rules may bring a length of their own to the field for rounds, and take it away again.
// Whoever then chooses another length has the last word.

/** `otherwise` gives the length, if any, that rules with no target are made for. */
export function suggestRounds(form, name, otherwise = () => "") {
  const rounds = form.elements[name];
  const suggestion = () => (Number(form.elements.target_points.value.normalize("NFKC")) ? "open" : otherwise());
  let suggested = suggestion();
  let own = null;

  form.addEventListener("input", ({ target }) => {
    if (target.name === name) own = null;
    if (suggestion() === suggested) return;
    suggested = suggestion();
    own ??= rounds.value;
    rounds.value = suggested || own;
    if (!suggested) own = null;
  });
}
