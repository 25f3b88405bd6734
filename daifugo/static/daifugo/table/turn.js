// The status line and the buttons under the hand: previewing a move, and sending it.

import { reasonFor, showFailure } from "../../core/notice.js";
import { Refused } from "../../core/requests.js";
import { spendTapUnless } from "../../core/taps.js";
import { Adviser } from "./adviser.js";
import { agreesToFoul, dropFoulQuestion } from "./foul.js";
import { Outbox } from "./outbox.js";
import { PassAhead } from "./pass-ahead.js";

const DOUBLE_TAP_MS = 400;
// A second tap on Pass within this time is not meant for the next turn.
const SLOW_TAP_MS = 1000;
const PHRASES = document.getElementById("turn-phrases").dataset;

export class Turn {
  #data = {};
  #reading = 0;
  #note = null; // What the server said of this selection: { text, tone, declines }.
  #hinting = null; // Resolves to whether the hint on its way was shown.
  #outbox;
  #ahead = new PassAhead(() => this.#send({ action: "pass" }));
  #sentAt = -Infinity;
  #declinedAt = -Infinity;

  constructor(root, live, hand) {
    Object.assign(this, { root, hand, adviser: new Adviser(live, (error) => this.fail(error)) });
    this.#outbox = new Outbox(live, () => this.#draw());
    hand.onChange = (refusal) => {
      this.#thinkAgain();
      if (refusal) this.#say(refusal, "refusal");
      else this.#startAfresh();
    };
    root.addEventListener("reconnected", () => (hand.misfit ? this.#startAfresh() : this.#draw()));
    const actions = ["confirm", "decline", "hint"];
    root.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (actions.includes(button?.id)) {
        // A move may bring other buttons, "Home" among them. It may also ask for cards to be chosen.
        spendTapUnless((next) => (next.id === button.id && this.toAct && !this.#ahead.isSet) || next.closest(".hand"));
        this[button.id]();
      }
      if (button?.dataset.reading) this.#chooseReading(Number(button.dataset.reading));
    });
  }

  update(data, cues) {
    const movedOn = ["moves", "seat", "toAct"].some((key) => data[key] !== this.#data[key]);
    const { seat } = this.#data;
    this.#data = data;
    this.#ahead.update(data, cues);
    if (!movedOn) return this.#draw();
    dropFoulQuestion();
    const { move, delay } = this.#outbox;
    this.#outbox.empty();
    if (delay && data.playedFor.includes(seat)) showFailure(new Refused({ detail: PHRASES.tooLate }));
    if (move && move.action !== "pass") this.hand.select([]);
    else this.#startAfresh();
    const kept = this.#outbox.takeKept(data);
    if (kept && data.toAct) this.#send(kept, true);
  }

  get #sending() {
    return Boolean(this.#outbox.move);
  }

  get toAct() {
    return this.#data.toAct;
  }

  get ready() {
    const { toAct, pick } = this.#data;
    const count = this.hand.codes.length;
    if (!toAct || this.#sending) return false;
    return pick ? count >= Math.max(pick.min, 1) && count <= pick.max : Boolean(this.hand.play);
  }

  // Whether there is a selection or a hint for `accept` to act on.
  get proposed() {
    return this.#data.toAct && Boolean(this.hand.codes.length || this.#hinting || this.#note?.declines);
  }

  get #canDecline() {
    return !this.#sending && (this.#data.canPass || this.#data.pick?.min === 0);
  }

  get #stuck() {
    return this.#data.canPass && this.#data.plays.length === 0;
  }

  get #chosen() {
    return this.hand.play?.readings[this.#reading];
  }

  get #selection() {
    const { action } = this.#data;
    const words = (this.#chosen?.cards ?? this.hand.codes).join(" ");
    return { action, [action === "bomb" ? "ranks" : "cards"]: words };
  }

  get #nothing() {
    return { action: this.#data.pick ? this.#data.action : "pass" };
  }

  async accept() {
    if (this.#hinting && !(await this.#hinting)) return;
    if (this.#note?.declines) this.decline();
    else this.confirm();
  }

  async confirm() {
    this.#thinkAgain();
    const { moves } = this.#data;
    const [move, warning] = [this.#selection, this.#chosen?.foul];
    if (!this.ready) return this.#explainButton(move);
    if (warning && !(await agreesToFoul(warning))) return;
    if (moves === this.#data.moves && this.ready) this.#send(move);
  }

  decline() {
    if (!(this.#canDecline || this.#ahead.isOffered)) return this.#explainButton(this.#nothing);
    // With fast bots it may be this player's turn again before a double tap is over.
    const sinceLast = performance.now() - this.#declinedAt;
    const followsAPass = this.#ahead.isOffered && this.#sentAt >= this.#declinedAt;
    if (sinceLast < (followsAPass ? SLOW_TAP_MS : DOUBLE_TAP_MS)) return;
    this.#declinedAt = performance.now();
    if (!this.#ahead.isOffered) return this.#send(this.#nothing);
    this.#ahead.toggle();
    this.#startAfresh();
  }

  // Whoever reaches for a card, a hint or Play on their turn no longer means to pass.
  #thinkAgain() {
    if (!(this.toAct && this.#ahead.isSet)) return;
    this.#ahead.drop();
    this.#draw();
  }

  // Returns whether a hint was asked for.
  hint() {
    if (!this.#data.toAct || this.#sending || !document.getElementById("hint")) return false;
    this.#thinkAgain();
    const hinting = this.#showHint();
    this.#hinting = hinting;
    hinting.then(() => {
      if (hinting === this.#hinting) this.#hinting = null;
    });
    return true;
  }

  async #showHint() {
    const hint = await this.adviser.ask("hint", this.#data);
    if (!hint) return false;
    const { cards, ranks, detail } = hint;
    this.hand.select([...cards.map((word) => word.split("=")[0]), ...ranks]);
    const same = (reading) => cards.every((word) => reading.cards.includes(word));
    this.#reading = Math.max(0, this.hand.play?.readings.findIndex(same) ?? 0);
    this.#say(detail, "advice", !this.hand.codes.length);
    return true;
  }

  // The selection or the position has changed, and with it all that was said.
  #startAfresh() {
    [this.#note, this.#hinting, this.#reading] = [null, null, 0];
    this.adviser.forget();
    this.#draw();
    if (this.hand.misfit && !this.#stuck) this.#explain(this.#selection);
  }

  // A dimmed button says why, unless this is the second half of a double tap.
  #explainButton(move) {
    const justSent = this.#sending || performance.now() - this.#sentAt < DOUBLE_TAP_MS;
    const nothingToTry = this.#stuck && !this.hand.codes.length;
    if (this.#data.toAct && !justSent && !nothingToTry) this.#explain(move);
  }

  async #explain(move) {
    const answer = await this.adviser.ask("check", this.#data, move);
    // The one legal move that its button does not send is a pick of nothing.
    if (answer) this.#say(answer.detail ?? this.#data.chooseFirst, "refusal");
  }

  #say(text, tone, declines = false) {
    this.#note = { text, tone, declines };
    this.adviser.forget();
    this.#draw();
  }

  async #send(move, wasSent = false) {
    this.#sentAt = performance.now();
    this.adviser.forget();
    this.#ahead.drop();
    try {
      await this.#outbox.send(move, this.#data, wasSent);
    } catch (error) {
      if (error.code === "wrong_move") this.hand.select([]); // A lesson's: the next tap starts afresh.
      this.fail(error);
    }
  }

  fail(error) {
    this.#draw({ text: reasonFor(error), tone: "refusal" });
  }

  #chooseReading(index) {
    [this.#reading, this.#note] = [index, null];
    this.#draw();
    document.getElementById("readings").children[index].focus();
  }

  #draw(note = this.#note) {
    const { text, tone } = this.#pending() ?? note ?? this.#preview();
    const status = document.getElementById("status");
    if (status.textContent !== text) status.textContent = text;
    status.dataset.tone = tone;
    this.root.ariaBusy = this.#sending;
    enable("confirm", this.ready);
    enable("decline", this.#canDecline || this.#ahead.isOffered);
    enable("hint", this.#data.toAct && !this.#sending);
    this.#ahead.draw();
    const declining = Boolean(this.#stuck || this.#note?.declines) && !this.#ahead.isSet;
    document.getElementById("decline")?.classList.toggle("primary", declining);
    document.getElementById("confirm")?.classList.toggle("primary", !declining);
    this.#drawReadings(this.hand.play?.readings ?? []);
  }

  // A move that is made but not yet sent comes before all else that could be said.
  #pending() {
    const { delay } = this.#outbox;
    if (delay === "lost") return { text: PHRASES.unsent, tone: "refusal" };
    if (delay === "slow") return { text: this.#data.awaiting ?? PHRASES.awaiting, tone: "waiting" };
    if (this.#ahead.isSet) return { text: this.toAct ? PHRASES.passing : PHRASES.willPass, tone: "waiting" };
    return null;
  }

  #preview() {
    const { toAct, prompt, addMore, phrases } = this.#data;
    const chosen = this.#chosen;
    if (!toAct) return { text: prompt, tone: "waiting" };
    if (chosen?.foul) return { text: chosen.foul, tone: "refusal" };
    const unfinished = !chosen && this.hand.codes.length && this.hand.couldGrow;
    const preview = chosen?.preview.map((at) => phrases[at]).join(" · ");
    return { text: unfinished ? addMore : preview || prompt, tone: "turn" };
  }

  #drawReadings(readings) {
    const box = document.getElementById("readings");
    box.hidden = readings.length < 2;
    box.replaceChildren(
      ...readings.map(({ label }, index) => {
        const button = Object.assign(document.createElement("button"), { textContent: label });
        button.dataset.reading = index;
        button.setAttribute("aria-pressed", index === this.#reading);
        return button;
      }),
    );
  }
}

// A disabled button would drop the keyboard's focus.
function enable(id, on) {
  document.getElementById(id)?.setAttribute("aria-disabled", !on);
}
