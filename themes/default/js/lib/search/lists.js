// What search, paths and the item index share: lists that are built only as far as they are read, and fields that can be linked to.
import { findAll, make, makeButton, on } from "../dom.js";

/** In milliseconds. Safari refuses to change the address as often as one can type. */
const addressDelay = 400;

/**
 * Fills a list with its first rows. Returns it with a button for more, which doubles their number.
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
    stops()[before]?.focus();
  }
  function grow() {
    for (const end = Math.min(values.length, 2 * shown || first); shown < end; shown++)
      list.append(makeRow(values[shown], shown));
    more.textContent = guide.say("show_more", { count: values.length - shown });
    more.hidden = shown === values.length;
  }
  grow();
  return [list, more];
}

/**
 * A <details> whose content is made when it is first opened.
 * @param {string} kind Its class.
 * @param {import("../dom.js").Child[]} summary
 * @param {() => Node[]} makeContent
 */
export function lazyFold(kind, summary, makeContent, isOpen = false) {
  const fold = make("details", { class: kind, open: isOpen }, make("summary", {}, summary));
  const build = () => fold.append(make("div", {}, makeContent()));
  if (isOpen) build();
  else on(fold, "toggle", build, { once: true });
  return fold;
}

/**
 * Fills a field from the page's address and keeps it there, so that it can be linked to.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
export function keepInAddress(field) {
  field.value = new URLSearchParams(location.search).get(field.name) ?? field.value;
  function write() {
    const address = new URL(location.href);
    if (field.value) address.searchParams.set(field.name, field.value);
    else address.searchParams.delete(field.name);
    history.replaceState(null, "", address);
  }
  let timer = 0;
  on(field, "change", write);
  on(field, "input", () => {
    clearTimeout(timer);
    timer = setTimeout(write, addressDelay);
  });
}
