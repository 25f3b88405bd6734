// <push-switch>, which asks for notifications on this browser. The browser holds whether it is on.

import { textOf } from "./base64url.js";
import { addresses, inAppleBrowser, showOnly } from "./install.js";
import { showFailure } from "./notice.js";
import { post } from "./requests.js";

const PATIENCE_MS = 20_000;
// The site's key, kept while notifications are wanted here.
const WANTED = "push-key";
const supported = "PushManager" in window && "Notification" in window && "serviceWorker" in navigator;

function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!supported) return inAppleBrowser ? "uninstalled" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

async function current() {
  if (!supported || Notification.permission !== "granted") return null;
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

async function tellServer(subscription, more = {}) {
  const { endpoint, keys } = subscription.toJSON();
  return JSON.parse(await post(addresses.subscribe, { endpoint, ...keys, ...more })).subscribed;
}

// Null if the browser cannot reach its push service, for which it may wait without end.
function subscribe(applicationServerKey) {
  const made = navigator.serviceWorker.ready.then(({ pushManager }) =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }),
  );
  return Promise.race([made.catch(() => null), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, null))]);
}

async function turnOn(key) {
  if ((await Notification.requestPermission()) !== "granted") return null;
  const subscription = await subscribe(key);
  if (!subscription) return "failed";
  localStorage.setItem(WANTED, key);
  await tellServer(subscription).catch(async (error) => {
    await end(subscription);
    showFailure(error);
  });
}

function end(subscription) {
  localStorage.removeItem(WANTED);
  return subscription?.unsubscribe();
}

async function turnOff() {
  const subscription = await current();
  await end(subscription);
  if (!subscription) return;
  // If this is lost, the server hears it from the push service.
  await post(addresses.unsubscribe, { endpoint: subscription.endpoint }).catch(() => {});
}

// A guest outlives a change of the site's secret key, and a subscription does not.
async function isForAnotherKey(key) {
  const held = (await current())?.options.applicationServerKey;
  return Boolean(held) && textOf(held) !== key;
}

// iOS may end a subscription, and tells nobody.
function replaceLost() {
  const key = localStorage.getItem(WANTED);
  return key && supported && Notification.permission === "granted" ? subscribe(key) : null;
}

// The browser's guest or language may have changed, or its guest may have been deleted.
async function renew() {
  const subscription = (await current()) ?? (await replaceLost());
  if (subscription && !(await tellServer(subscription, { renews: 1 }))) await end(subscription);
}

async function clearThisPagesNotifications() {
  if (document.hidden || !(await current())) return;
  const registration = await navigator.serviceWorker.ready;
  for (const shown of await registration.getNotifications()) if (shown.data === location.pathname) shown.close();
}

const renewed = renew().catch(() => {});

class PushSwitch extends HTMLElement {
  async connectedCallback() {
    this.box = this.querySelector("input");
    this.box.onchange = async () => {
      this.box.disabled = true;
      await this.#show(await (this.box.checked ? turnOn(this.dataset.key) : turnOff()));
    };
    await renewed;
    if (await isForAnotherKey(this.dataset.key)) await turnOff();
    await this.#show();
  }

  async #show(outcome) {
    this.box.checked = Boolean(await current());
    this.box.disabled = obstacle() !== null;
    showOnly(this, obstacle() ?? outcome);
  }
}

customElements.define("push-switch", PushSwitch);
document.addEventListener("visibilitychange", clearThisPagesNotifications);
clearThisPagesNotifications();
