// One generation as the service sent it, or as the user drew it.

import { texts } from "./dom.js";

export class Frame {
  #runs;

  /** `base` is the generation that the request started from. */
  constructor(reply, base = 0, runs = undefined) {
    this.generation = base + reply.generation;
    this.population = reply.population;
    this.bounds = reply.bounds;
    this.rule = reply.rule;
    this.grid = reply.grid;
    this.rle = reply.rle;
    this.overview = reply.overview;
    this.#runs = runs;
  }

  /** Rows of live cells as [x, y, length]; in an overview, of blocks. */
  get runs() {
    return (this.#runs ??= decode(this.rle ?? this.overview.rle));
  }

  /** The pattern in a form that the service reads. */
  get text() {
    if (this.overview) throw new Error(texts.tooBig);
    return this.rle ?? ["#Life 1.06", `#R ${this.rule}`, ...this.#keys()].join("\n");
  }

  has(x, y) {
    return this.runs.some(([left, top, length]) => top === y && left <= x && x < left + length);
  }

  allows(x, y) {
    if (!this.grid) return true;
    const { x: left, y: top, width, height } = this.grid;
    return left <= x && x < left + width && top <= y && y < top + height;
  }

  edited({ cells, live }) {
    const keys = new Set(this.#keys());
    for (const [x, y] of cells) keys[live ? "add" : "delete"](`${x} ${y}`);
    return this.drawn([...keys].map((key) => key.split(" ").map(Number)));
  }

  /** Generation 0 of these cells, under the same rule. */
  drawn(cells) {
    const { rule, grid } = this;
    const facts = { generation: 0, population: cells.length, bounds: boundsOf(cells), rule, grid };
    return new Frame(facts, 0, cells.map(([x, y]) => [x, y, 1]));
  }

  *#keys() {
    for (const [x, y, length] of this.runs) {
      for (let i = 0; i < length; i++) yield `${x + i} ${y}`;
    }
  }
}

/** Unpacks the service's own RLE, which always states its position. */
function decode(rle) {
  const [left, top] = rle.match(/Pos=(-?\d+),(-?\d+)/).slice(1).map(Number);
  const runs = [];
  let [x, y, count] = [left, top, 0];
  for (const char of rle.replace(/^[#x].*\n|\n/gm, "")) {
    if (char >= "0" && char <= "9") {
      count = count * 10 + Number(char);
      continue;
    }
    count ||= 1;
    if (char === "o") runs.push([x, y, count]);
    if (char === "$") [x, y] = [left, y + count];
    else x += count;
    count = 0;
  }
  return runs;
}

function boundsOf(cells) {
  if (!cells.length) return null;
  const extreme = (pick, axis) => cells.reduce((best, cell) => pick(best, cell[axis]), cells[0][axis]);
  const [x, y] = [extreme(Math.min, 0), extreme(Math.min, 1)];
  return { x, y, width: extreme(Math.max, 0) - x + 1, height: extreme(Math.max, 1) - y + 1 };
}
