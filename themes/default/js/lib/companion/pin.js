import { make, makeButton } from "../dom.js";
import { page } from "../page.js";
import { keyOf } from "../rules.js";
import { announce, remark } from "./news.js";

/** @typedef {import("../guide.js").Guide} Guide */

/**
 * Makes an entry one of the reader's goals, or no longer one. It needs the rules.
 * @param {Guide} guide
 * @param {string} id
 */
export function togglePin(guide, id) {
  guide.store.refresh();
  const goals = new Set(guide.record.goals);
  const key = keyOf(guide.rules.entries[guide.indexOf(id) ?? -1] ?? { id });
  if (!goals.delete(key)) {
    goals.add(key);
    announce(
      guide,
      [remark(guide, "pinned")],
      [make("a", { class: "button", href: `${page.base}progress.html` }, guide.say("goals"))],
    );
  }
  return guide.change({ goals: [...goals] });
}

/**
 * @param {Guide} guide
 * @param {string} id
 */
export function pinControl(guide, id) {
  const button = makeButton(guide.say("pin"), () => togglePin(guide, id), { "data-action": "pin" });
  guide.watch(() => {
    const index = guide.indexOf(id);
    const isPinned = index !== undefined && Boolean(guide.record.goals?.includes(keyOf(guide.rules.entries[index])));
    button.hidden = !isPinned && (index === undefined || guide.states.standings[index].done);
    button.setAttribute("aria-pressed", String(isPinned));
  });
  return button;
}
