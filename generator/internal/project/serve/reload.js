// Reloads the page when the site is rebuilt, and shows the errors of a build that failed.
(() => {
  /** @typedef {{file: string, line: number, message: string, source: string, hint: string}} Problem */

  const edition = document.currentScript?.dataset.edition;
  const overlay = document.createElement("pre");
  overlay.id = "packbook-errors";
  overlay.role = "alert";
  overlay.style.cssText = `position:fixed;inset:auto 0 0;z-index:100;max-height:70vh;margin:0;padding:1.5rem;overflow:auto;
    background:#2b1113;color:#ffe3e0;border-top:6px solid #ff5555;font:15px/1.5 ui-monospace,Consolas,monospace;white-space:pre-wrap`;

  /** @param {Problem} problem */
  function describe({ file, line, message, source, hint }) {
    const place = line ? `${file}:${line}` : file;
    return [`${place}: ${message}`, source && `    ${source}`, hint && `  ${hint}`].filter(Boolean).join("\n");
  }

  /** Puts the new heading and text on screen at once. The reload that follows takes longer, and brings the rest. */
  async function showNewText() {
    const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    for (const part of ["article > .heading", "article > .text"]) {
      const [before, after] = [document, fresh].map((page) => page.querySelector(part));
      if (after) before?.replaceWith(after);
    }
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  }

  /** @param {MessageEvent<string>} event */
  function onStatus(event) {
    /** @type {{edition: string, errors: Problem[] | null}} */
    const status = JSON.parse(event.data);
    if (status.edition !== edition) {
      showNewText().finally(() => location.reload());
    } else if (status.errors) {
      overlay.textContent = status.errors.map(describe).join("\n\n");
      document.documentElement.append(overlay);
    }
  }

  // A browser allows six connections to one host, so only visible tabs keep one open.
  /** @type {EventSource | undefined} */
  let events;
  function connect() {
    events?.close();
    if (!document.hidden) {
      events = new EventSource("/_packbook/events");
      events.onmessage = onStatus;
    }
  }
  document.addEventListener("visibilitychange", connect);
  connect();
})();
