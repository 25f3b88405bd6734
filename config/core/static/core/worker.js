// The service worker. It keeps static files and the offline page, and never any other reply: a page
// may hold a hand. `config.phones.worker` defines SITE, then loads this.

const language = new URLSearchParams(location.search).get("language");
const CACHE = `${SITE.files} ${language}`;

async function keepOfflinePage() {
  const page = await fetch(SITE.offline, { credentials: "omit", headers: { "Accept-Language": language } });
  if (!page.ok) throw new Error(page.statusText);
  const cache = await caches.open(CACHE);
  const links = (await page.clone().text()).matchAll(/(?:href|src)="([^"]+)"/g);
  await cache.addAll([...links].map(([, address]) => address));
  await cache.put(SITE.offline, page);
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await registration.navigationPreload?.enable();
  await clients.claim();
}

async function page({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return (await caches.match(SITE.offline, { ignoreVary: true })) ?? Response.error();
  }
}

// Its address holds a hash, so a kept copy is never stale.
async function staticFile(event) {
  const kept = await caches.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.status === 200) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

async function openPage(path) {
  const windows = await clients.matchAll({ type: "window" });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  return open ? open.focus() : clients.openWindow(path);
}

// Safari ignores `tag`, so the path goes in `data`, and what this one replaces is closed by hand.
async function notify({ title, body, path }) {
  const earlier = await registration.getNotifications().catch(() => []);
  for (const shown of earlier) if (shown.data === path) shown.close();
  const [icon, badge] = [`${SITE.pictures}icon-192.png`, `${SITE.pictures}badge.png`];
  await registration.showNotification(title, { body, icon, badge, data: path, tag: path, renotify: true });
}

// The server forgets the old subscription when the push service refuses it.
async function subscribeAgain({ newSubscription }) {
  const { key, csrfmiddlewaretoken } = await (await fetch(SITE.pushTerms)).json();
  const subscription =
    newSubscription ?? (await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  const { endpoint, keys } = subscription.toJSON();
  const body = new URLSearchParams({ endpoint, ...keys, renews: 1, csrfmiddlewaretoken });
  await fetch(SITE.subscribe, { method: "POST", body });
}

// No `skipWaiting`: it stops the old worker under a page that is still loading its scripts through
// it. A new release's pages work just as well through the old one, until the site is next closed.
addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(page(event));
  else if (SITE.files && url.startsWith(location.origin + SITE.files)) event.respondWith(staticFile(event));
});

// Every push is shown: Safari ends a subscription whose pushes are not. The server sends none to
// someone who is looking.
addEventListener("push", (event) => event.waitUntil(notify(event.data.json())));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

// iOS never raises this, so `push.js` also looks on every page.
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain(event)));
