// Notes that an entry was read.
import { entrySubject } from "./guide.js";
import { page } from "./page.js";

/** @param {import("./guide.js").Guide} guide */
export function setUpEntry(guide) {
  const { entry = "", category = "" } = page;
  if (guide.canOpen(entrySubject(entry))) guide.store.note({ last: { category, entry } });
  guide.watch(() => {
    if (!guide.isNew(entrySubject(entry)) || guide.record.seen.includes(entry)) return;
    guide.store.note({ seen: [...guide.record.seen, entry] });
    guide.update();
  });
}
