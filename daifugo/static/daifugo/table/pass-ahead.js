// A pass chosen before the player's turn. Only this page knows of it, and it is sent after auto-pass's
// random delay, so nobody can tell it from any other pass.

export class PassAhead {
  isSet = false;
  #data = {};
  #timer = null;

  constructor(pass) {
    this.pass = pass;
  }

  // Whether the Pass button now sets it, or takes it back.
  get isOffered() {
    return this.isSet || (this.#data.mayPassAhead && !this.#data.toAct);
  }

  get #button() {
    return document.querySelector("#decline[data-ahead]");
  }

  update(data, cues) {
    if (this.isSet && !stands(this.#data, data, cues)) this.drop();
    this.#data = data;
    if (this.isSet && data.toAct) this.#timer ??= setTimeout(this.pass, this.#delay());
  }

  toggle() {
    if (this.isSet) this.drop();
    else this.isSet = true;
  }

  drop() {
    clearTimeout(this.#timer);
    [this.isSet, this.#timer] = [false, null];
  }

  draw() {
    const button = this.#button;
    if (!button) return;
    const { now, ahead, takeBack } = button.dataset;
    const offer = this.isSet ? takeBack : ahead;
    const label = this.isOffered ? offer : now;
    if (button.textContent !== label) button.textContent = label;
    button.classList.toggle("ahead", this.isOffered);
    button.classList.toggle("set", this.isSet);
  }

  #delay() {
    const [least, most] = this.#button.dataset.seconds.split(" ").map(Number);
    return 1000 * (least + Math.random() * (most - least));
  }
}

// Whether it is still the same player's answer to the same pile. Moves that the page missed may have cleared it.
function stands(before, now, cues) {
  const sameHand = now.seat === before.seat && now.round === before.round;
  const sawEveryMove = now.moves === before.moves + cues.length;
  const overtaken = cues.some((cue) => "clears" in cue || cue.by === String(now.seat));
  return sameHand && sawEveryMove && !overtaken && now.mayPassAhead && (now.canPass || !now.toAct);
}
