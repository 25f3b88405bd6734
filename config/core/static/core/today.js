// Tells the server this device's offset from UTC, so that "today" is the visitor's own date, and its
// time zone, for the times that they type.
// A page with <meta name="depends-on-date"> is loaded again if it was drawn for another date.

const MINUTE_MS = 60_000;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const told = () => Number(document.cookie.match(/(?:^|; )utc_offset=(-?\d+)/)?.[1] ?? 0);
const dateAt = (offset) => new Date(Date.now() + offset * MINUTE_MS).getUTCDate();
const drawnFor = dateAt(told());

function tell() {
  const cookies = {
    utc_offset: -new Date().getTimezoneOffset(),
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  const secure = location.protocol === "https:" ? "; secure" : "";
  for (const [name, value] of Object.entries(cookies)) {
    // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no Cookie Store API.
    document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax${secure}`;
  }
}

tell();
// Where cookies are refused, `told()` does not change, and so nothing reloads for ever.
if (dateAt(told()) !== drawnFor && document.querySelector("meta[name=depends-on-date]")) location.reload();
