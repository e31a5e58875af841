// "How do I get here?": all that must be done before an entry.
import { fill, findAll, on } from "./dom.js";

/** @param {import("./guide.js").Guide} guide */
export function setUpPath(guide) {
  const [fold, body] = findAll("#path, #path > div");
  let isStarted = false;
  async function start() {
    if (isStarted || !fold.hasAttribute("open")) return;
    isStarted = true;
    fill(body, guide.say("loading"));
    try {
      const [{ showPath }] = await Promise.all([import("./companion/path.js"), guide.loadRules()]);
      showPath(guide, body);
    } catch {
      fill(body, guide.say("load_failed"));
      isStarted = false;
    }
  }
  if (!fold) return;
  on(fold, "toggle", start);
  start(); // a quick reader may have opened it already
}
