// Keeps a game's page in step with the server, which sends whole rendered fragments.

import { isSending } from "../core/forms.js";
import { timedOut } from "../core/requests.js";

const SILENCE_MS = 25_000; // Heartbeats come every ten seconds.
const GRACE_MS = 2_500; // A quick reconnect is not worth a warning.
const STREAM_LAG_MS = 700;
const RETRY_MS = 2_000;
const HIDDEN_POLL_MS = 5_000;
// A dead phone's stream can look open for a quarter of an hour, so the server trusts only a young one.
const RENEW_MS = 90_000;

export class Live {
  #stream = null;
  #timer = null;
  #renewal = null;
  #warning = null;
  #patience = null;
  #regions = new Map();

  // `onUpdate` gets each newer fragment, after its regions are on the page.
  constructor(root, onUpdate = () => {}) {
    this.root = root;
    this.url = root.dataset.url;
    this.onUpdate = onUpdate;
    const first = root.querySelector("[data-screen]");
    this.screen = first.dataset.screen;
    this.version = Number(first.dataset.version);
    for (const region of regionsOf(first)) this.#regions.set(region.dataset.region, region.innerHTML);
    this.#awaitStall(first);
    document.addEventListener("visibilitychange", () => this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#lost());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    document.addEventListener("form:settled", () => this.#poll());
    this.connect();
  }

  // `asked` is the version that the page had when it asked. Only a restored backup can be older.
  show(html, asked = 0) {
    const fragment = parse(html).querySelector("[data-screen]");
    if (Number(fragment.dataset.version) < asked) return this.#reload();
    if (Number(fragment.dataset.version) < this.version) return;
    if (fragment.dataset.screen !== this.screen) return this.#reload();
    if (Number(fragment.dataset.version) === this.version) return;
    this.version = Number(fragment.dataset.version);
    const focused = document.activeElement.id;
    this.root.dispatchEvent(new Event("swapping"));
    // Only regions that differ are touched, so a tap or a focus elsewhere is never disturbed.
    for (const { dataset, innerHTML } of regionsOf(fragment)) {
      if (this.#regions.get(dataset.region) === innerHTML) continue;
      this.#regions.set(dataset.region, innerHTML);
      this.root.querySelector(`[data-region="${dataset.region}"]`).innerHTML = innerHTML;
    }
    if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus();
    this.#awaitStall(fragment);
    this.onUpdate(fragment);
  }

  // After a change whose reply was empty because the stream is to bring it. It may be another tab's.
  async catchUp(since) {
    if (this.#stream?.readyState === EventSource.OPEN) await new Promise((go) => setTimeout(go, STREAM_LAG_MS));
    if (this.version === since) await this.refresh();
  }

  async refresh() {
    const asked = this.version;
    const address = `${this.url}fragment/${document.hidden ? "?hidden" : ""}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
    if (response.status === 404) return this.#reload();
    if (!response.ok) throw new Error(response.statusText);
    this.show(await response.text(), asked);
    this.#found();
  }

  // The ways round an absent player come into view once the server would allow them.
  #awaitStall({ dataset }) {
    clearTimeout(this.#patience);
    this.root.classList.remove("stalled");
    this.#patience = setTimeout(() => this.root.classList.add("stalled"), Number(dataset.patience));
  }

  // A form's own change must not reload this page before its redirect arrives.
  #reload() {
    if (!isSending()) location.replace(this.url);
  }

  connect() {
    this.#stream?.close();
    clearTimeout(this.#renewal);
    // Browsers allow few connections to a host, so a hidden tab gives its own up.
    if (document.hidden) return this.#pollIn(HIDDEN_POLL_MS);
    const stream = (this.#stream = new EventSource(`${this.url}events/`));
    this.#renewal = setTimeout(() => this.connect(), RENEW_MS);
    let asked = this.version;
    const heard = () => {
      this.#found();
      this.#later(SILENCE_MS, () => {
        this.#lost();
        this.connect();
      });
    };
    stream.addEventListener("heartbeat", heard);
    stream.addEventListener("stamp", ({ data }) => {
      heard();
      this.root.dispatchEvent(new CustomEvent("stamp", { detail: JSON.parse(data) }));
    });
    stream.onmessage = ({ data }) => {
      heard();
      this.show(data, asked);
    };
    stream.onerror = () => {
      asked = this.version;
      this.#lost();
      // The browser retries by itself unless the server refused. A poll finds out why.
      if (stream.readyState === EventSource.CLOSED) this.#pollIn(RETRY_MS);
    };
    this.#later(SILENCE_MS, () => this.connect());
  }

  #poll() {
    return this.refresh().catch((error) => timedOut(error) || this.#lost());
  }

  #pollIn(delay) {
    this.#later(delay, async () => {
      await this.#poll();
      this.connect();
    });
  }

  #later(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #lost() {
    this.#warning ??= setTimeout(() => (document.getElementById("connection").hidden = false), GRACE_MS);
  }

  #found() {
    if (this.#warning !== null) this.root.dispatchEvent(new Event("reconnected"));
    clearTimeout(this.#warning);
    this.#warning = null;
    document.getElementById("connection").hidden = true;
  }
}

export function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function regionsOf(fragment) {
  return fragment.querySelectorAll("[data-region]");
}
