// Brings machine screens to life. generator/internal/site/render/screen.go writes them.
import { all, respond } from "./screen/respond.js";

/**
 * @param {HTMLElement} screen
 * @param {string | undefined} index
 */
function openTab(screen, index) {
  for (const part of all(screen, "[data-tab]")) part.classList.toggle("closed", part.dataset.tab !== index);
  for (const button of all(screen, "button")) button.ariaPressed = `${button.dataset.open === index}`;
}

/**
 * Lets a pointer work a switch or slider in the picture. A keyboard has the same in the panel.
 * @param {HTMLElement} screen
 * @param {HTMLElement} widget
 */
function connect(screen, widget) {
  const [input] = all(screen, `[data-key="${widget.dataset.sets}"]`);
  if (input.type === "checkbox") return widget.addEventListener("click", () => input.click());
  widget.onpointerdown = widget.onpointermove = (event) => {
    if (event.buttons !== 1) return;
    if (event.type === "pointerdown") widget.setPointerCapture(event.pointerId);
    const { x, y, width, height } = widget.getBoundingClientRect();
    const part = widget.matches(".down") ? (event.y - y) / height : (event.x - x) / width;
    const [, , [, min], [, max]] = JSON.parse(`${widget.dataset.part}`);
    input.value = min + part * (max - min);
    respond(screen, input);
  };
}

for (const screen of all(document, ".screen")) {
  screen.oninput = ({ target }) => respond(screen, /** @type {HTMLInputElement} */ (target));
  for (const button of all(screen, "[data-open]")) button.onclick = () => openTab(screen, button.dataset.open);
  for (const widget of all(screen, "[data-sets]")) connect(screen, widget);
}
