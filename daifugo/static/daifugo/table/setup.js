// Wires the table together. For every new version, each part gets the server's data, and the cues of the
// moves that led to it.

import { showFailure } from "../../core/notice.js";
import { closeSheetsOnBack } from "../../core/sheets.js";
import { Alerts } from "./alerts.js";
import { Awake } from "./awake.js";
import { Clock } from "./clock.js";
import { Cover } from "./cover.js";
import { Dialogs } from "./dialogs.js";
import { Elsewhere } from "./elsewhere.js";
import { listenToFlicks } from "./flick.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keys.js";
import { Log } from "./log.js";
import { Moments } from "./moments.js";
import { Motion } from "./motion.js";
import { Pause } from "./pause.js";
import { Seating } from "./seating.js";
import { Sorter } from "./sorter.js";
import { Sounds } from "./sounds.js";
import { Stamps } from "./stamps.js";
import { Turn } from "./turn.js";

// `Source` is `Live`, or a kind of it that comes by its fragments in another way.
export function setUpTable(Source) {
  const root = document.getElementById("live");
  const live = new Source(root, update);
  const sounds = new Sounds();
  const motion = new Motion(root, () => sounds.play("deal"));
  const hand = new Hand(root, () => sounds.play("select"));
  const turn = new Turn(root, live, hand);
  const log = new Log(root);
  const dialogs = new Dialogs(root, live, showFailure);
  const moments = new Moments((look) => sounds.play(look));
  const announce = (banner) => moments.update(null, [banner]);
  const parts = [
    new Cover(root),
    dialogs,
    new Sorter(root),
    hand,
    turn,
    new Clock(root, () => root.classList.contains("covered") || dialogs.resultUnread),
    new Pause(),
    new Alerts(root),
    new Awake(),
    new Seating(root, () => dialogs.resultUnread, announce),
    motion,
    sounds,
    moments,
  ];
  if (document.getElementById("stamps")) parts.push(new Stamps(root, () => sounds.play("stamp")));
  if (document.getElementById("elsewhere")) parts.push(new Elsewhere());

  function update(fragment) {
    const data = JSON.parse(fragment.querySelector("script[type='application/json']").textContent);
    const cues = log.update(fragment.querySelector("[data-recent]").content);
    root.classList.toggle("reversed", data.reversed);
    root.classList.toggle("own-turn", data.toAct);
    for (const part of parts) part.update(data, cues);
  }

  closeSheetsOnBack();
  listenToKeys(hand, turn);
  listenToFlicks(root, turn);
  const tappedEarly = root.querySelectorAll(".hand [aria-pressed=true]"); // See early.js.
  update(root);
  for (const card of tappedEarly) hand.toggle(card);
}
