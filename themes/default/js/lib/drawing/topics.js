// Who needs whom. Hidden entries are dropped here, so that nothing later can betray them.

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../data.js").Card} Card */
/** @typedef {{card: Card, requires: Set<Topic>, unlocks: Set<Topic>}} Topic A visible entry or category. */

/** The kind of link that shuts an entry, and so is no way to it. */
const excluding = "2";

/**
 * Joins rules and cards. An entry's topic comes after those that it requires; a category's requires its openers.
 * @param {Guide} guide
 * @param {Card[]} cards
 */
export function visibleTopics(guide, cards) {
  /** @param {Card[]} all */
  const topicsById = (all) =>
    new Map(all.filter((card) => guide.stateOf(card) !== "hidden").map((card) => [card.id, makeTopic(card)]));
  const [entries, categories] = [topicsById(cards), topicsById(guide.menu.categories)];
  const inOrder = guide.rules.entries.map(({ id }) => entries.get(id));
  for (const [index, { after = [], kinds = "" }] of guide.rules.entries.entries()) {
    after.forEach((needed, link) => {
      if (needed < index && kinds[link] !== excluding) joinTopics(inOrder[needed], inOrder[index]);
    });
  }
  for (const { id, openers = [] } of guide.rules.categories) {
    for (const opener of openers) joinTopics(inOrder[opener], categories.get(id));
  }
  return { entries: inOrder.filter((topic) => topic !== undefined), categories };
}

/**
 * @param {Card} card
 * @returns {Topic}
 */
export function makeTopic(card) {
  return { card, requires: new Set(), unlocks: new Set() };
}

/**
 * @param {Topic | undefined} first
 * @param {Topic | undefined} second
 */
export function joinTopics(first, second) {
  if (!first || !second) return;
  first.unlocks.add(second);
  second.requires.add(first);
}
