// Runs in the head of every page, before anything is painted.
import { start } from "./lib/start.js";

start([]);
