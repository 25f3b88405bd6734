// Back must show a borrowed phone's owner no secret: some browsers keep a page that asks not to be.

addEventListener("pagehide", () => {
  for (const secret of document.querySelectorAll("[data-secret]")) secret.remove();
  for (const field of document.querySelectorAll("form[autocomplete=off] input:not([type=hidden])")) field.value = "";
});

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
