// Import, export and save, and the draft that lets a drawing survive a reload.

import { call } from "./api.js";
import { attempt, byId, onSubmit } from "./dom.js";

const DRAFT = `life-draft:${location.pathname}`;
const JUST_SAVED = "life-just-saved";

export function readDraft() {
  return JSON.parse(sessionStorage.getItem(DRAFT));
}

export function connectFiles(player, load) {
  const keepDraft = () => {
    if (!player.start) return;
    if (!player.undos.length) return sessionStorage.removeItem(DRAFT);
    sessionStorage.setItem(DRAFT, JSON.stringify({ text: player.start.text, name: player.name }));
  };
  addEventListener("pagehide", keepDraft);
  connectImport(load);
  connectExport(player);
  connectSave(player, () => {
    removeEventListener("pagehide", keepDraft);
    sessionStorage.removeItem(DRAFT);
  });
}

function onOpen(id, work) {
  document.querySelector(`[data-open="${id}"]`).addEventListener("click", work);
}

function connectImport(load) {
  const [form, picker] = [byId("import-form"), byId("import-file")];
  const read = async (file) => {
    await load("import/", file);
    form.reset();
    byId("import-dialog").close();
  };
  onSubmit(form, () => read(new Blob([form.elements.text.value])));
  picker.addEventListener("change", async () => {
    if (picker.files.length) await attempt(() => read(picker.files[0]), form);
    picker.value = ""; // so that the same file, once mended, can be picked again
  });

  const stage = byId("stage");
  stage.addEventListener("dragover", (event) => event.preventDefault());
  stage.addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) attempt(() => read(file));
  });
}

function connectExport(player) {
  const [form, link, copy] = [byId("export-form"), byId("download"), byId("copy")];
  const offer = ({ filename = "", text = "" }) => {
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = filename;
    form.elements.text.value = copy.dataset.copy = text;
    link.hidden = copy.hidden = !text;
  };
  let request;
  const write = async () => {
    player.pause();
    offer({});
    request?.abort();
    request = new AbortController();
    const fields = { pattern: player.frame.text, name: player.name, format: form.elements.format.value };
    offer(await call("export/", fields, { signal: request.signal }));
  };
  onOpen("export-dialog", () => attempt(write, form));
  form.addEventListener("change", () => attempt(write, form));
}

function connectSave(player, forgetDraft) {
  const form = byId("save-form");
  let saving = false;
  onOpen("save-dialog", () => {
    player.pause();
    form.elements.title.value = player.name;
    byId("save-which").hidden = player.frame === player.start;
  });
  onSubmit(form, async (button) => {
    if (saving) return;
    const fields = { name: form.elements.title.value, pattern: player[form.elements.which.value].text };
    const [route, method] = button.value ? [`patterns/${button.value}/`, "PATCH"] : ["patterns/", "POST"];
    saving = true;
    const saved = await call(route, fields, { method }).catch((error) => {
      saving = false;
      throw error;
    });
    forgetDraft();
    sessionStorage.setItem(JUST_SAVED, "yes");
    location.assign(saved.page);
  });
  // The back button can bring this page back as it was left, in the middle of saving.
  addEventListener("pageshow", ({ persisted }) => persisted && saving && location.reload());

  if (sessionStorage.getItem(JUST_SAVED)) byId("share-dialog")?.showModal();
  sessionStorage.removeItem(JUST_SAVED);
}
