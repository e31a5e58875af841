// Progress as a file: one item a line. A line that starts with "@" is a tick, and one with "+" a fact.
import { parseObtained } from "./items.js";

/**
 * Reads a file as Notepad may have saved it.
 * @param {Uint8Array} bytes
 */
function decodeSave(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {Uint8Array} bytes
 * @returns {import("./rules.js").Save & {facts: string[], unreadable: string[]}}
 */
export function parseSave(bytes) {
  /** @type {ReturnType<typeof parseSave>} */
  const save = { items: [], ticks: [], facts: [], unreadable: [] };
  for (const written of decodeSave(bytes).split(/[\r\n]+/)) {
    const line = written.trim();
    if (line.startsWith("@")) save.ticks.push(line.slice(1));
    else if (line.startsWith("+")) save.facts.push(line.slice(1));
    else if (line) (parseObtained(line) ? save.items : save.unreadable).push(line);
  }
  return save;
}

/** @param {import("./rules.js").Save} save */
export function formatSave({ items, ticks, facts = [] }) {
  return [...items, ...ticks.map((id) => `@${id}`), ...facts.map((fact) => `+${fact}`)].map((line) => `${line}\n`).join("");
}
