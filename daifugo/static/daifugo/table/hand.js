// Which cards, or ranks for a bomb, are selected. What is legal comes from the server's list.

// Someone used to tapping each card of a set is still doing that.
const SAME_GESTURE_MS = 1500;

export class Hand {
  #selected = new Set(); // Button ids, which outlive the buttons.
  #brought = new Set(); // Those that a tap on another card selected.
  #broughtAt = -Infinity;
  #data = {};
  #cursor = 0;
  #hadFocus = false;

  constructor(root, onSelect) {
    Object.assign(this, { root, onSelect });
    this.onChange = () => {};
    root.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-code]");
      if (this.#buttons.includes(button)) this.toggle(button);
    });
    document.addEventListener("focusin", ({ target }) => {
      this.#hadFocus = this.#buttons.includes(target);
      if (this.#hadFocus) this.#cursor = this.#buttons.indexOf(target);
    });
  }

  get #buttons() {
    const offer = this.root.querySelectorAll(".offer button");
    return [...(offer.length ? offer : this.root.querySelectorAll(".hand button"))];
  }

  get codes() {
    return this.#buttons.filter((b) => this.#selected.has(b.id)).map((b) => b.dataset.code);
  }

  // The legal play that the selection makes, if any.
  get play() {
    const codes = this.codes;
    return this.#playsWith(codes).find((play) => play.cards.length === codes.length);
  }

  get couldGrow() {
    return this.#playsWith(this.codes).length > 0;
  }

  // Whether the selection has gone wrong, so that no further card could mend it.
  get misfit() {
    const { toAct, pick } = this.#data;
    const count = this.codes.length;
    return toAct && (pick ? count > pick.max : count > 0 && !this.couldGrow);
  }

  update(data) {
    if (data.seat !== this.#data.seat || data.round !== this.#data.round) this.#clear();
    if (data.moves !== this.#data.moves) this.#brought.clear();
    this.#data = data;
    const present = new Set(this.#buttons.map((button) => button.id));
    this.#selected = new Set([...this.#selected].filter((id) => present.has(id)));
    this.#draw();
    if (this.#hadFocus && document.activeElement === document.body) this.moveFocus(0);
  }

  toggle(button) {
    const { id } = button;
    if (!this.#selected.has(id)) return this.#add(button);
    if (performance.now() - this.#broughtAt < SAME_GESTURE_MS && this.#brought.delete(id)) {
      this.#broughtAt = performance.now();
      return;
    }
    if (this.#brought.size) this.#clear(); // What one tap took up, one tap puts down.
    this.#selected.delete(id);
    this.#changed();
  }

  #add({ id, dataset: { code } }) {
    const blocked = this.#data.blocked[code];
    if (blocked) return this.onChange(blocked);
    if (this.#brought.size) this.#clear();
    const plays = this.#selected.size ? [] : this.#playsWith([code]);
    this.#selected.add(id);
    if (plays.length === 1) {
      const [{ cards }] = plays;
      this.#brought = new Set(this.#include(cards.toSpliced(cards.indexOf(code), 1)));
      this.#broughtAt = performance.now();
    }
    this.onSelect();
    this.#changed();
  }

  // Selects one more card for each code, and returns their ids.
  #include(codes) {
    return codes.flatMap((code) => {
      const button = this.#buttons.find((b) => b.dataset.code === code && !this.#selected.has(b.id));
      if (button) this.#selected.add(button.id);
      return button?.id ?? [];
    });
  }

  #clear() {
    this.#selected.clear();
    this.#brought.clear();
  }

  select(codes) {
    this.#clear();
    this.#include(codes);
    const first = this.#buttons.find((button) => this.#selected.has(button.id));
    if (this.#buttons.includes(document.activeElement)) first?.focus({ preventScroll: true });
    this.#changed();
  }

  moveFocus(step) {
    const buttons = this.#buttons;
    const from = Math.min(this.#cursor, buttons.length - 1);
    const to = buttons.includes(document.activeElement) ? from + step : from;
    buttons.at(to % buttons.length)?.focus({ preventScroll: true });
    this.#draw();
  }

  #playsWith(codes) {
    const count = (list, code) => list.filter((each) => each === code).length;
    return this.#data.plays.filter(({ cards }) => codes.every((code) => count(cards, code) >= count(codes, code)));
  }

  #changed() {
    this.#draw();
    this.onChange();
  }

  #draw() {
    const buttons = this.#buttons;
    const codes = this.codes;
    const growing = this.#playsWith(codes).some(({ cards }) => cards.length > codes.length);
    const tabStop = buttons[Math.min(this.#cursor, buttons.length - 1)];
    for (const button of this.root.querySelectorAll("[data-code]")) {
      const selected = this.#selected.has(button.id);
      const blocked = this.#data.blocked[button.dataset.code];
      button.tabIndex = button === tabStop ? 0 : -1;
      button.title = blocked ?? "";
      button.setAttribute("aria-pressed", selected);
      button.classList.toggle("blocked", Boolean(blocked));
      const fits = this.#playsWith([...codes, button.dataset.code]).length > 0;
      button.classList.toggle("apart", growing && !selected && !blocked && !fits);
    }
  }
}
