/** @param {unknown} _guide */
export function setUpItemIndex(_guide) {}
