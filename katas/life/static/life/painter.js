// Draws the board and the population graph.

import { colour, fill, freshContext } from "./dom.js";

const GRID_FROM = 6; // pixels to a cell
const ROUND_FROM = 5;
const TRAIL_STRENGTHS = [0.32, 0.16, 0.07];

export function paintBoard(camera, { frame, trail, stroke, cursor }) {
  const { canvas, scale } = camera;
  const [left, top] = camera.at(0, 0);
  const pen = freshContext(canvas);
  const view = { pen, left, top, scale, width: canvas.clientWidth, height: canvas.clientHeight };
  if (scale >= GRID_FROM) paintLines(view);
  if (scale >= 2 && !frame.overview) {
    trail.forEach((old, age) => paintRuns(view, old.runs, "trail", TRAIL_STRENGTHS[age]));
  }
  paintRuns(view, frame.runs, "cell", 1, frame.overview?.block);
  if (stroke) {
    const runs = stroke.cells.map(([x, y]) => [x, y, 1]);
    paintRuns(view, runs, stroke.live ? "cell" : "board", 1);
  }
  if (frame.grid) paintEdge(view, frame.grid, frame.rule.includes(":T"));
  if (cursor) outline(view, { x: cursor[0], y: cursor[1], width: 1, height: 1 }, "grid", []);
}

function paintLines({ pen, left, top, scale, width, height }) {
  pen.fillStyle = colour("grid");
  const strength = (line) => (line % 10 ? 0.05 : 0.1) * Math.min(1, scale / 12);
  for (let x = Math.ceil(left), i = 0; i <= width / scale; i++) {
    pen.globalAlpha = strength(x + i);
    pen.fillRect((x - left + i) * scale - 0.5, 0, 1, height);
  }
  for (let y = Math.ceil(top), i = 0; i <= height / scale; i++) {
    pen.globalAlpha = strength(y + i);
    pen.fillRect(0, (y - top + i) * scale - 0.5, width, 1);
  }
}

function paintRuns({ pen, left, top, scale, width, height }, runs, ink, strength, block = 1) {
  const size = scale * block;
  const gap = size >= ROUND_FROM ? Math.max(0.6, size / 12) : 0;
  pen.fillStyle = colour(ink);
  pen.globalAlpha = strength;
  for (const [column, row, length] of runs) {
    const [x, y] = [(column * block - left) * scale, (row * block - top) * scale];
    if (y < -size || y > height || x > width || x + length * size < 0) continue;
    if (!gap) {
      // However far away, a cell is never less than a visible dot.
      pen.fillRect(x, y, Math.max(1.25, length * size), Math.max(1.25, size));
      continue;
    }
    pen.beginPath();
    const end = Math.min(length, (width - x) / size);
    for (let i = Math.max(0, Math.floor(-x / size)); i < end; i++) {
      pen.roundRect(x + i * size + gap / 2, y + gap / 2, size - gap, size - gap, size / 5);
    }
    pen.fill();
  }
}

/** A torus has a dashed edge, since cells pass through it. */
function paintEdge(view, grid, wraps) {
  outline(view, grid, "trail", wraps ? [6, 5] : []);
}

function outline({ pen, left, top, scale }, { x, y, width, height }, ink, dashes) {
  Object.assign(pen, { strokeStyle: colour(ink), lineWidth: 2, globalAlpha: 1 });
  pen.setLineDash(dashes);
  pen.strokeRect((x - left) * scale, (y - top) * scale, width * scale, height * scale);
}

/** `history` holds [generation, population] pairs in order. */
export function paintGraph(canvas, history) {
  const pen = freshContext(canvas);
  const [width, height] = [canvas.clientWidth - 4, canvas.clientHeight];
  const populations = history.map(([, population]) => population);
  const [low, high] = [Math.min(...populations), Math.max(...populations)];
  const [first, last] = [history[0][0], history.at(-1)[0]];
  const level = (population) => height - 4 - (height - 8) * (population / (high || 1));
  canvas.ariaLabel = fill(canvas.dataset.label, { low, high });

  const line = new Path2D();
  line.moveTo(0, level(populations[0]));
  for (const [generation, population] of history) {
    line.lineTo(last > first ? (width * (generation - first)) / (last - first) : width, level(population));
  }
  pen.fillStyle = pen.strokeStyle = colour("cell");
  Object.assign(pen, { lineWidth: 1.5, lineJoin: "round", globalAlpha: 1 });
  pen.stroke(line);
  pen.beginPath();
  pen.arc(width, level(populations.at(-1)), 3, 0, 2 * Math.PI);
  pen.fill();
  line.lineTo(width, height);
  line.lineTo(0, height);
  pen.globalAlpha = 0.16;
  pen.fill(line);
}
