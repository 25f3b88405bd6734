// <rules-form>: fills the options in from the chosen preset, and has the server put them into words.
// Its fields alone are the rules, so whatever form holds it may be sent at any moment.

import { spendTap } from "../core/taps.js";
import { build } from "./rules-form/builder.js";
import { Fields } from "./rules-form/fields.js";
import { showOlder } from "./rules-form/older.js";
import { Parts } from "./rules-form/parts.js";
import { Questions } from "./rules-form/questions.js";
import { Search } from "./rules-form/search.js";

const valuesOf = (preset) => JSON.parse(preset.dataset.values);

class RulesForm extends HTMLElement {
  #fields;
  #parts;
  #search;
  #questions;
  #preset;

  connectedCallback() {
    if (this.#fields) return;
    this.#fields = new Fields(this);
    this.#parts = new Parts(this, this.dataset.preview, () => this.#fields.sent());
    this.#search = new Search(this);
    this.#preset = this.#chosen;
    this.addEventListener("change", ({ target }) => this.#changed(target));
    this.#fields.target.closest("[data-target]")?.addEventListener("change", ({ target }) => this.#changed(target));
    this.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    this.addEventListener("click", (event) => {
      const link = event.target.closest("[data-older]");
      if (!link) return;
      event.preventDefault();
      showOlder(link);
    });
    addEventListener("pageshow", () => this.#catchUp());

    // On a slow network, a preset may be chosen before this script arrives.
    const rendered = this.querySelector("[name=preset][checked]");
    if (rendered && !rendered.checked && this.#fields.hold(valuesOf(rendered)))
      this.#fields.set(valuesOf(this.#chosen));
    // From here on the options are always the chosen preset's own: see `RulesForm` in Python.
    this.querySelector("[name=options_from]").value = "script";
    this.#catchUp();

    const dialog = this.querySelector(".questions");
    if (dialog) this.#questions = new Questions(dialog, (answered) => this.#fillIn(answered));
  }

  get #chosen() {
    return this.querySelector("[name=preset]:checked");
  }

  // After Back, a browser puts the fields back as they were left, and raises no "change".
  #catchUp() {
    this.#preset = this.#chosen;
    this.#markChanges();
    if (this.querySelector("input:checked:not([checked]), [checked]:not(:checked)")) this.#parts.refresh();
  }

  #markChanges() {
    this.querySelector("[data-changed]").hidden = !this.#chosen || this.#fields.hold(valuesOf(this.#chosen));
  }

  #changed(field) {
    if (field.name === "preset") this.#startFrom(field);
    this.#markChanges();
    this.#parts.refresh();
  }

  // House rules that were added by hand took work, so they stay. So does the table's own target.
  #startFrom(preset) {
    const before = this.#preset ? valuesOf(this.#preset) : { house_rules: [], target_points: [""] };
    const values = valuesOf(preset);
    const offered = [...before.house_rules, ...values.house_rules];
    const added = this.#fields.houseRules.filter((word) => !offered.includes(word));
    const target = this.#fields.target.value;
    const isOwn = target !== before.target_points[0] || this.#preset?.value === "current";
    if (target && isOwn) values.target_points = [target];
    this.#fields.set({ ...values, house_rules: [...values.house_rules, ...added] });
    this.#preset = preset;
    this.querySelector("[data-answered]").hidden = true;
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // A yes leaves alone an option that is on already, so two jokers stay two.
  #fillIn(answered) {
    if (!answered.length) return;
    const isOff = ({ key, no }) => this.#fields.hold({ [key]: no[key] });
    const changes = answered.filter(([question, answer]) => answer === "no" || isOff(question));
    this.#set(Object.assign({}, ...changes.map(([question, answer]) => question[answer])));
    const note = this.querySelector("[data-answered]");
    note.hidden = false;
    note.focus();
    note.scrollIntoView();
  }

  #set(values) {
    this.#fields.set(values);
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  #pressed(button) {
    const line = button?.closest("[data-rule]");
    const { fix, show, edit, remove, build, ask, toTarget } = button?.dataset ?? {};
    if (button?.type === "button") spendTap();
    if (fix) this.#set(JSON.parse(fix));
    if (show) this.#search.show(show);
    if (ask !== undefined) this.#questions.start();
    if (toTarget !== undefined) this.#fields.target.focus();
    if (remove !== undefined) this.#replace(line, []);
    if (edit !== undefined) this.#build({ edit: line.dataset.rule }, (word) => this.#replace(line, [word]));
    if (build !== undefined) this.#build({ called: this.#search.unknownName }, (word) => this.#add(word));
  }

  #build(opening, done) {
    build(this.dataset.builder, () => this.#fields.sent(), opening, done);
  }

  async #add(word) {
    this.#search.clear();
    this.#set({ house_rules: [...this.#fields.houseRules, word] });
    await this.#parts.settled();
    this.querySelector(`[data-rule="${CSS.escape(word)}"]`)?.scrollIntoView({ block: "center" });
  }

  // A catalogue entry may hold other rules too, which stay as rules of the table's own.
  #replace(line, words) {
    const held = this.#fields.houseRules;
    const at = held.indexOf(line.dataset.source);
    if (at < 0 || words[0] === line.dataset.rule) return;
    this.#set({ house_rules: held.toSpliced(at, 1, ...words, ...JSON.parse(line.dataset.others)) });
    line.inert = true;
  }
}

customElements.define("rules-form", RulesForm);
