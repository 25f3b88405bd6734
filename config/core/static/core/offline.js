// The offline page stands at the address that was asked for, and reloads once the server answers.

const RETRY_MS = 3_000;

async function retry() {
  const reply = await fetch("/health/", { signal: AbortSignal.timeout(RETRY_MS) }).catch(() => null);
  // A server that cannot save still shows pages. A proxy with no server behind it sends no JSON.
  if (reply?.headers.get("Content-Type") === "application/json") location.reload();
}

document.getElementById("retry").addEventListener("click", () => location.reload());
addEventListener("online", retry);
setInterval(retry, RETRY_MS);
