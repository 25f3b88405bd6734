// The result as a picture to share. It is drawn from the result's dialog, which holds no hand.

const WIDTH = 540;
const MARGIN = 28;
const ROW = 64;
const SCALE = 2;
const GOLD = "#f4bd3c";
const PAPER = "#fffdf8";
const INK = "#1c2621";

const textOf = (element) => element.textContent.trim().replace(/\s+/g, " ");

class Picture {
  y = MARGIN;

  constructor(canvas) {
    this.pen = canvas.getContext("2d");
    this.pen.scale(SCALE, SCALE);
    this.pen.textBaseline = "middle";
  }

  text(words, x, y, { size, colour, align = "left", room = WIDTH - 2 * MARGIN }) {
    const font = `700 ${size}px ${getComputedStyle(document.body).fontFamily}`;
    Object.assign(this.pen, { font, fillStyle: colour, textAlign: align });
    this.pen.fillText(words, x, y, room);
  }

  box(colour, ...shape) {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.roundRect(...shape);
    this.pen.fill();
  }

  line(words, size, colour) {
    this.text(words, WIDTH / 2, this.y + size * 0.8, { size, colour, align: "center" });
    this.y += size * 1.6;
  }

  face(avatar, x, y, size) {
    const { backgroundColor, color } = getComputedStyle(avatar);
    this.box(backgroundColor, x - size / 2, y - size / 2, size, size, size / 2);
    this.text(textOf(avatar), x, y + 1, { size: size / 2, colour: color, align: "center" });
  }

  podium(steps) {
    const width = Math.min(150, (WIDTH - 2 * MARGIN) / steps.length);
    const inOrder = steps.sort((a, b) => a.offsetLeft - b.offsetLeft);
    const floor = this.y + 200;
    inOrder.forEach((step, at) => {
      const x = WIDTH / 2 + (at - (steps.length - 1) / 2) * width;
      const [place, points] = [...step.querySelectorAll(".step > *")].map(textOf);
      const top = floor - Math.max(56, 112 - 16 * place);
      const centred = { align: "center", room: width - 14 };
      this.face(step.querySelector(".avatar"), x, top - 66, 60);
      this.text(textOf(step.querySelector("bdi")), x, top - 18, { size: 20, colour: PAPER, ...centred });
      this.box(place === "1" ? GOLD : PAPER, x - width / 2 + 4, top, width - 8, floor - top, 10);
      this.text(place, x, top + 19, { size: 24, colour: INK, ...centred });
      this.text(points, x, top + 42, { size: 17, colour: INK, ...centred });
    });
    this.y = floor + 16;
  }

  place(row) {
    const [middle, title] = [this.y + ROW / 2 - 4, row.querySelector(".title")];
    const { backgroundColor, color } = getComputedStyle(title);
    const read = (selector) => textOf(row.querySelector(selector));
    this.box(PAPER, MARGIN, this.y, WIDTH - 2 * MARGIN, ROW - 8, 14);
    this.text(read(".place"), 52, middle, { size: 22, colour: INK, align: "center" });
    this.face(row.querySelector(".avatar"), 94, middle, 42);
    this.text(read("bdi"), 126, middle, { size: 22, colour: INK, room: 180 });
    this.box(backgroundColor, 316, middle - 15, 126, 30, 15);
    this.text(textOf(title), 379, middle, { size: 17, colour: color, align: "center", room: 112 });
    this.text(read(".number b"), 496, middle, { size: 22, colour: INK, align: "right" });
    this.y += ROW;
  }

  // What was drawn gets felt behind it. Gives the height.
  finish() {
    const felt = this.pen.createLinearGradient(0, 0, 0, this.y);
    felt.addColorStop(0, "#19704f");
    felt.addColorStop(1, "#0a3a29");
    this.pen.globalCompositeOperation = "destination-over";
    this.box(felt, 0, 0, WIDTH, this.y + MARGIN, 0);
    return Math.floor(this.y + MARGIN);
  }
}

function draw(canvas, result) {
  const all = (selector) => [...result.querySelectorAll(selector)];
  const picture = new Picture(canvas);
  picture.line(result.querySelector("h2").dataset.pictured, 34, GOLD);
  if (all(".podium").length) picture.podium(all(".podium li"));
  for (const caption of all("[data-caption]")) picture.line(textOf(caption), 20, PAPER);
  picture.y += 10;
  for (const row of all(".places li")) picture.place(row);
  for (const highlight of all(".highlights li")) picture.line(textOf(highlight), 20, GOLD);
  picture.y += 10;
  picture.line(`大富豪 Daifugo Dojo · ${location.host}`, 15, PAPER);
  return picture.finish();
}

export function offerPictures() {
  const dialog = document.getElementById("picture");
  const [canvas, send, save] = ["canvas", "[data-send]", "[data-save]"].map((each) => dialog.querySelector(each));
  let file;

  async function show() {
    canvas.width = WIDTH * SCALE;
    // Its height is known only once it is drawn, and setting that wipes it.
    canvas.height = draw(canvas, document.getElementById("result")) * SCALE;
    draw(canvas, document.getElementById("result"));
    const blob = await new Promise((made) => canvas.toBlob(made));
    file = new File([blob], "daifugo.png", { type: blob.type });
    send.hidden = !navigator.canShare?.({ files: [file] });
    if (!dialog.open) dialog.showModal();
  }

  document.addEventListener("click", ({ target }) => target.closest("#show-picture") && show());
  send.addEventListener("click", () => navigator.share({ files: [file] }).catch(() => {}));
  save.addEventListener("click", () => {
    Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: file.name }).click();
  });
}
