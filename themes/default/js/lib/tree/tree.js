/** @param {unknown} _guide */
export function setUpOverview(_guide) {}
/** @param {unknown} _guide */
export function setUpTree(_guide) {}
