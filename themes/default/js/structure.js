// Turns a structure's listed layers into a board with a slider, and counts materials for more slices.
// It does without lib/dom.js, which would make it a fifth larger.
import { amendHistory } from "./lib/history.js";

/** In pixels. A smaller cell has room only for its mark. */
const picturedCell = 32;
const widestBoard = 640;
const stackSize = 64;

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const parts = (selector, within) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {string} tag
 * @param {object} properties
 */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * The page always has what is asked for here.
 * @param {string} selector
 * @param {ParentNode} within
 */
const part = (selector, within) => parts(selector, within)[0];

/**
 * Gives an input the value that it had when the reader left the page, and keeps the next one for Back.
 * Browsers do so themselves only for what was typed or dragged.
 * @param {HTMLInputElement} input
 */
function keepValue(input) {
  const name = `structure ${parts(".structure input", document).indexOf(input)}`;
  input.value = history.state?.[name] ?? input.value;
  input.addEventListener("change", () => amendHistory({ ...history.state, [name]: input.value }));
}

/**
 * Marks the sides on which more of a wide plan lies out of sight.
 * @param {HTMLElement} plan
 */
function markOverflow(plan) {
  const frame = part(".board", plan);
  frame.onscroll = () => {
    plan.classList.toggle("more-west", frame.scrollLeft > 1);
    plan.classList.toggle("more-east", frame.scrollWidth - frame.clientWidth - frame.scrollLeft > 1);
  };
  new ResizeObserver(() => frame.dispatchEvent(new Event("scroll"))).observe(frame);
}

/**
 * @param {HTMLElement} plan
 * @param {string[]} layers each as rows of marks
 */
function setUpPlan(plan, layers) {
  const slider = part("input", plan);
  const board = part(".board > div", plan);
  const readout = part("output", plan);
  const hint = readout.textContent;
  const names = parts(".layers b", plan);
  const key = new Map(parts(".key li", plan).map((row) => [part("i", row).textContent, row]));
  const cursor = create("i", { className: "cursor" });
  /** @param {number} y */
  const rowsOf = (y) => layers[y]?.split("\n").map((row) => row.trim().split(/ +/)) ?? [];
  let rows = rowsOf(0);
  const width = rows[0].length;
  const hasIcons = Math.min(innerWidth, widestBoard) / Math.max(width, rows.length) >= picturedCell;
  /** @type {number[] | undefined} */
  let pointed;

  /**
   * @param {string} mark
   * @param {number} x
   * @param {number} z
   * @param {boolean} [isBelow]
   */
  function addCell(mark, x, z, isBelow) {
    const row = /** @type {HTMLElement} */ (key.get(mark));
    const look = row.dataset.look ?? "";
    if (mark === "." || (isBelow && look === "empty")) return;
    const icon = hasIcons && part("img", row);
    const style = `--x:${x};--z:${z};${part("i", row).style.cssText}`;
    const className = `${isBelow ? "below" : look}${icon ? " pictured" : ""}`;
    const cell = create("i", { className, style });
    cell.append(isBelow ? "" : mark, icon ? icon.cloneNode() : "");
    board.append(cell);
  }

  function showLayer() {
    const y = slider.valueAsNumber - 1;
    const below = rowsOf(y - 1);
    /** @type {Record<string, number>} */
    const counts = {};
    rows = rowsOf(y);
    board.replaceChildren();
    rows.forEach((row, z) => {
      row.forEach((mark, x) => {
        if (y && key.get(mark)?.dataset.look === "empty") addCell(below[z][x], x, z, true);
        addCell(mark, x, z);
        counts[mark] = (counts[mark] ?? 0) + 1;
      });
    });
    for (const [mark, row] of key) {
      row.classList.toggle("absent", !counts[mark]);
      part("b", row).textContent = `${counts[mark]}`;
    }
    part(".slider span", plan).textContent = names[y].textContent;
    if (pointed) point(pointed[0], pointed[1]);
    else readout.textContent = hint;
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  function point(x, z) {
    const row = key.get(rows[z]?.[x]);
    if (!row) return;
    pointed = [x, z];
    cursor.style.cssText = `--x:${x};--z:${z}`;
    if (!cursor.parentNode) board.append(cursor);
    const place = readout.dataset.place?.replace("{x}", `${x + 1}`).replace("{z}", `${z + 1}`);
    readout.replaceChildren(part(".words", row).textContent, create("small", { textContent: place }));
  }

  board.onpointermove = board.onpointerdown = ({ clientX, clientY }) => {
    const box = board.getBoundingClientRect();
    const cell = box.width / width;
    point(Math.floor((clientX - box.left) / cell), Math.floor((clientY - box.top) / cell));
  };
  part(".board", plan).onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    if (pointed) point(pointed[0] + step[0], pointed[1] + step[1]);
    else point(0, 0);
    cursor.scrollIntoView({ block: "nearest" });
  };
  for (const button of parts("[data-step]", plan)) {
    button.onclick = () => {
      slider.stepUp(Number(button.dataset.step));
      slider.dispatchEvent(new Event("change"));
    };
  }
  slider.oninput = slider.onchange = showLayer;
  keepValue(slider);
  markOverflow(plan);
  showLayer();
}

/** @param {HTMLElement} structure */
function setUpSlices(structure) {
  const inputs = parts("[type=number]", structure);
  for (const input of inputs) {
    input.oninput = input.onchange = ({ type }) => {
      // "1" may be on its way to "12", so a number is put right only when it is done.
      if (type === "change") input.valueAsNumber = Math.max(+input.min, Math.min(+input.max, input.valueAsNumber | 0));
      if (!inputs.every((each) => each.value && each.validity.valid)) return;
      for (const total of parts("[data-adds]", structure)) {
        const adds = total.dataset.adds?.split(" ") ?? [];
        let count = Number(total.dataset.count);
        inputs.forEach((each, i) => {
          count += (each.valueAsNumber - Number(each.defaultValue)) * Number(adds[i]);
        });
        const rest = count % stackSize;
        const stacks = `${(count - rest) / stackSize}×${stackSize}${rest ? ` + ${rest}` : ""}`;
        total.replaceChildren(`${count}`, count > stackSize ? create("small", { textContent: stacks }) : "");
      }
    };
    keepValue(input);
  }
  if (inputs.some((input) => input.value !== input.defaultValue)) inputs[0].dispatchEvent(new Event("input"));
}

for (const structure of parts(".structure", document)) {
  setUpSlices(structure);
  for (const plan of parts(".plan", structure)) {
    const src = plan.dataset.source;
    if (src) {
      // A long plan is a script of its own, which leaves its layers on its element.
      const script = /** @type {HTMLElement & { layers: string[] }} */ (create("script", { src }));
      script.onload = () => setUpPlan(plan, script.layers);
      plan.append(script);
    } else {
      setUpPlan(
        plan,
        parts("pre", plan).map((layer) => layer.textContent),
      );
    }
  }
}
