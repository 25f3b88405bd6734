// Import and export.

import { saveFile } from "../core/downloads.js";
import { call } from "./api.js";
import { attempt, byId, onOpen, onSubmit } from "./dom.js";

export function connectImport(load) {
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

export function connectExport(player, onceOpen) {
  const [form, download, copy] = [byId("export-form"), byId("download"), byId("copy")];
  const offer = ({ filename = "", text = "" }) => {
    download.onclick = () => saveFile(new File([text], filename, { type: "application/octet-stream" }));
    form.elements.text.value = copy.dataset.copy = text;
    download.hidden = copy.hidden = !text;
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
  const refresh = () => attempt(() => onceOpen(write), form);
  onOpen("export-dialog", refresh);
  form.addEventListener("change", refresh);
}
