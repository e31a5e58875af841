// Finds the site's top from the 404 page: it is the nearest folder above that has a 404.html.
addEventListener("DOMContentLoaded", async () => {
  const front = document.getElementById("front");
  if (location.protocol === "file:") return front?.setAttribute("href", "index.html");
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length > 1; folders.pop()) {
    const top = `${location.origin}${folders.join("/")}/`;
    const answer = await fetch(`${top}404.html`, { method: "HEAD" }).catch(() => undefined);
    if (answer?.ok) return front?.setAttribute("href", top);
  }
});
