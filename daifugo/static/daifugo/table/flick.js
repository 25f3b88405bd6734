// Flicking a selected card towards the pile plays the selection. A swipe from any other card does nothing.

import { preference } from "../../core/preferences.js";

const SLOP_PX = 12;
const FLICK_PX = 48;

export function listenToFlicks(root, turn) {
  let drag = null;
  let dragged = false;

  const end = () => {
    drag = null;
    root.classList.remove("flicking");
    root.style.removeProperty("--flick");
  };

  root.addEventListener("pointerdown", ({ target, button, isPrimary, clientX, clientY }) => {
    const card = target.closest(".hand [aria-pressed=true]");
    end();
    dragged = false;
    if (card && isPrimary && button === 0 && turn.toAct && preference("flick")) drag = { x: clientX, y: clientY };
  });

  addEventListener("pointermove", (pointer) => {
    if (!drag || !pointer.isPrimary) return;
    const { across, up } = travel(drag, pointer);
    if (!dragged && up > Math.max(SLOP_PX, Math.abs(across))) {
      dragged = true;
      root.classList.add("flicking");
    }
    if (dragged) root.style.setProperty("--flick", `${across}px, ${-Math.max(0, up)}px`);
  });

  addEventListener("pointerup", (pointer) => {
    const flicked = drag && dragged && travel(drag, pointer).up >= FLICK_PX;
    end();
    if (flicked && turn.ready) turn.confirm();
  });

  addEventListener("pointercancel", end);

  // A mouse also clicks at the end of a drag.
  root.addEventListener("click", (click) => dragged && click.detail && click.stopPropagation(), { capture: true });
}

function travel({ x, y }, { clientX, clientY }) {
  return { across: clientX - x, up: y - clientY };
}
