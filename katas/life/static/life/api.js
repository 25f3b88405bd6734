// Calls to the Life service, which does all reading, writing and stepping.

import { reasonFor } from "../core/notice.js";
import { csrfToken, Refused, send, timedOut } from "../core/requests.js";
import { texts } from "./dom.js";

/** `options` are those of `fetch`. Whatever goes wrong, the error's message can be shown. */
export async function call(route, fields, options = {}) {
  const isFile = fields instanceof Blob;
  const request = {
    method: "POST",
    body: isFile ? fields : JSON.stringify(fields),
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      "X-CSRFToken": csrfToken() ?? "",
    },
    ...options,
  };
  try {
    return await (await send(texts.api + route, request)).json();
  } catch (error) {
    options.signal?.throwIfAborted();
    if (timedOut(error)) throw new Error(reasonFor(error));
    throw error instanceof Refused ? error : new Error(texts.offline);
  }
}
