import { Live } from "./live.js";

new Live(document.getElementById("live"));
