const languageKey = "packbook:1:language";

/** The language that the reader last switched to, or "". */
export function chosenLanguage() {
  try {
    return localStorage.getItem(languageKey) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} tag */
export function chooseLanguage(tag) {
  try {
    localStorage.setItem(languageKey, tag);
  } catch {
    // The browser's own languages decide then.
  }
}
