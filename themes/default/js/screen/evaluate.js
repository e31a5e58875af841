/**
 * A binding, as the build has parsed it: a number stands for a key, a string for itself, and a
 * list for an operation and its arguments.
 * @typedef {number | string | [string, ...any[]]} Binding
 */

/** @type {(value: number, min: number, max: number) => number} */
const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

/**
 * The same as in generator/internal/game/screen/expr.go.
 * @type {Record<string, (...args: any[]) => unknown>}
 */
const operations = {
  not: (value) => !value,
  and: (...values) => values.every(Boolean),
  or: (...values) => values.some(Boolean),
  clamp,
  norm: (value, min, max) => (min === max ? 0 : clamp((value - min) / (max - min), 0, 1)),
  percent: (value) => value * 100,
  round: Math.round,
  join: (...parts) => parts.join(""),
  str: String,
  double: (value) => (value % 1 ? value : value.toFixed(1)),
  fixed: (value, digits) => value.toFixed(digits),
};

/**
 * @param {Binding} binding
 * @param {unknown[]} values of the keys
 * @returns {any}
 */
export function evaluate(binding, values) {
  if (typeof binding === "number") return values[binding];
  if (typeof binding === "string") return binding;
  const [name, ...args] = binding;
  return name === "is" ? args[0] : operations[name](...args.map((arg) => evaluate(arg, values)));
}
