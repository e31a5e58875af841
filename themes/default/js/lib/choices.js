// A slot that takes any of several items shows them in turn, and lists them when it is chosen.
import "../../css/parts/choices.css";
import { eventWithin, findAll, make, on } from "./dom.js";
import { page } from "./page.js";
import { makeIcon } from "./tile.js";

/** @typedef {import("./guide.js").Guide} Guide */
/** @typedef {{id: string, name: string, icon: import("./data.js").Icon, indexed?: boolean}} Member */
/** @typedef {{members: Member[], more?: boolean}} Choice */

const choiceSlot = ".slot[data-choice]";
/** In milliseconds. */
const turnLength = 1500;

/**
 * @param {Guide} guide
 * @returns {(within: ParentNode) => void} Does the same for slots that are added later.
 */
export function setUpChoices(guide) {
  /** @type {Map<HTMLElement, Member[]>} */
  const inView = new Map();
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) track(/** @type {HTMLElement} */ (target), isIntersecting);
  });

  /**
   * @param {HTMLElement} slot
   * @param {boolean} isInView
   */
  async function track(slot, isInView) {
    inView.delete(slot);
    if (!isInView || calm.matches) return;
    inView.set(slot, []);
    const pictured = (await choiceOf(guide, slot))?.members.filter(({ icon }) => icon.file) ?? [];
    if (inView.has(slot)) inView.set(slot, pictured);
  }

  // One count for all, so that the slots of one tag always show the same item.
  let turn = 0;
  setInterval(() => {
    if (calm.matches || document.hidden || document.querySelector(`${choiceSlot}:is(:hover, :focus-visible), dialog[open]`))
      return;
    turn++;
    for (const [slot, members] of inView) if (members.length > 1) showInSlot(slot, members[turn % members.length]);
  }, turnLength);

  /** @param {Event} event */
  function open(event) {
    const slot = eventWithin(event, choiceSlot);
    if (!slot) return;
    event.preventDefault();
    event.stopPropagation(); // a tap would also show the tooltip
    list(guide, slot);
  }
  on(window, "click", open, true);
  on(window, "keydown", (event) => (event.key === "Enter" || event.key === " ") && open(event), true);

  /** @param {ParentNode} within */
  function adopt(within) {
    for (const slot of findAll(choiceSlot, within)) {
      slot.setAttribute("role", "button");
      slot.setAttribute("aria-haspopup", "dialog");
      watcher.observe(slot);
    }
  }
  adopt(document);
  return adopt;
}

/**
 * @param {Guide} guide
 * @param {HTMLElement} slot
 * @returns {Promise<Choice | undefined>}
 */
async function choiceOf(guide, { dataset: { choice = "" } }) {
  return (await guide.data(`choices-${choice[0]}.js`))?.[choice];
}

/**
 * Changes the picture once the new one has arrived, so that the slot is never blank.
 * @param {HTMLElement} slot
 * @param {Member} member
 */
function showInSlot(slot, { icon }) {
  const picture = /** @type {HTMLImageElement} */ (makeIcon(icon));
  picture.loading = "eager";
  on(picture, "load", () => slot.firstElementChild?.replaceWith(picture));
}

/**
 * @param {Guide} guide
 * @param {HTMLElement} slot
 */
async function list(guide, slot) {
  const choice = await choiceOf(guide, slot);
  if (!choice || document.querySelector("dialog.choices")) return;
  const tip = slot.querySelector(".tip")?.cloneNode(true);
  const tag = findAll(".tip > samp", slot).slice(0, -1)[0]?.textContent;
  if (tip instanceof HTMLElement) for (const detail of findAll("small, samp", tip)) detail.remove();
  const title = tag ? (tip?.textContent ?? "") : guide.say("choice_title");
  const dialog = make(
    "dialog",
    { class: "choices", "aria-label": title },
    make(
      "form",
      { method: "dialog" },
      make("h2", {}, title, tag && make("samp", {}, tag)),
      make("button", {}, guide.say("close")),
    ),
    make("ul", { tabindex: "0" }, choice.members.map(makeMember)),
    choice.more && make("p", {}, guide.say("choice_more")),
  );
  on(dialog, "click", (event) => (event.target === dialog || eventWithin(event, "a[href]")) && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Member} member */
function makeMember({ id, name, icon, indexed }) {
  const label = make("span", {}, name, make("samp", {}, id));
  const href = indexed && `${page.base}items.html?item=${encodeURIComponent(id)}`;
  return make("li", {}, make(href ? "a" : "div", { href }, make("span", { class: "slot" }, makeIcon(icon)), label));
}
