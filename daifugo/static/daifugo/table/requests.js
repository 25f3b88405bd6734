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
  const body = new URLSearchParams(new FormData(document.getElementById("act")));
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return send(url, { method: "POST", body });
}
