// Works out what a reader may have meant, from the names that the book has.
import { findNearly, lettersOf, matchQuality, mayHaveTypo, nearlyAt, simplify } from "./match.js";

/** @typedef {import("./match.js").Query} Query */
/** @typedef {{simple: string, letters: string}} Name A title or an item's name. Its letters lack spaces and punctuation. */
/** @typedef {Query & {isMended: boolean}} Spelling It is mended if a letter differs from what was typed. */

const mostSpellings = 3;

/**
 * @param {string} written
 * @returns {Name}
 */
export function nameOf(written) {
  const simple = simplify(written).trim().replace(/\s+/g, " ");
  return { simple, letters: lettersOf(simple) };
}

/**
 * The query as it was typed, and then as names spell it: "enderpearl" as "ender pearl", "hoppers" as "hopper",
 * "blsat furnace" as "blast furnace". Look for each in turn.
 * @param {Query} query
 * @param {Name[]} names Only those that the reader may know.
 * @returns {Spelling[]}
 */
export function spellingsOf(query, names) {
  const letters = lettersOf(query.phrase);
  const alike = letters ? names.filter((name) => Math.abs(name.letters.length - letters.length) <= 2) : [];
  const same = alike.filter((name) => name.letters === letters);
  const isNear = (/** @type {Name} */ name) =>
    isPluralOf(letters, name.letters) || (mayHaveTypo(letters, 5) && nearlyAt(name.letters, 0, letters) === name.letters);
  const isMended = !same.length;
  const whole = commonest((isMended ? alike.filter(isNear) : same).map(({ simple }) => simple));
  const spellings = [
    { ...query, isMended: false },
    ...whole.map((phrase) => ({ phrase, terms: [phrase], isMended })),
    ...(isMended ? mendTerms(query.terms, names) : []).map((phrase) => ({ phrase, terms: phrase.split(" "), isMended })),
  ];
  const keys = spellings.map(({ terms }) => terms.join("\n"));
  return spellings.filter((_, i) => keys.indexOf(keys[i]) === i);
}

/**
 * @param {string} plural
 * @param {string} singular
 */
function isPluralOf(plural, singular) {
  return singular.length > 2 && [`${singular}s`, `${singular}es`, `${singular.slice(0, -1)}ies`].includes(plural);
}

/**
 * The likeliest phrases that the terms make once their typos are mended.
 * @param {string[]} terms
 * @param {Name[]} names
 */
function mendTerms(terms, names) {
  // A word that some name has is taken to be spelt as meant.
  const isDoubted = terms.map(
    (term) =>
      term === lettersOf(term) &&
      mayHaveTypo(term, terms.length > 1 ? 3 : 4) &&
      !names.some(({ simple }) => matchQuality(simple, term)),
  );
  if (!isDoubted.includes(true)) return [];
  const found = terms.map((term, i) =>
    names.map(({ simple }) => (isDoubted[i] ? findNearly(simple, term) : matchQuality(simple, term) ? term : undefined)),
  );
  const inOneName = names.map((_, at) => (found.every((spelt) => spelt[at]) ? found.map((spelt) => spelt[at]).join(" ") : ""));
  return inOneName.some(Boolean) ? commonest(inOneName) : [terms.map((term, i) => commonest(found[i])[0] ?? term).join(" ")];
}

/** @param {(string | undefined)[]} phrases */
function commonest(phrases) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const phrase of phrases) if (phrase) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, mostSpellings)
    .map(([phrase]) => phrase);
}
