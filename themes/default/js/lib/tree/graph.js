// What there is to draw of a category, or of the whole book.
import { fragmentFor } from "../drawing/address.js";
import { joinTopics, makeTopic, visibleTopics } from "../drawing/topics.js";
import { knowsName, visibleName } from "../tile.js";

/** @typedef {import("../guide.js").Guide} Guide */
/** @typedef {import("../data.js").Card} Card */
/** @typedef {import("../drawing/topics.js").Topic} Topic */
/** @typedef {import("../drawing/view.js").DrawnNode} TreeNode */

/** @typedef {{from: number, to: number, isAside?: boolean}} TreeLink Leads to a later node, unless it is left aside by the layout. */

/**
 * @typedef {object} TreeGraph
 * @property {TreeNode[]} nodes
 * @property {TreeLink[]} links
 * @property {boolean} [isOverview]
 */

/** @param {Topic} topic */
function homeOf({ card }) {
  return card.category ?? card.id;
}

/**
 * @param {Iterable<Topic>} topics
 * @returns {Map<string, Topic[]>}
 */
function groupByHome(topics) {
  const groups = new Map();
  for (const topic of topics) groups.get(homeOf(topic))?.push(topic) ?? groups.set(homeOf(topic), [topic]);
  return groups;
}

/**
 * One category's entries. Each has a stub for each other category that it needs or opens.
 * @param {Guide} guide
 * @param {Card[]} cards
 * @param {string} id
 * @returns {TreeGraph}
 */
export function categoryGraph(guide, cards, id) {
  const { entries, categories } = visibleTopics(guide, cards);
  const gate = categories.get(id);
  const topics = entries.filter((topic) => homeOf(topic) === id);
  if (gate?.requires.size) topics.push(gate);
  /** @type {TreeGraph} */
  const { nodes, links } = { nodes: [], links: [] };
  /** @type {Map<Topic | string, number>} */
  const indexes = new Map();
  /** @param {Topic[]} members */
  const addStub = (members) => nodes.push(stubNode(guide, members)) - 1;
  /** @param {Topic[]} members */
  const sharedStub = (members) => {
    const key = JSON.stringify(members.map(({ card }) => card.id));
    return indexes.get(key) ?? indexes.set(key, addStub(members)).get(key);
  };

  for (const topic of topics) {
    const groups = groupByHome(topic.requires);
    // Entries that need nothing else share a stub: that makes a fan, where any other sharing makes crossings.
    const sources = [...groups].flatMap(([home, members]) =>
      home === id ? members.map((member) => indexes.get(member)) : (groups.size > 1 ? addStub : sharedStub)(members),
    );
    const index = nodes.push({ card: topic.card, topic, note: topic === gate ? guide.say("tree_gate") : undefined }) - 1;
    indexes.set(topic, index);
    for (const from of sources) if (from !== undefined) links.push({ from, to: index });
    for (const [home, members] of groupByHome(topic.unlocks)) if (home !== id) links.push({ from: index, to: addStub(members) });
  }
  return { nodes, links };
}

/**
 * A stub leads to the other category's drawing, and lights there what it stands for.
 * @param {Guide} guide
 * @param {Topic[]} members Of one category.
 * @returns {TreeNode}
 */
function stubNode(guide, members) {
  const { card } = members[0];
  const home = guide.categoryCard(homeOf(members[0])) ?? card;
  if (home === card) return { card: linkedToTree(home), members };
  // An id is a spoiler too, so a masked entry's stays out of the address.
  const known = members.map((member) => member.card).filter((member) => knowsName(guide, member));
  const url = home.tree && home.tree + fragmentFor(known);
  if (members.length === 1) return { card: { ...card, url: card.url && url }, members, note: visibleName(guide, home) };
  return { card: { ...home, url: url ?? home.url }, members, note: guide.say("entry_total", { count: members.length }) };
}

/** @param {Card} card A category's. */
function linkedToTree(card) {
  return { ...card, url: card.tree ?? card.url };
}

/**
 * The categories, in the order in which a player gets to the middle of each. Where they have
 * too many links to draw, each keeps the earlier category that it needs most often.
 * @param {Guide} guide
 * @param {Card[]} cards
 * @returns {TreeGraph}
 */
export function overviewGraph(guide, cards) {
  const { entries, categories } = visibleTopics(guide, cards);
  const members = groupByHome(entries);
  const middles = middleDepths(entries, categories);
  const topics = [...categories.values()]
    .filter(({ card }) => !card.book) // a later book is one node
    .map(({ card }) => makeTopic(linkedToTree(card)))
    .sort((a, b) => (middles.get(a.card.id) ?? 0) - (middles.get(b.card.id) ?? 0));
  const indexes = new Map(topics.map(({ card }, index) => [card.id, index]));

  const links = topics.flatMap((topic, to) => {
    const { id } = topic.card;
    const needed = [categories.get(id), ...(members.get(id) ?? [])].flatMap((member) => [...(member?.requires ?? [])]);
    const strongestFirst = [...groupByHome(needed)]
      .map(([home, { length }]) => ({ from: indexes.get(home) ?? to, length }))
      .filter(({ from }) => from !== to)
      .sort((a, b) => b.length - a.length || b.from - a.from);
    const main = strongestFirst.find(({ from }) => from < to);
    for (const { from } of strongestFirst) joinTopics(topics[from], topic);
    return strongestFirst.map((link) => ({ from: link.from, to, isAside: link !== main }));
  });
  if (links.length <= 2 * topics.length) for (const link of links) link.isAside = link.from > link.to;
  return { nodes: topics.map((topic) => ({ card: topic.card, topic })), links, isOverview: true };
}

/**
 * For each category, how many steps into the book its middle entry is.
 * @param {Topic[]} entries
 * @param {Map<string, Topic>} categories
 */
function middleDepths(entries, categories) {
  /** @type {Map<Topic | undefined, number>} */
  const depths = new Map();
  /** @param {Topic | undefined} topic */
  const depthOf = (topic) => depths.get(topic) ?? 0;
  for (const entry of entries) {
    const [opener] = categories.get(homeOf(entry))?.requires ?? [];
    depths.set(entry, 1 + [...entry.requires].reduce((most, needed) => Math.max(most, depthOf(needed)), depthOf(opener)));
  }
  const groups = [...groupByHome(entries)];
  return new Map(groups.map(([id, members]) => [id, members.map(depthOf).sort((a, b) => a - b)[members.length >> 1]]));
}
