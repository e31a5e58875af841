// The end of a drawing's address names the entries to light: "#wood.log,wood.plank".

/** @param {{id: string}[]} cards */
export function fragmentFor(cards) {
  return `#${cards.map(({ id }) => encodeURIComponent(id)).join()}`;
}

export function idsInAddress() {
  try {
    return location.hash.slice(1).split(",").map(decodeURIComponent);
  } catch {
    return [];
  }
}
