// The real table, for a drill. Nobody else is at it, so it needs no stream: the reply to a move
// holds a fragment for that move and for each answer, and they are shown at a bot's pace.

import { Live, parse } from "../daifugo/live.js";
import { setUpTable } from "../daifugo/table/setup.js";

const PACE_MS = 650;
const MOMENT_MS = 1300;

class Staged extends Live {
  // Another tab may have played on.
  connect() {
    if (!document.hidden) this.refresh().catch(() => {});
  }

  async show(html) {
    for (const fragment of parse(html).querySelectorAll("[data-screen]")) {
      super.show(fragment.outerHTML);
      const loud = fragment.querySelector("[data-recent]").content.lastElementChild?.dataset.call;
      await new Promise((next) => setTimeout(next, loud ? MOMENT_MS : PACE_MS));
    }
  }
}

setUpTable(Staged);
