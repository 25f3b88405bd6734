import { Live } from "../live.js";
import { offerPictures } from "./picture.js";
import { setUpTable } from "./setup.js";

setUpTable(Live);
offerPictures();
