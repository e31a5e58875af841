/** @param {unknown} _guide */
export function setUpPath(_guide) {}
