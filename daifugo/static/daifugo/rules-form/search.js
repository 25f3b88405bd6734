// Narrows the rules on offer to those with a matching name, or else a matching description.

const KANA_GAP = "ア".charCodeAt(0) - "あ".charCodeAt(0);

// Width, case, accents, spacing and the kind of kana make no difference.
function plain(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\-_・'’]/g, "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KANA_GAP));
}

export class Search {
  constructor(root) {
    this.root = root;
    this.box = root.querySelector("[data-search]");
    this.offers = root.querySelector(".offers");
    this.rows = [...root.querySelectorAll("[data-terms]")];
    // Searching changes no rule, and sends no form.
    this.box.addEventListener("change", (event) => event.stopPropagation());
    this.box.addEventListener("input", (event) => {
      event.stopPropagation();
      this.#filter();
      if (this.box.getBoundingClientRect().top > innerHeight / 4) this.box.scrollIntoView();
    });
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.box.blur();
    });
    this.box.addEventListener("focus", () => this.box.select());
  }

  // What was typed, if no rule goes by it.
  get unknownName() {
    return this.#named().length ? "" : this.box.value.trim();
  }

  clear() {
    this.box.value = "";
    this.#filter();
  }

  show(key) {
    const row = this.rows.find((each) => each.dataset.key === key);
    this.box.value = row.querySelector("b").textContent;
    this.#show([row]);
    this.box.scrollIntoView();
  }

  #named() {
    const wanted = plain(this.box.value);
    return this.rows.filter((row) => plain(row.dataset.terms).includes(wanted));
  }

  #filter() {
    const wanted = plain(this.box.value);
    const named = this.#named();
    this.#show(named.length ? named : this.rows.filter((row) => plain(row.textContent).includes(wanted)));
  }

  #show(found) {
    const searching = plain(this.box.value) !== "";
    const name = this.unknownName;
    for (const row of this.rows) row.hidden = !found.includes(row);
    for (const folder of [this.offers, ...this.offers.querySelectorAll("details")]) folder.open = searching;
    this.offers.classList.toggle("searching", searching);
    this.root.querySelector("[data-no-match]").hidden = found.length > 0;
    this.root.querySelector("[data-unnamed]").hidden = Boolean(name);
    this.root.querySelector("[data-named]").hidden = !name;
    this.root.querySelector("[data-named] bdi").textContent = name;
  }
}
