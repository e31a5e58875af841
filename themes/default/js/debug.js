// Takes the place of site.js under `packbook serve --debug`.
import { setUpDebug } from "./lib/debug.js";
import { start } from "./lib/start.js";

start([setUpDebug]);
