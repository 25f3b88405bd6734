// The form's fields, read and set as { name: [the words that it sends] }.

const wordsIn = (words) => words.filter((word) => word && word !== "false").sort();

export class Fields {
  constructor(root) {
    this.form = root.closest("form");
    this.own = root.querySelector("[data-own-rules]");
  }

  // The target's field may stand apart from the rest, beside the rounds.
  #matching(selector) {
    return this.form.querySelectorAll(`:is(.rule-options, [data-target]) :is(${selector})`);
  }

  get target() {
    return this.form.elements.target_points;
  }

  get houseRules() {
    return this.sent().getAll("house_rules");
  }

  sent() {
    const sending = this.#matching("[name]:not([type=checkbox]), [name]:checked");
    return new URLSearchParams([["options_from", "script"], ...[...sending].map(({ name, value }) => [name, value])]);
  }

  hold(values) {
    const sent = this.sent();
    const same = ([name, words]) => String(wordsIn(words)) === String(wordsIn(sent.getAll(name)));
    return Object.entries(values).every(same);
  }

  set(values) {
    const rest = structuredClone(values);
    for (const field of this.#matching("[name]:not([type=hidden])")) {
      const words = rest[field.name];
      if (!words) continue;
      if (field.type === "checkbox") field.checked = take(words, field.value);
      else field.value = words[0];
    }
    // Whichever house rules have no box to tick.
    if (rest.house_rules) this.own.replaceChildren(...rest.house_rules.filter(Boolean).map(hiddenRule));
  }
}

function take(words, word) {
  const at = words.indexOf(word);
  if (at >= 0) words.splice(at, 1);
  return at >= 0;
}

function hiddenRule(value) {
  return Object.assign(document.createElement("input"), { type: "hidden", name: "house_rules", value });
}
