import { fill, findAll, make } from "../dom.js";
import { makeShape } from "../drawing/geometry.js";
import { lighter } from "../drawing/lighting.js";
import { mostTiles, TileLayer } from "../drawing/tiles.js";
import { makeTile, visibleName } from "../tile.js";
import { mostAsideLines } from "./layers.js";
import { linkLines } from "./lines.js";

const mostNamesInTip = 8;

/** A graph as tiles over lines, and what is lit in it. */
export class TreeDrawing {
  element = make("div");

  /**
   * @param {import("../guide.js").Guide} guide
   * @param {import("./graph.js").TreeGraph} graph
   * @param {import("./layout.js").TreeLayout} layout
   */
  constructor(guide, graph, layout) {
    const { nodes, links, isOverview } = graph;
    const { vertices, routes, width, height } = layout;
    this.guide = guide;
    this.graph = graph;
    this.layout = layout;
    this.nodes = nodes;
    this.plan = [nodes.length, width, height].join();
    const bounds = { x: width / 2, y: height / 2, width, height };
    this.extent = { bounds, zooms: { readable: 0.75, usual: 1, roomy: 1 }, isPartial: nodes.length > mostTiles };
    // Categories need each other in circles, so there the light goes one step.
    this.lightingOf = lighter(nodes.length, links, !isOverview);
    this.layer = new TileLayer(vertices, (index) => {
      const tile = makeTile(guide, nodes[index].card, nodes[index].note);
      tile.classList.toggle("stub", !nodes[index].topic);
      return tile;
    });
    this.layer.show([...nodes.keys()]);

    const svg = makeShape("svg", { width, height, "aria-hidden": "true" });
    this.paths = Object.fromEntries(
      ["aside", "routed", "needs", "opens"].map((kind) => [kind, svg.appendChild(makeShape("path", { class: kind }))]),
    );
    const all = [...routes.keys()];
    const aside = all.filter((index) => !routes[index]);
    const routed = all.filter((index) => routes[index]);
    this.#trace("routed", routed);
    if (aside.length <= mostAsideLines) this.#trace("aside", aside);
    fill(this.element, svg, this.layer.element);
  }

  /** One that the reader can do now, or else the beginning. */
  start() {
    const ready = this.nodes.findIndex(({ card, topic }) => topic && this.guide.stateOf(card) === "completable");
    return ready < 0 ? this.layout.start : ready;
  }

  /**
   * @param {string} kind
   * @param {number[]} links
   */
  #trace(kind, links) {
    this.paths[kind].setAttribute("d", linkLines(this.graph, this.layout, links));
  }

  /** @param {number[]} chosen */
  light(chosen) {
    const { nodes, needs, opens } = this.lightingOf(chosen);
    const lines = needs.filter((link) => this.layout.routes[link] || this.graph.links[link].to === chosen[0]);
    this.#trace("needs", lines);
    this.#trace("opens", opens);
    this.layer.light(nodes);
    this.element.classList.toggle("lit", chosen.length > 0);
  }

  /**
   * A node gets a tooltip only if it cannot be read in full: a tooltip covers the lines.
   * @param {number} index
   * @param {boolean} isSmall
   */
  tipFor(index, isSmall) {
    const { card, members = [] } = this.nodes[index];
    const [name] = findAll(".name", this.layer.tiles.get(index));
    const names =
      members.length > 1 ? members.slice(0, mostNamesInTip).map((member) => visibleName(this.guide, member.card)) : [];
    if (members.length > mostNamesInTip) names.push("…");
    return isSmall || names.length || name.scrollHeight > name.clientHeight + 2 ? [visibleName(this.guide, card), ...names] : [];
  }
}
