// Passkeys, and the offer of a way back in.
//
// <form data-passkey="create|get" data-options="address"> asks the browser for a passkey, and sends
// its answer. What is marked .with-passkeys shows only in a browser that has them.

import { bytesOf, textOf } from "./base64url.js";
import { clearNotice, showFailure } from "./notice.js";
import { post, Refused } from "./requests.js";

const BINARY_FIELDS = ["clientDataJSON", "attestationObject", "authenticatorData", "signature"];

const withBinaryId = (named) => ({ ...named, id: bytesOf(named.id) });

async function askBrowser(form, options) {
  const publicKey = {
    ...options,
    challenge: bytesOf(options.challenge),
    user: options.user && withBinaryId(options.user),
    excludeCredentials: options.excludeCredentials?.map(withBinaryId),
  };
  const { id, response } = await navigator.credentials[form.dataset.passkey]({ publicKey }).catch(({ name }) => {
    throw new Refused({ code: name, detail: name === "InvalidStateError" ? form.dataset.held : form.dataset.unused });
  });
  const sent = BINARY_FIELDS.filter((name) => response[name]).map((name) => [name, textOf(response[name])]);
  return { id, challenge: options.challenge, ...Object.fromEntries(sent) };
}

async function usePasskey(form) {
  const fields = Object.fromEntries(new FormData(form));
  const options = JSON.parse(await post(form.dataset.options, fields));
  await post(form.action, { ...fields, ...(await askBrowser(form, options)) });
  const offer = form.closest("keep-offer");
  if (offer) offer.thank();
  else if (form.dataset.next) location.assign(form.dataset.next);
  else location.reload();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.passkey) return;
  event.preventDefault();
  const button = form.querySelector("button");
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", true);
  clearNotice();
  await usePasskey(form).catch(showFailure);
  button.removeAttribute("aria-busy");
});

class KeepOffer extends HTMLElement {
  connectedCallback() {
    const decline = this.querySelector("[data-decline]");
    if (!decline) return;
    const key = `declined ${this.dataset.occasion}`;
    this.hidden = key in localStorage;
    decline.onclick = () => {
      this.hidden = true;
      localStorage.setItem(key, "");
    };
  }

  thank() {
    this.replaceChildren(this.querySelector("template").content);
  }
}

customElements.define("keep-offer", KeepOffer);
document.documentElement.classList.toggle("has-passkeys", "PublicKeyCredential" in window);
