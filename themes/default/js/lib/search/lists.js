// What search, paths and the item index share: lists that are built only as far as they are read, and fields that can be linked to.
import "../../../css/parts/search.css";
import { findAll, make, makeButton, on } from "../dom.js";
import { amendHistory } from "../history.js";
import { keep, keepFold, kept } from "../kept.js";

/** In milliseconds. Safari refuses to change the address as often as one can type. */
const addressDelay = 400;

/** In characters, of the text by which a list or a fold is known again. */
const nameLength = 80;

/**
 * Fills a list with its first rows. Returns it with a button for more, which doubles their number.
 * After Back it has as many as it had.
 * @template T
 * @param {import("../guide.js").Guide} guide
 * @param {HTMLElement} list
 * @param {T[]} values
 * @param {number} first
 * @param {(value: T, index: number) => Node} makeRow
 */
export function growingList(guide, list, values, first, makeRow) {
  let shown = 0;
  const more = makeButton("", showMore, { class: "more" });
  function showMore() {
    const stops = () => findAll("a[href], summary", list);
    const before = stops().length;
    grow();
    keep(name, shown);
    stops()[before]?.focus();
  }
  function grow() {
    for (const end = Math.min(values.length, 2 * shown || first); shown < end; shown++)
      list.append(makeRow(values[shown], shown));
    more.textContent = guide.say("show_more", { count: values.length - shown });
    more.hidden = shown === values.length;
  }
  grow();
  const name = `list ${values.length} ${list.textContent?.slice(0, nameLength)}`;
  while (shown < kept(name)) grow();
  return [list, more];
}

/**
 * A <details> whose content is made when it is first opened. After Back it is as the reader left it.
 * @param {string} kind Its class.
 * @param {import("../dom.js").Child[]} summary
 * @param {() => Node[]} makeContent
 */
export function lazyFold(kind, summary, makeContent, isOpen = false) {
  const fold = make("details", { class: kind, open: isOpen }, make("summary", {}, summary));
  keepFold(fold, `${kind} ${fold.textContent?.slice(0, nameLength)}`);
  const build = () => fold.append(make("div", {}, makeContent()));
  if (fold.open) build();
  else on(fold, "toggle", build, { once: true });
  return fold;
}

/**
 * Fills a field from the page's address and keeps it there, so that it can be linked to.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
export function keepInAddress(field) {
  field.value = new URLSearchParams(location.search).get(field.name) ?? field.value;
  let timer = 0;
  function write() {
    clearTimeout(timer);
    timer = 0;
    const address = new URL(location.href);
    if (field.value) address.searchParams.set(field.name, field.value);
    else address.searchParams.delete(field.name);
    amendHistory(history.state, address);
  }
  on(field, "change", write);
  // A link may be followed before the delay is over, and a page that was left writes nothing.
  on(window, "click", () => timer && write());
  on(field, "input", () => {
    clearTimeout(timer);
    timer = setTimeout(write, addressDelay);
  });
}
