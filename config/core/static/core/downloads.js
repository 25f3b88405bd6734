// Hands a file over. In the site installed on iOS, a download opens a preview with no way back. So there
// every <a download> goes to the share sheet, which has "Save to Files".

import { askToTapAgain, clearNotice, showFailure } from "./notice.js";
import { send } from "./requests.js";

const PATIENCE_MS = 180_000;
const KEPT_MS = 60_000;
const inInstalledAppleSite = navigator.standalone === true;
const fetched = new Map();

/** For a file to keep. Call it straight from a tap. */
export function saveFile(file) {
  return inInstalledAppleSite ? shareFile(file) : download(file);
}

/** For a file to send: the share sheet, or a download where there is none. Call it straight from a tap. */
export async function shareFile(file, text) {
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  clearNotice();
  // The sheet opens only just after a tap. Closing it, or tapping twice, is no failure.
  await navigator.share({ files: [file], text }).catch(({ name }) => name === "NotAllowedError" && askToTapAgain());
}

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

function nameIn({ headers }) {
  const [, encoded, plain] = /filename(?:\*=utf-8''(.+)|="(.+)")/i.exec(headers.get("Content-Disposition")) ?? [];
  return encoded ? decodeURIComponent(encoded) : plain;
}

async function fetchFile(link) {
  const response = await send(link.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const content = await response.blob();
  return new File([content], link.download || nameIn(response), { type: content.type.split(";")[0] });
}

async function shareLinked(link) {
  link.setAttribute("aria-busy", true);
  try {
    const file = fetched.get(link.href) ?? (await fetchFile(link));
    fetched.delete(link.href);
    // It came too late for this tap, and waits for the next.
    if (!navigator.userActivation.isActive) fetched.set(link.href, file);
    await shareFile(file);
  } catch (error) {
    showFailure(error);
  }
  link.removeAttribute("aria-busy");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !inInstalledAppleSite) return;
  event.preventDefault();
  if (!link.hasAttribute("aria-busy")) shareLinked(link);
});
