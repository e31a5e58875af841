// Progress as a file: one item a line. A line that starts with "@" is a tick, and one with "+" a fact.
import { parseObtained } from "./items.js";

/**
 * Reads a file as Notepad may have saved it.
 * @param {Uint8Array} bytes
 */
export function decodeSave(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {string} text
 * @returns {import("./rules.js").Save & {facts: string[], unreadable: string[]}}
 */
export function parseSave(text) {
  /** @type {ReturnType<typeof parseSave>} */
  const save = { items: [], ticks: [], facts: [], unreadable: [] };
  for (const written of text.split(/[\r\n]+/)) {
    const line = written.trim();
    if (line.startsWith("@")) save.ticks.push(line.slice(1));
    else if (line.startsWith("+")) save.facts.push(line.slice(1));
    else if (line) (parseObtained(line) ? save.items : save.unreadable).push(line);
  }
  return save;
}

/**
 * Whether a file is what a program wrote, and no note that happens to name an item or two.
 * @param {ReturnType<typeof parseSave>} save
 */
export function isExport({ items, ticks, facts, unreadable }) {
  const isPlain = items.every((line) => /:[\d*][-\d,]*$/.test(line)) && ![...ticks, ...facts].some((line) => /^\s/.test(line));
  return isPlain && !unreadable.length && items.length + ticks.length + facts.length > 0;
}

/** @param {import("./rules.js").Save} save */
export function formatSave({ items, ticks, facts = [] }) {
  return [...items, ...ticks.map((id) => `@${id}`), ...facts.map((fact) => `+${fact}`)].map((line) => `${line}\n`).join("");
}
