// Keeps the screen on during a game. Browsers offer this only over HTTPS and on localhost. In the
// installed site, iOS offers it from 18.4.

// A table left open must not drain the battery.
const IDLE_MS = 5 * 60_000;

export class Awake {
  #lock = null; // Resolves to the lock, or to nothing if the browser refused one.
  #over = true;
  #timer = null;

  constructor() {
    // A page loses its lock when it goes out of view, and Safari grants one only after a tap.
    for (const event of ["visibilitychange", "pointerup"]) document.addEventListener(event, () => this.#renew());
  }

  update({ over }) {
    this.#over = over;
    this.#renew();
  }

  #renew() {
    clearTimeout(this.#timer);
    if (this.#over || document.hidden) return this.#release();
    this.#lock ??= navigator.wakeLock?.request("screen").catch(() => {
      this.#lock = null;
    });
    this.#timer = setTimeout(() => this.#release(), IDLE_MS);
  }

  #release() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = null;
  }
}
