import { fill, findAll, make, setAttribute } from "../dom.js";
import { makeTile, visibleName } from "../tile.js";
import { mostAsideLines } from "./layers.js";
import { layOutGraph } from "./layout.js";
import { linkLines } from "./lines.js";

/** @typedef {import("../guide.js").Guide} Guide */

const mostNamesInTip = 8;
/** A browser takes seconds over tens of thousands of tiles, so a larger graph has only those near the view. */
export const mostTiles = 1200;

/** A graph as tiles over lines, and what is lit in it. */
export class TreeDrawing {
  element = make("div");
  #tip = make("span", { class: "tip", "aria-hidden": "true" });
  #list = make("ul");
  /** By node. @type {Map<number, HTMLElement>} */
  #tiles = new Map();
  /** How each lit node relates to the one that is pointed at. @type {Map<number, string>} */
  #lit = new Map();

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

    const { routes, width, height } = this.layout;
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
    fill(this.element, svg, this.#list);
  }

  /**
   * Makes sure of the tiles nearest to a point. One that stays is not moved, or it would lose the focus.
   * @param {[number, number]} point
   */
  fillAround([x, y]) {
    const { vertices } = this.layout;
    if (this.#tiles.size === vertices.length) return;
    const distances = Float64Array.from(vertices, (vertex) => Math.hypot(vertex.x - x, vertex.y - y));
    const reach = distances.toSorted()[mostTiles] ?? Infinity;
    /** @type {HTMLElement | undefined} */
    let previous;
    distances.forEach((distance, index) => {
      let tile = this.#tiles.get(index);
      if (distance > reach) {
        tile?.remove();
        this.#tiles.delete(index);
        return;
      }
      if (!tile) {
        tile = this.#makeTile(index);
        this.#list.insertBefore(tile, previous ? previous.nextSibling : this.#list.firstChild);
      }
      previous = tile;
    });
  }

  /** @param {number} index */
  #makeTile(index) {
    const { card, note, topic } = this.graph.nodes[index];
    const { x, y, width, height } = this.layout.vertices[index];
    const tile = makeTile(this.guide, card, note);
    findAll("a", tile)[0].tabIndex = 0; // a locked entry is no link, but what it needs can be lit
    tile.classList.toggle("stub", !topic);
    tile.style.cssText = `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;
    tile.dataset.node = String(index);
    setAttribute(tile, "data-lit", this.#lit.get(index));
    this.#tiles.set(index, tile);
    return tile;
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
    const lines = needs.filter((link) => this.layout.routes[link] || links[link].to === index);
    this.#trace("needs", lines);
    this.#trace("opens", opens);

    const lit = new Map(needs.map((link) => [links[link].from, "needs"]));
    for (const link of opens) lit.set(links[link].to, lit.has(links[link].to) ? "both" : "opens");
    this.#lit = lit.set(index, "self");
    for (const [node, tile] of this.#tiles) setAttribute(tile, "data-lit", lit.get(node));
    this.element.classList.toggle("lit", index >= 0);
  }

  /**
   * Gives a node a tooltip, but only if it cannot be read in full: a tooltip covers the lines.
   * @param {number} index
   * @param {boolean} isSmall
   */
  offerTip(index, isSmall) {
    const { card, members = [] } = this.graph.nodes[index];
    const tile = this.#tiles.get(index);
    const [name] = findAll(".name", tile);
    const names =
      members.length > 1 ? members.slice(0, mostNamesInTip).map((member) => visibleName(this.guide, member.card)) : [];
    if (members.length > mostNamesInTip) names.push("…");
    const notes = names.map((words) => make("small", {}, words));
    fill(this.#tip, visibleName(this.guide, card), notes);
    if (isSmall || notes.length || name.scrollHeight > name.clientHeight + 2) tile?.append(this.#tip);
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
