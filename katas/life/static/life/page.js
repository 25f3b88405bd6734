// The Life page: connects the controls to the player, and shows what it holds.

import { Camera } from "./camera.js";
import { attempt, byId, fill, formatted, onSubmit, showError, texts } from "./dom.js";
import { Drafts } from "./drafts.js";
import { connectExport, connectImport } from "./files.js";
import { Hands } from "./hands.js";
import { paintBoard, paintGraph } from "./painter.js";
import { Player } from "./player.js";
import { connectSave } from "./saving.js";

const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 200, 1000, 5000]; // generations a second
const LONG_NUMBER = 1e7;

const camera = new Camera(byId("board"));
const player = new Player({ onChange: redraw, onError: (error) => showError(byId("error"), error) });
const hands = new Hands(camera, player, redraw);
const drafts = new Drafts(player, loadNow);
let redrawing = false;
let shownStart = null;
let appliedRule = null;
let arriving = null;

function redraw() {
  if (!redrawing) requestAnimationFrame(draw);
  redrawing = true;
}

function draw() {
  redrawing = false;
  byId("stage").classList.toggle("waiting", player.waiting);
  if (!player.frame) return;
  if (camera.follow(player.frame)) redraw();
  const { frame } = player;
  const trail = player.running ? player.trail : [];
  paintBoard(camera, { frame, trail, stroke: hands.stroke, cursor: hands.cursor });
  paintGraph(byId("graph"), player.history);
  showFacts(frame);
  showButtons();
}

function showFacts(frame) {
  for (const name of ["generation", "population"]) {
    byId(name).textContent = formatted(frame[name]);
    byId(name).classList.toggle("long", frame[name] >= LONG_NUMBER);
  }
  byId("title").textContent = player.name || texts.untitled;
  if (player.start !== shownStart) showNewPattern();
  byId("empty-hint").hidden = frame.population > 0;
  const hint = byId("overview-hint");
  hint.hidden = !frame.overview;
  if (frame.overview) hint.textContent = fill(hint.dataset.text, { side: frame.overview.block });
}

/** Whatever was refused, was refused for the pattern before. */
function showNewPattern() {
  shownStart = player.start;
  byId("rule").value = byId("rule-shown").textContent = player.frame.rule;
  for (const notice of document.querySelectorAll(".life-controls .notice")) showError(notice, null);
}

function showButtons() {
  const run = byId("run");
  const [label, icon] = player.running ? [run.dataset.pause, "pause"] : [run.dataset.run, "play"];
  // Touching the button's insides on every frame would cancel a click in progress.
  if (run.lastElementChild.textContent !== label) {
    run.lastElementChild.textContent = label;
    run.querySelector("use").setAttribute("href", `#icon-${icon}`);
  }
  byId("undo").disabled = !player.undos.length;
  byId("fit").ariaPressed = camera.following;
}

function setSpeed() {
  const [slider, label] = [byId("speed"), byId("speed-shown")];
  player.speed = SPEEDS[slider.value];
  slider.ariaValueText = label.textContent = fill(label.dataset.text, { speed: player.speed });
}

function fit() {
  camera.fit(player.frame);
  redraw();
}

function reveal() {
  showError(byId("error"), null);
  fit();
  byId("stage").scrollIntoView({ block: "nearest" });
}

async function loadNow(route, fields, name) {
  await player.load(route, fields, name);
  reveal();
}

/** After the page's own pattern, which is the one that edits are told from. */
function load(route, fields, name) {
  const loading = opened.then(() => loadNow(route, fields, name));
  arriving = loading.catch(() => {}); // The caller shows the error.
  return loading;
}

/** A control that is tapped while a pattern is on its way waits for it. */
async function onceOpen(work) {
  await opened;
  await arriving;
  if (player.frame) await work();
}

async function jump(generation) {
  await player.jump(generation);
  reveal();
}

async function applyRule(rule) {
  await load("evolve/", { pattern: player.frame.text, rule, generations: 0 }, player.name);
  appliedRule = player.frame.rule;
}

/** Dead edges that came with a picture were that picture's size, and are no bound for a soup. */
function soupRule() {
  const { rule } = player.frame;
  return rule === appliedRule ? rule : rule.replace(/:P.*/, "");
}

const actions = {
  run: () => (player.running ? player.pause() : player.run()),
  step: () => player.step(),
  reset() {
    player.reset();
    fit();
  },
  undo() {
    player.undo();
    if (camera.following) fit();
  },
  in: () => camera.zoom(1.5),
  out: () => camera.zoom(1 / 1.5),
  fit,
  clear() {
    player.pause();
    player.begin(player.frame.drawn([]), "");
    byId("draw").checked = true;
    reveal();
  },
  soup() {
    const [size, density] = ["soup-size", "soup-density"].map((id) => Number(byId(id).value));
    return load("soup/", { size, density, rule: soupRule() }, byId("soup").textContent);
  },
};

for (const [id, act] of Object.entries(actions)) {
  byId(id).addEventListener("click", () => attempt(() => onceOpen(act)).then(redraw));
}
for (const card of document.querySelectorAll("[data-classic]")) {
  const open = () => load("import/", new Blob([card.dataset.classic]), card.dataset.name);
  card.addEventListener("click", () => attempt(open));
}
for (const button of document.querySelectorAll("[data-leap]")) {
  const leap = () => jump(player.frame.generation + Number(button.dataset.leap));
  button.addEventListener("click", () => attempt(() => onceOpen(leap), button.form));
}
onSubmit(byId("jump-form"), () => onceOpen(() => jump(byId("jump").valueAsNumber)));
onSubmit(byId("rule-form"), () => {
  const rule = byId("rule").value; // Now, since the pattern's own is written there when it comes.
  return onceOpen(() => applyRule(rule));
});
byId("speed").addEventListener("input", setSpeed);
new ResizeObserver(() => (player.frame && camera.following ? fit() : redraw())).observe(camera.canvas);
connectImport(load);
connectExport(player, onceOpen);
connectSave(player, drafts, onceOpen);
setSpeed();

const opened = attempt(async () => {
  await player.load("import/", new Blob([texts.rle]), texts.name);
  fit();
  await drafts.open();
});
