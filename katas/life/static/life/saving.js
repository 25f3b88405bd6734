// The Save dialog: a new pattern or, on the page of one's own, its replacement or its new name.

import { spendTap } from "../core/taps.js";
import { call } from "./api.js";
import { byId, onSubmit, showError, texts } from "./dom.js";

const JUST_SAVED = "life-just-saved";
// Sent again after a lost reply, the same pattern from this page is still saved once.
const KEY = crypto.getRandomValues(new Uint32Array(4)).join("-");

const form = byId("save-form");
const { title, which, create, replace, rename } = form.elements;

export function connectSave(player, drafts, onceOpen) {
  const chosen = () => player[which.value];
  const isEdited = () => player.isEdited || chosen() !== player.start;
  const arrange = () => replace && arrangeButtons(isEdited(), chosen().population === 0);
  let saving = false;

  function open() {
    player.pause();
    showError(form.querySelector(".notice"), null);
    title.value = player.name;
    which.value = "start";
    byId("save-which").hidden = player.frame === player.start;
    arrange();
    byId("save-dialog").showModal();
  }

  // Not while a pattern is on its way: what the dialog asks depends on the board.
  byId("save").addEventListener("click", () => {
    spendTap();
    onceOpen(open);
  });
  form.addEventListener("input", arrange);
  form.addEventListener("keydown", pressPrimaryOnEnter);

  onSubmit(form, async (button) => {
    if (saving) return;
    spendTap();
    const savesBoard = button === create || (button === replace && isEdited());
    const fields = { name: title.value, ...(savesBoard && { pattern: chosen().text }) };
    saving = true;
    button.ariaBusy = true;
    try {
      const { page } = await store(button, fields);
      if (savesBoard) drafts.forget();
      sessionStorage.setItem(JUST_SAVED, "yes");
      location.assign(page);
    } catch (error) {
      saving = button.ariaBusy = false;
      throw error;
    }
  });
  // The back button can bring this page back as it was left, in the middle of saving.
  addEventListener("pageshow", ({ persisted }) => persisted && saving && location.reload());

  if (sessionStorage.getItem(JUST_SAVED)) byId("share-dialog")?.showModal();
  sessionStorage.removeItem(JUST_SAVED);
}

function store(button, fields) {
  if (button === create) return call("patterns/", { ...fields, key: KEY });
  return call(`patterns/${texts.saved}/`, fields, { method: "PATCH" });
}

/** Other cells under another name are a new pattern. Anything less is a change to this one. */
function arrangeButtons(isEdited, isEmpty) {
  const isAnother = isEdited && title.value.trim() !== texts.name;
  create.classList.toggle("primary", isAnother);
  replace.classList.toggle("primary", !isAnother);
  const question = isEmpty ? replace.dataset.ifEmpty : replace.dataset.ifEdited;
  replace.dataset.confirm = isEdited ? question : "";
  rename.hidden = !isAnother;
}

/** Left to itself, Enter presses the first button. */
function pressPrimaryOnEnter(event) {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  form.requestSubmit(form.querySelector(".primary"));
}
