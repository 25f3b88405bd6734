// Calls to the Life service, which does all reading, writing and stepping.

import { texts } from "./dom.js";

export async function call(route, fields, { method = "POST", signal } = {}) {
  const isFile = fields instanceof Blob;
  const request = {
    method,
    signal,
    body: isFile ? fields : JSON.stringify(fields),
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value,
    },
  };
  let response, reply;
  try {
    response = await fetch(texts.api + route, request);
    reply = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Error(texts.offline);
  }
  if (!response.ok) throw Object.assign(new Error(reply.detail), { status: response.status });
  return reply;
}
