// Requests from a page's script. A refusal becomes an error with the server's code and sentence.

const PATIENCE_MS = 15_000;

export class Refused extends Error {
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

// No answer came in time, which is no sign of a lost connection. Older browsers use the second name.
export function timedOut(error) {
  return ["TimeoutError", "AbortError"].includes(error?.name);
}

// From the cookie, not the page: logging in to admin in another tab changes the token.
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];
}

export async function send(url, options = {}) {
  const response = await fetch(url, {
    headers: { "X-Requested-With": "fetch" },
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...options,
  });
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  if (!response.ok && isJson) throw new Refused(await response.json());
  if (response.status >= 500) throw new Error(response.statusText); // A proxy, with no server behind it.
  return response;
}

export async function get(url) {
  return (await send(url)).text();
}

export async function post(url, fields = {}) {
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: csrfToken() ?? "" });
  return (await send(url, { method: "POST", body })).text();
}
