/** @param {unknown} _guide */
export function setUpSearch(_guide) {}
