// Reads a team's save of FTB Quests, as generator/internal/format/ftbquests/save.go does.

export const help = "save_help_ftbquests";

const ID_LENGTH = 16;
// A comment line, a string, a bracket or a bare word. What lies between is only separators.
const TOKEN = /^[ \t]*(?:#|\/\/).*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[{}[\]]|[^\s{}[\]:=,;"']+/gm;

/** @param {string} token */
const unquoted = (token) => (/^["']/.test(token) ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token);

/**
 * Reads the outermost two levels of SNBT or JSON5, which are all that a save needs.
 * @param {string} text
 * @returns {Map<string, string[]> | undefined} each field's value, or its keys and values in turn
 */
function fieldsOf(text) {
  /** @type {Map<string, string[]>} */
  const fields = new Map();
  /** @type {string[] | undefined} */
  let value;
  let depth = 0;
  for (const [token] of text.replace(/^\uFEFF/, "").matchAll(TOKEN)) {
    if (/^\s*(#|\/\/)/.test(token)) continue;
    if (token === "{" || token === "[") {
      depth++;
    } else if (depth === 0) {
      return undefined;
    } else if (token === "}" || token === "]") {
      if (--depth === 0) return fields;
      if (depth === 1) value = undefined;
    } else if (!value) {
      value = [];
      fields.set(unquoted(token), value);
    } else {
      value.push(unquoted(token));
      if (depth === 1) value = undefined;
    }
  }
  return undefined;
}

/**
 * @param {string[] | undefined} pairs
 * @param {number} above
 */
const keysAbove = (pairs = [], above = -Infinity) =>
  pairs.filter((_, i) => i % 2 === 0 && Number.parseFloat(pairs[i + 1]) > above);

/** @param {Map<string, string[]>} fields */
function progressOf(fields) {
  // A repeatable quest is no longer "completed" once its rewards are claimed.
  const done = [...keysAbove(fields.get("completed")), ...keysAbove(fields.get("completion_count"), 0)];
  const started = [...keysAbove(fields.get("started")), ...keysAbove(fields.get("task_progress"), 0)];
  const isDecimal = [...done, ...started].some((key) => key.length !== ID_LENGTH);
  /** @param {string[]} keys */
  const ids = (keys) =>
    keys
      .filter((key) => (isDecimal ? /^\d{1,20}$/ : /^[\da-f]+$/i).test(key))
      .map((key) => (isDecimal ? BigInt(key).toString(16) : key).toUpperCase().padStart(ID_LENGTH, "0"));
  const ticks = new Set(ids(done));
  const begun = [...new Set(ids(started))].filter((id) => !ticks.has(id));
  return {
    items: [],
    ticks: [...ticks],
    facts: [...[...ticks].map((id) => `done:${id}`), ...begun.map((id) => `started:${id}`)],
  };
}

/**
 * Returns one save for each file that is a team's.
 * @param {{name: string, text: string}[]} files
 */
export function readSave(files) {
  return files.flatMap((file) => {
    const fields = fieldsOf(file.text);
    if (!fields?.has("completed")) return [];
    // The mod adds a # and the start of its id to a team's name.
    const name = fields.get("name")?.[0]?.replace(/#[\da-f]{8}$/, "");
    return [{ id: fields.get("uuid")?.[0] ?? file.name, name, save: progressOf(fields) }];
  });
}
