// Holds every stylesheet and script to the oldest Safari that the site supports.

import css from "@eslint/css";
import scripts from "./scripts.js";
import styles from "./styles.js";

// A page works as well without these, and looks only a little plainer.
const OPTIONAL_STYLES = [
  "cursor",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
  "word-break: auto-phrase",
];

// The scripts do without these where they are missing. To excuse one line only, write above it
// `// eslint-disable-next-line safari/scripts -- why`.
const OPTIONAL_APIS = [
  "navigator.vibrate",
  "the event appinstalled",
  "the event beforeinstallprompt",
  "the event beforeunload",
  "the event notificationclick",
  "the event pushsubscriptionchange",
];

const safari = { rules: { scripts, styles } };

export default [
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css, safari },
    rules: { "safari/styles": ["error", OPTIONAL_STYLES] },
  },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2023 }, // Later syntax does not parse.
    plugins: { safari },
    rules: { "safari/scripts": ["error", OPTIONAL_APIS] },
  },
];
