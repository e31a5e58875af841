// Loads scripts and styles by adding elements, which is the only way that also works from disk.
import { expectFile } from "./failure.js";

const ownAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/**
 * @param {HTMLElement} element
 * @returns {Promise<boolean>} Whether its file arrived.
 */
function attach(element) {
  return new Promise((resolve) => {
    element.onload = () => resolve(true);
    element.onerror = () => {
      element.remove();
      resolve(false);
    };
    document.head.append(element);
  });
}

/**
 * Runs a script that leaves a value on its own element.
 * @param {string} address
 * @returns {Promise<any>} undefined if it cannot be loaded.
 */
export function loadValue(address) {
  /** @type {HTMLScriptElement & {data?: unknown}} */
  const script = Object.assign(document.createElement("script"), { src: address });
  const arrival = attach(script).then(() => {
    script.remove();
    return script.data;
  });
  return expectFile(address, arrival);
}

/**
 * Makes what the bundler puts in the place of import(). See generator/internal/site/theme/script.
 * @param {Record<string, string[]>} files For each part, its script and then its sheets.
 */
export function partLoader(files) {
  /** @type {Map<string, Promise<unknown>>} */
  const requests = new Map();
  /** @param {string} file */
  async function request(file) {
    const href = new URL(file, ownAddress).href;
    const loaded = await (file.endsWith(".js")
      ? loadValue(href)
      : expectFile(href, attach(Object.assign(document.createElement("link"), { rel: "stylesheet", href }))));
    if (loaded) return loaded;
    requests.delete(file); // a phone may be back online next time
    throw new Error(`${file} did not load`);
  }
  /** @param {string} file */
  function once(file) {
    if (!requests.has(file)) requests.set(file, request(file));
    return requests.get(file);
  }
  return async (/** @type {string} */ part) => (await Promise.all(files[part].map(once)))[0];
}
