// Requests from the table. A refusal becomes an error with the server's code and sentence.

export class Refused extends Error {
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

async function send(url, options) {
  const headers = { Accept: "application/json" };
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(15_000), ...options });
  if (response.status >= 400) throw new Refused(await response.json());
  return response.text();
}

export const get = (url) => send(url);

export function post(url, fields = {}) {
  // From the cookie, not the page: logging in to admin in another tab changes the token.
  const csrfmiddlewaretoken = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken });
  return send(url, { method: "POST", body });
}
