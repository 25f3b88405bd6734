// "Ask me". Each question is an entry of the browser's history, which holds the answers so far.
// So Back is the question before, and a reload asks the same one again.

export class Questions {
  #dialog;
  #sections;

  // `done` gets each answered question, with "yes" or "no", once the form is showing again.
  constructor(dialog, done) {
    this.#dialog = dialog;
    this.#sections = [...dialog.querySelectorAll("[data-answers]")];
    this.done = done;
    dialog.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    dialog.addEventListener("close", () => this.#finish(this.#answers));
    addEventListener("popstate", () => this.#show(this.#answers));
    this.#show(this.#answers);
  }

  get #answers() {
    return history.state?.answers;
  }

  start() {
    if (!this.#answers) this.#ask([]);
  }

  // Shown first: that takes the focus from a field, whose change belongs to the form's own entry.
  #ask(answers) {
    this.#show(answers);
    history.pushState({ ...history.state, answers }, "");
  }

  #show(answers) {
    if (!answers) return this.#dialog.close();
    const current = this.#sections[answers.length];
    for (const section of this.#sections) section.hidden = section !== current;
    this.#dialog.querySelector("progress").value = answers.length + 1;
    if (!this.#dialog.open) this.#dialog.showModal();
    current.querySelector("h2").focus();
  }

  #pressed(button) {
    const { answer, previous } = button?.dataset ?? {};
    if (previous !== undefined) history.back();
    if (!answer || !this.#answers) return;
    const answers = [...this.#answers, answer];
    if (answers.length < this.#sections.length) this.#ask(answers);
    else this.#finish(answers);
  }

  // Returns to the form's own entry, so that Back from there leaves the page as usual.
  #finish(answers) {
    if (!answers || this.#dialog.inert) return;
    this.#dialog.inert = true;
    const arrived = () => {
      this.#dialog.inert = false;
      const given = answers.map((answer, at) => [JSON.parse(this.#sections[at].dataset.answers), answer]);
      this.done(given.filter(([, answer]) => answer !== "skip"));
    };
    // The browser restores the entry's scroll just after this event.
    addEventListener("popstate", () => setTimeout(arrived), { once: true });
    history.go(-this.#answers.length - 1);
  }
}
