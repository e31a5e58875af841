// The panel shows an entry's own page, so that a site holds each text only once.
import { make, on } from "../dom.js";
import { expectFile } from "../failure.js";
import { lenderName } from "../lend.js";

/**
 * @param {string} address
 * @returns {Promise<Element | undefined>} The page's <article>, unless it could not be loaded.
 */
export function borrowArticle(address) {
  const markup = location.protocol === "file:" ? fromFrame(address) : fromHost(address);
  const article = markup.then((text) => new DOMParser().parseFromString(text, "text/html").querySelector("main article"));
  return expectFile(
    address,
    article.then((found) => found ?? undefined),
  );
}

/** @param {string} address */
function fromHost(address) {
  return fetch(address)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
}

/**
 * @param {string} address
 * @returns {Promise<string>} Never kept if the file is missing.
 */
function fromFrame(address) {
  const frame = make("iframe", { name: lenderName, src: address });
  const listening = new AbortController();
  document.head.append(frame);
  return new Promise((resolve) => {
    /** @param {MessageEvent} event */
    function take({ source, data }) {
      if (source !== frame.contentWindow) return;
      listening.abort();
      frame.remove();
      resolve(data);
    }
    on(window, "message", take, { signal: listening.signal });
  });
}
