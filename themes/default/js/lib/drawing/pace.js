/** In milliseconds: how long work may go on before the page gets to answer the reader. */
const longestStretch = 25;

let stretchStart = 0;

/** Await this between the steps of long work. It lets the browser in only when that is due. */
export async function pace() {
  if (performance.now() - stretchStart < longestStretch) return;
  // A timer would be held back for a second in a tab that is not in front.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  stretchStart = performance.now();
}
