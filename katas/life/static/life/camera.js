// Which part of the plane is on the canvas. `scale` is in pixels to a cell.

const CLOSEST = 64;
const FARTHEST = 1e-14;
const CLOSEST_FIT = 20;
const FARTHEST_FOLLOW = 2.5;
const EMPTY_VIEW = { x: -7, y: -7, width: 15, height: 15 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  x = 0;
  y = 0;
  scale = CLOSEST_FIT;
  following = true;
  #goal = null;

  constructor(canvas) {
    this.canvas = canvas;
  }

  /** The plane's coordinates at a point of the canvas. */
  at(left, top) {
    return [
      this.x + (left - this.canvas.clientWidth / 2) / this.scale,
      this.y + (top - this.canvas.clientHeight / 2) / this.scale,
    ];
  }

  release() {
    this.following = false;
    this.#goal = null;
  }

  pan(across, down) {
    this.release();
    this.x -= across / this.scale;
    this.y -= down / this.scale;
  }

  /** Zooms while the given point of the canvas stays where it is. */
  zoom(factor, left = this.canvas.clientWidth / 2, top = this.canvas.clientHeight / 2) {
    this.release();
    const [x, y] = this.at(left, top);
    this.scale = Math.min(CLOSEST, Math.max(FARTHEST, this.scale * factor));
    const [movedX, movedY] = this.at(left, top);
    this.x += x - movedX;
    this.y += y - movedY;
  }

  fit(frame) {
    Object.assign(this, this.#viewOf(frame.grid ?? frame.bounds ?? EMPTY_VIEW, 0.86));
    this.following = true;
    this.#goal = null;
  }

  /** Glides after a pattern that leaves the view, until its cells would be too small to see. */
  follow({ bounds, grid }) {
    if (this.following && bounds && !grid && !this.#goal && !this.shows(bounds)) {
      const view = this.#viewOf(bounds, 0.7);
      if (view.scale < FARTHEST_FOLLOW && this.scale >= FARTHEST_FOLLOW) this.release();
      else this.#goal = { ...view, scale: Math.min(view.scale, this.scale) };
    }
    if (!this.#goal) return false;
    const share = calm.matches ? 1 : 0.12;
    for (const key of ["x", "y", "scale"]) this[key] += (this.#goal[key] - this[key]) * share;
    const { x, y, scale } = this.#goal;
    const isThere = Math.hypot(x - this.x, y - this.y) * scale < 1 && this.scale < scale * 1.005;
    if (isThere) this.#goal = null;
    return true;
  }

  shows({ x, y, width, height }) {
    const [left, top] = this.at(0, 0);
    const [right, bottom] = this.at(this.canvas.clientWidth, this.canvas.clientHeight);
    return left <= x && x + width <= right && top <= y && y + height <= bottom;
  }

  #viewOf({ x, y, width, height }, share) {
    const snug = Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height);
    return { x: x + width / 2, y: y + height / 2, scale: Math.min(CLOSEST_FIT, snug * share) };
  }
}
