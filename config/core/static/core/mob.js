// Who drives. A place is `turn`, an index into the names, and perhaps a `leaver`: a driver who was
// taken off the list in mid-turn, and finishes it before the one at `turn`.

export function namesIn(text) {
  const typed = text.split(/[\n,、，]/).map((name) => name.trim());
  return typed.filter(Boolean);
}

export function driverAndNext({ mob, turn, leaver }) {
  const names = namesIn(mob);
  const at = (ahead) => names[(turn + ahead) % names.length] ?? "";
  return leaver ? [leaver, at(0)] : [at(0), at(1)];
}

export function nextPlace({ mob, turn, leaver }) {
  return { turn: (turn + (leaver ? 0 : 1)) % Math.max(1, namesIn(mob).length), leaver: null };
}

/** The same driver's place among the edited names. */
export function placeAfterEdit(before, mob, isMidTurn) {
  const [old, names] = [namesIn(before.mob), namesIn(mob)];
  const [driver] = driverAndNext(before);
  if (!driver) return { turn: 0, leaver: null };
  const index = before.turn % Math.max(1, old.length);
  const above = old.slice(0, index);

  const namesakes = [...names.keys()].filter((each) => names[each] === driver);
  const nth = above.filter((name) => name === driver).length;
  if (namesakes.length) return { turn: namesakes[nth] ?? namesakes.at(-1), leaver: null };
  if (!isMidTurn) return { turn: index < names.length ? index : 0, leaver: null };

  // A respelling cannot be told from another person, so the turn is finished under the old name.
  const next = [...old.slice(index), ...above].find((name) => names.includes(name));
  return { turn: Math.max(0, names.indexOf(next)), leaver: driver };
}
