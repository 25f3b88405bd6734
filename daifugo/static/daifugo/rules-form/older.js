// The link under the saved rule sets puts their next page in its own place.

import { showFailure } from "../../core/notice.js";
import { get } from "../../core/requests.js";
import { spendTap } from "../../core/taps.js";

export async function showOlder(link) {
  spendTap();
  try {
    const page = document.createElement("template");
    page.innerHTML = await get(link.dataset.older);
    if (link.isConnected) insert(page.content, link);
  } catch (error) {
    showFailure(error);
  }
}

function insert(page, link) {
  // The chosen set is offered from the start, however old it is.
  for (const { value } of link.parentElement.querySelectorAll("[name=preset]")) {
    const again = page.querySelector(`.pill:has([value="${value}"])`);
    again?.nextElementSibling.remove();
    again?.remove();
  }
  const first = page.querySelector("input");
  link.replaceWith(page);
  first?.focus({ preventScroll: true });
}
