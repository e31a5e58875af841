export const html = document.documentElement;
const pageData = html.dataset;

/** What the build says about this page, in the attributes of <html>. */
export const page = Object.freeze({
  kind: pageData.page ?? "",
  mode: /** @type {"show" | "hide" | "omit"} */ (pageData.spoilers),
  book: pageData.book ?? "",
  /** Leads to the locale's folder. */
  base: pageData.base ?? "",
  /** The id of the category that this page belongs to, if any. */
  category: pageData.in,
  entry: pageData.id,
  debug: "debug" in pageData,
});
