// Keys that go to a Japanese or Chinese input method reach none of the page's handlers, so the Enter
// that confirms a word never sends a half-typed name.

// Safari ends the composition before that Enter's `keydown`, and only this code gives it away.
const INPUT_METHOD = 229;

addEventListener(
  "keydown",
  (event) => {
    if (event.isComposing || event.keyCode === INPUT_METHOD) event.stopImmediatePropagation();
  },
  { capture: true },
);
