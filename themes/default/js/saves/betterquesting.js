// Reads a world's QuestProgress.json, or players' files from the folder of that name, as format/betterquesting/save.go does.

export const help = "quest_save_help";

/**
 * @param {import("../lib/companion/import.js").SaveFile[]} files
 * @returns {import("../lib/companion/import.js").Player[]}
 */
export function readSave(files) {
  /** @type {Map<string, Set<string>>} */
  const done = new Map();
  /** @type {Map<string, string>} */
  const names = new Map();
  let isSave = false;
  for (const { text } of files) {
    const root = parse(text);
    for (const player of list(root, "nameCache")) names.set(uuidOf(player), String(field(player, "name")));
    isSave ||= field(root, "questProgress") !== undefined;
    for (const record of list(root, "questProgress")) {
      const id = questID(record);
      for (const uuid of list(record, "completed").map(uuidOf)) {
        if (id && uuid) done.set(uuid, (done.get(uuid) ?? new Set()).add(id));
      }
    }
  }
  if (isSave && !done.size) done.set("", new Set());
  // One player's own file may mention the others of their party.
  const owners = [...done].filter(([uuid]) => files.some(({ name }) => name.toLowerCase() === `${uuid}.json`));
  return (owners.length ? owners : [...done]).map(([id, ticks]) => ({
    id,
    name: names.get(id),
    save: { items: [], ticks: [...ticks] },
  }));
}

/**
 * Ids have 64 bits, more than a number holds, so they are read as text.
 * @param {string} text
 * @returns {unknown}
 */
function parse(text) {
  try {
    return JSON.parse(text.replace(/("questID(?:High|Low)?(?::\d)?"\s*:\s*)(-?\d+)(?=\s*[,}])/g, '$1"$2"'));
  } catch {
    return undefined;
  }
}

/**
 * A key may end in its NBT type, as in "uuid:8".
 * @param {unknown} object
 * @param {string} name
 * @returns {unknown}
 */
function field(object, name) {
  return Object.entries(object ?? {}).find(([key]) => key === name || key.startsWith(`${name}:`))?.[1];
}

/** @type {(object: unknown, name: string) => unknown[]} */
const list = (object, name) => Object.values(field(object, name) ?? {});

/** @param {unknown} object */
const uuidOf = (object) => String(field(object, "uuid") ?? "").toLowerCase();

/** @param {unknown} record */
function questID(record) {
  const halves = [field(record, "questIDHigh") ?? "0", field(record, "questIDLow") ?? field(record, "questID")];
  if (!halves.every((half) => /^-?\d+$/.test(String(half)))) return undefined;
  const [high, low] = halves.map((half) => BigInt(String(half)));
  if (high === 0n && low >= 0n) return String(low);
  return [high, low].map((half) => BigInt.asUintN(64, half).toString(16).padStart(16, "0")).join("");
}
