// Runs a book's rules. generator/internal/model/rule does the same in Go, and a test keeps the two equal.

/**
 * An entry's index, for its mark; a fact; or how many inputs are needed, and then those.
 * An input is a signal, written as how far it lies below the gate's own.
 * @typedef {number | string | number[]} Gate
 */

/** Ends a loop that contradicts itself. Being odd, it leaves such a loop on. */
const mostChanges = 7;

/**
 * Settles the gates for one save.
 * @param {Gate[]} gates
 * @param {(markOrFact: number | string) => boolean} isInSave
 * @returns {(signal: number) => boolean} A signal is twice a gate's index, plus one for its opposite.
 */
export function runCircuit(gates, isInSave) {
  /** Odd where that gate reads the opposite. @type {number[][]} */
  const readers = gates.map(() => []);
  const lacking = gates.map((gate, index) => {
    if (!Array.isArray(gate)) return isInSave(gate) ? 0 : 1;
    let count = gate[0];
    for (let i = 1; i < gate.length; i++) {
      const input = 2 * index - gate[i];
      count -= input & 1;
      readers[input >> 1].push(2 * index + (input & 1));
    }
    return count;
  });
  const changes = new Uint8Array(gates.length);
  const holds = (/** @type {number} */ signal) => (changes[signal >> 1] & 1) !== (signal & 1);
  /** @type {number[]} */
  const pending = [];
  for (let front = 0; front < gates.length; front++) {
    for (let index = /** @type {number | undefined} */ (front); index !== undefined; index = pending.pop()) {
      const isOn = lacking[index] <= 0;
      if (isOn === holds(2 * index) || changes[index] === mostChanges) continue;
      changes[index]++;
      for (const reader of readers[index]) {
        lacking[reader >> 1] += isOn === !(reader & 1) ? -1 : 1;
        if (reader >> 1 <= front) pending.push(reader >> 1);
      }
    }
  }
  return holds;
}
