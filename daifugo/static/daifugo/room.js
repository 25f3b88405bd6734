import { closeSheetsOnBack } from "../core/sheets.js";
import { Live } from "./live.js";

new Live(document.getElementById("live"));
closeSheetsOnBack();
