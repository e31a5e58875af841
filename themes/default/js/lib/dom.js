/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. Strings become text, never markup. Attributes that are false or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | undefined>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function eventWithin(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * addEventListener, under a name that the minifier can shorten.
 * @template {keyof WindowEventMap} Type
 * @param {HTMLElement | Window} target
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} handle
 * @param {AddEventListenerOptions | boolean} [options]
 */
export function on(target, type, handle, options) {
  target.addEventListener(type, /** @type {EventListener} */ (handle), options);
}

/**
 * Handles clicks on the buttons with this data-action. A theme may leave any of them out.
 * @param {string} name
 * @param {(event: MouseEvent) => void} handle
 */
export function onAction(name, handle) {
  for (const button of findAll(`[data-action="${name}"]`)) on(button, "click", handle);
}

/**
 * @param {string} label
 * @param {() => void} handle
 * @param {Record<string, string | boolean | undefined>} [attributes]
 */
export function makeButton(label, handle, attributes) {
  const button = make("button", attributes, label);
  on(button, "click", handle);
  return button;
}

/** @returns {Promise<unknown>} */
export function documentParsed() {
  return new Promise((resolve) => on(window, "DOMContentLoaded", resolve));
}
