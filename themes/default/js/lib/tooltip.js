// Shows the .tip of whatever is pointed at, focused or tapped, where it fits on the screen.

import { eventWithin, fill, findAll, make, on } from "./dom.js";
import { html } from "./page.js";

const tipOwner = ":has(> .tip)";
const tooltipMargin = 6;

/** @param {import("./guide.js").Guide} guide */
export function setUpTooltips(guide) {
  // A browser shows a title to no finger and no keyboard.
  for (const words of findAll(".hover[title]")) {
    words.append(make("span", { class: "tip", hidden: true }, words.title));
    words.setAttribute("aria-description", words.title);
    words.removeAttribute("title");
  }
  const tooltip = make("div", { class: "tooltip", "aria-hidden": "true", hidden: true });
  /** @type {HTMLElement | null} */
  let owner = null;
  /** @type {HTMLElement | null} */
  let tapped = null;
  let isTouch = false;

  /**
   * @param {HTMLElement | null} next
   * @param {string} [hint]
   */
  function show(next, hint) {
    owner = next;
    tooltip.hidden = !next;
    if (!next) {
      tapped = null;
      return;
    }
    const tip = next.querySelector(":scope > .tip");
    fill(tooltip, [...(tip?.cloneNode(true).childNodes ?? [])], hint && make("small", {}, hint));
    (next.closest("dialog") ?? document.body).append(tooltip);
    follow();
  }

  function follow() {
    if (!owner) return;
    const anchor = owner.getBoundingClientRect();
    const bar = owner.closest("dialog") ? undefined : document.querySelector(".bar");
    const ceiling = Math.max(0, bar?.getBoundingClientRect().bottom ?? 0);
    const isInSight = anchor.bottom > ceiling && anchor.top < innerHeight && anchor.right > 0 && anchor.left < innerWidth;
    if (isInSight) placeTooltip(tooltip, anchor, ceiling + tooltipMargin);
    // Focus comes first and the scroll to it second, so only a tap is forgotten.
    tooltip.style.visibility = isInSight ? "" : "hidden";
    if (!isInSight && tapped) show(null);
  }

  on(window, "pointerover", (event) => {
    if (event.pointerType !== "touch" && !eventWithin(event, ".tooltip")) show(eventWithin(event, tipOwner));
  });
  on(window, "pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });
  on(window, "keydown", (event) => {
    isTouch = false;
    if (event.key === "Escape") show(null);
  });
  on(window, "focusin", (event) => isTouch || show(eventWithin(event, tipOwner)));
  on(window, "focusout", () => isTouch || show(null));
  on(window, "scroll", follow, true);
  on(window, "pagehide", () => show(null));
  // A finger cannot hover, so the first tap on an item shows its tooltip, and the second follows its link.
  on(window, "click", (event) => {
    const slot = eventWithin(event, `:is(.slot, .hover)${tipOwner}`);
    if (!isTouch || (slot && slot === tapped)) return;
    show(slot, slot?.hasAttribute("href") ? guide.say("tap_again") : undefined);
    tapped = slot;
    if (slot) event.preventDefault();
  });
  guide.watch(() => show(null));
}

/**
 * Above the anchor if there is room, else below it.
 * @param {HTMLElement} tooltip
 * @param {DOMRect} anchor
 * @param {number} ceiling The highest that it may reach.
 */
function placeTooltip(tooltip, anchor, ceiling) {
  const { width, height } = tooltip.getBoundingClientRect();
  const { clientWidth, clientHeight } = html;
  const above = anchor.top - height - 2;
  const top = above >= ceiling ? above : anchor.bottom + 2;
  tooltip.style.left = `${Math.max(tooltipMargin, Math.min(anchor.left, clientWidth - width - tooltipMargin))}px`;
  tooltip.style.top = `${Math.max(ceiling, Math.min(top, clientHeight - height - tooltipMargin))}px`;
}
