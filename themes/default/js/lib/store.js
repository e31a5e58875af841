import { eventWithin, make, on } from "./dom.js";
import { amendHistory } from "./history.js";
import { page } from "./page.js";

/**
 * What is kept for a reader. docs/spoilers.md describes this format; later versions must still read it.
 * @typedef {object} ReaderRecord
 * @property {1} version
 * @property {number} changed When the progress or a choice last changed.
 * @property {number} touched When anything did.
 * @property {import("./rules.js").Save} [save] Absent until the reader does something.
 * @property {string[]} seen The entries that were opened, and so are not new.
 * @property {string[]} [goals] The keys of the entries that are pinned.
 * @property {import("./companion/undo.js").Change} [undo] The last change of progress.
 * @property {boolean} [spoilerFree]
 * @property {"light" | "dark"} [theme]
 * @property {{category: string, entry: string}} [last]
 * @property {{seen: string, before?: string}} [visit] The latest release that the reader knows of, and the one they knew before.
 */

const recordKey = `packbook:1:book:${page.book}`;
const probeKey = "packbook:probe";
const carriedPattern = /^#carried=([^&]*)&(.*)$/;

/**
 * @param {() => string | null | undefined} read May throw, as blocked storage does.
 * @returns {ReaderRecord | undefined}
 */
function parseRecord(read) {
  try {
    const record = JSON.parse(read() ?? "");
    const lists = [
      record.seen,
      record.goals ?? [],
      ...(record.save ? [record.save.items, record.save.ticks, record.save.facts ?? []] : []),
    ];
    const isSound = lists.every((list) => list.every((/** @type {unknown} */ line) => typeof line === "string"));
    return record.version === 1 && isSound ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Whether all pages see one localStorage. From disk, Firefox gives each page its own. */
function probeStorage() {
  try {
    const found = localStorage.getItem(probeKey);
    const isShared = location.protocol !== "file:" || (found !== null && found !== location.pathname);
    localStorage.setItem(probeKey, isShared ? "shared" : location.pathname);
    return isShared;
  } catch {
    return false;
  }
}

/**
 * Keeps the record in localStorage. Where each page has its own, storage.html's serves them all.
 * Where there is none, the record travels in links.
 */
export class Store {
  isShared = probeStorage();
  /** @type {ReaderRecord} */
  record = { version: 1, changed: 0, touched: 0, seen: [] };

  /** @type {Window | null | undefined} */
  #keeper;

  constructor() {
    const carried = carriedPattern.exec(location.hash);
    if (carried) {
      // On a web host with working storage, a link from elsewhere must not replace the reader's progress.
      if (!this.isShared) this.#adopt(parseRecord(() => decodeURIComponent(carried[1])));
      amendHistory(null, location.href.split("#")[0] + (carried[2] && `#${carried[2]}`));
      if (carried[2]) on(window, "load", () => location.replace(location.href));
    }
    this.refresh();
    if (!this.isShared && this.record.touched) this.#write();
    for (const type of /** @type {const} */ (["click", "auxclick", "contextmenu"])) {
      on(window, type, (event) => this.#carryWith(eventWithin(event, "a[href]")), true);
    }
  }

  /**
   * Starts to use storage.html, and waits for its record.
   * @param {() => void} onChange
   */
  connect(onChange) {
    const frame = make("iframe", { src: `${page.base}../storage.html` });
    const ask = () => frame.contentWindow?.postMessage({ key: recordKey }, "*");
    frame.onload = ask;
    document.head.append(frame);
    on(window, "pageshow", ask);
    return new Promise((resolve) => {
      setTimeout(resolve, 2000);
      on(window, "message", ({ source, data }) => {
        if (source !== frame.contentWindow) return;
        if (data) [this.#keeper, this.isShared] = [frame.contentWindow, true];
        this.#adopt(parseRecord(() => data));
        resolve(onChange());
      });
    });
  }

  /** Takes up what other pages have stored since. */
  refresh() {
    this.#adopt(parseRecord(() => localStorage.getItem(recordKey)));
    // The tab's name brings the latest progress along when the reader goes back.
    if (!this.isShared && window.name.startsWith(recordKey)) this.#adopt(parseRecord(() => window.name.slice(recordKey.length)));
  }

  /** @param {ReaderRecord | undefined} other */
  #adopt(other) {
    if (other && (other.changed - this.record.changed || other.touched - this.record.touched) > 0) this.record = other;
  }

  /**
   * Changes progress or a choice.
   * @param {Partial<ReaderRecord>} fields
   */
  change(fields) {
    this.refresh();
    this.note({ ...fields, changed: Math.max(Date.now(), this.record.changed + 1) });
  }

  /**
   * Notes what was read. That alone never makes an old record outrank one with later progress.
   * @param {Partial<ReaderRecord>} fields
   */
  note(fields) {
    this.refresh();
    this.record = { ...this.record, ...fields, touched: Math.max(Date.now(), this.record.touched + 1) };
    this.#write();
  }

  #write() {
    const written = JSON.stringify(this.record);
    this.#keeper?.postMessage({ key: recordKey, record: written }, "*");
    if (!this.isShared) window.name = recordKey + written;
    try {
      localStorage.setItem(recordKey, written);
    } catch {
      this.isShared = false;
    }
  }

  /** @param {Element | null} link */
  #carryWith(link) {
    if (!link || this.isShared) return;
    this.refresh();
    if (!this.record.touched) return;
    const [path, fragment = ""] = (link.getAttribute("href") ?? "").split(/(?=#)/);
    const isOwnPage = /\.html(\?|$)/.test(path) && !/^([a-z]+:|\/)/i.test(path);
    const target = carriedPattern.exec(fragment)?.[2] ?? fragment.slice(1);
    if (isOwnPage && new URL(path, location.href).pathname !== location.pathname) {
      link.setAttribute("href", `${path}#carried=${encodeURIComponent(JSON.stringify(this.record))}&${target}`);
    }
  }
}
