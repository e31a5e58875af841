// Notes that an entry was read.
import { entrySubject } from "./guide.js";
import { page } from "./page.js";

/** @typedef {import("./guide.js").Guide} Guide */

/** @param {Guide} guide */
export function setUpEntry(guide) {
  const { entry = "", category = "" } = page;
  if (guide.canOpen(entrySubject(entry))) guide.store.note({ last: { category, entry } });
  guide.watch(() => noteSeen(guide, entry));
}

/**
 * @param {Guide} guide
 * @param {string} entry
 */
export function noteSeen(guide, entry) {
  if (!guide.isNew(entrySubject(entry)) || guide.record.seen.includes(entry)) return;
  guide.store.note({ seen: [...guide.record.seen, entry] });
  guide.update();
}
