// From disk, a page cannot fetch another. It can open it in a frame, which then hands its markup over.

export const lenderName = "packbook:lender";

export function isLender() {
  return window.name === lenderName && location.protocol === "file:";
}

/** Answers before any figure's script has changed the page. */
export function lendPage() {
  document.addEventListener("readystatechange", () => parent.postMessage(document.body.innerHTML, "*"), { once: true });
}
