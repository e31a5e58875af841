import { fill, findAll, make } from "../dom.js";
import { makeTile, visibleName } from "../tile.js";
import { layOutGraph } from "./layout.js";
import { linkLines } from "./lines.js";

/** @typedef {import("../guide.js").Guide} Guide */

/** Up to this many links that the layout left aside are always drawn. More show only when lit. */
const mostAsideLines = 8;
const mostNamesInTip = 8;

/** A graph as tiles over lines, and what is lit in it. */
export class TreeDrawing {
  element = make("div");
  #tip = make("span", { class: "tip", "aria-hidden": "true" });
  /** @type {HTMLElement[]} */
  #lit = [];

  /**
   * @param {Guide} guide
   * @param {import("./graph.js").TreeGraph} graph
   */
  constructor(guide, graph) {
    this.guide = guide;
    this.graph = graph;
    const started = performance.now();
    this.layout = layOutGraph(graph);
    performance.measure("tree layout", { start: started });

    const { vertices, routes, width, height } = this.layout;
    this.tiles = graph.nodes.map(({ card, note, topic }, index) => {
      const tile = makeTile(guide, card, note);
      const { x, y, width, height } = vertices[index];
      tile.classList.toggle("stub", !topic);
      tile.style.cssText = `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;
      return tile;
    });
    this.linksAt = graph.nodes.map(() => ({ from: /** @type {number[]} */ ([]), to: /** @type {number[]} */ ([]) }));
    graph.links.forEach(({ from, to }, index) => {
      this.linksAt[from].from.push(index);
      this.linksAt[to].to.push(index);
    });

    const svg = makeShape("svg", { width, height, "aria-hidden": "true" });
    this.paths = Object.fromEntries(
      ["aside", "routed", "needs", "opens"].map((kind) => [kind, svg.appendChild(makeShape("path", { class: kind }))]),
    );
    const all = [...routes.keys()];
    const aside = all.filter((index) => !routes[index]);
    const routed = all.filter((index) => routes[index]);
    this.#trace("routed", routed);
    if (aside.length <= mostAsideLines) this.#trace("aside", aside);
    fill(this.element, svg, make("ul", {}, this.tiles));
  }

  /**
   * @param {string} kind
   * @param {number[]} links
   */
  #trace(kind, links) {
    this.paths[kind].setAttribute("d", linkLines(this.graph, this.layout, links));
  }

  /**
   * Lights a node, all that it needs and what it opens next. Categories need each other in circles, so there it is one step.
   * @param {number} index -1 for none.
   */
  light(index) {
    const { links, isOverview } = this.graph;
    const needed = new Set(index < 0 ? [] : [index]);
    /** @type {number[]} */
    const needs = [];
    for (const node of needed) {
      for (const link of this.linksAt[node].to) {
        needs.push(link);
        if (!isOverview) needed.add(links[link].from);
      }
    }
    const opens = this.linksAt[index]?.from ?? [];
    this.#trace("needs", needs);
    this.#trace("opens", opens);

    for (const tile of this.#lit.splice(0)) delete tile.dataset.lit;
    for (const link of needs) this.#mark(links[link].from, "needs");
    for (const link of opens) this.#mark(links[link].to, "opens");
    if (index >= 0) this.#mark(index, "self");
    this.element.classList.toggle("lit", index >= 0);
  }

  /**
   * @param {number} index
   * @param {string} kind
   */
  #mark(index, kind) {
    const tile = this.tiles[index];
    tile.dataset.lit = (tile.dataset.lit ?? kind) === kind ? kind : "both";
    this.#lit.push(tile);
  }

  /**
   * Gives a node a tooltip, but only if it cannot be read in full: a tooltip covers the lines.
   * @param {number} index
   * @param {boolean} isSmall
   */
  offerTip(index, isSmall) {
    const { card, members = [] } = this.graph.nodes[index];
    const [name] = findAll(".name", this.tiles[index]);
    const names =
      members.length > 1 ? members.slice(0, mostNamesInTip).map((member) => visibleName(this.guide, member.card)) : [];
    if (members.length > mostNamesInTip) names.push("…");
    const notes = names.map((words) => make("small", {}, words));
    fill(this.#tip, visibleName(this.guide, card), notes);
    if (isSmall || notes.length || name.scrollHeight > name.clientHeight + 2) this.tiles[index].append(this.#tip);
    else this.#tip.remove();
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function makeShape(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}
