// Keeps the taps that the server has not answered, for the next time that this scorecard is opened.
// A phone may leave a page, or drop it, with no warning.

const KEY = `unsent ${location.pathname}`;

const shownVersion = () => Number(document.querySelector("#live [name=version]")?.value);

export function keep(taps) {
  localStorage.setItem(KEY, JSON.stringify({ taps, version: shownVersion() }));
}

export function forget() {
  localStorage.removeItem(KEY);
}

export function areKept() {
  return KEY in localStorage;
}

/** The first one may have arrived, which raised the version. After more changes, none fits the card. */
export function take() {
  const { taps = [], version } = JSON.parse(localStorage.getItem(KEY)) ?? {};
  forget();
  const arrived = shownVersion() - version;
  return arrived === 0 || arrived === 1 ? taps.slice(arrived) : [];
}
