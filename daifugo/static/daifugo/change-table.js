import "./draft.js";
import "./seat-order.js";
import { suggestRounds } from "./rounds.js";

suggestRounds(document.getElementById("change-table"), "rounds");
