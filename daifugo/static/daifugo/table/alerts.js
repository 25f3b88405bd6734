// Getting a player's attention: the tab's title, a chime, and the turn clock.

import { preference } from "../../core/preferences.js";

const URGENT_SECONDS = 5;

export class Alerts {
  #title = document.title;
  #toAct = null;
  #deadline = null;
  #audio = null;

  constructor(root) {
    this.root = root;
    // Browsers allow sound only once the page has been touched.
    document.addEventListener("click", () => {
      if (preference("sound")) this.#audio ??= new AudioContext();
    });
    setTimeout(() => root.querySelectorAll(".toast").forEach((toast) => toast.remove()), 6000);
    setInterval(() => this.#drawClock(), 250);
  }

  update({ toAct, secondsLeft }) {
    document.title = toAct ? `● ${this.root.dataset.yourTurn} · ${this.#title}` : this.#title;
    if (toAct && this.#toAct === false && preference("sound")) this.#chime();
    this.#toAct = toAct;
    this.#deadline = secondsLeft === null ? null : Date.now() + secondsLeft * 1000;
    this.#drawClock();
  }

  #drawClock() {
    const running = this.#deadline !== null;
    const seconds = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    const face = running ? clockFace(seconds) : "";
    for (const clock of this.root.querySelectorAll(".clock")) {
      clock.textContent = face;
      clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    }
    // A round's result covers the table, and must not hide that this player's time is running.
    const note = document.getElementById("waiting-on-you");
    if (!note) return;
    note.hidden = !(running && this.#toAct);
    note.textContent = `${this.root.dataset.yourTurn} ${face}`;
  }

  #chime() {
    const audio = this.#audio;
    if (!audio) return;
    [660, 880].forEach((frequency, index) => {
      const start = audio.currentTime + index * 0.12;
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
      volume.gain.setValueAtTime(0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.3);
    });
  }
}

function clockFace(seconds) {
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
