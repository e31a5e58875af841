// The script of storage.html. From disk, Firefox gives each page a localStorage of its own, so every
// page keeps the reader's record in this one's, through a hidden frame. On a web host it does nothing,
// since there any other site could frame it.
if (location.protocol === "file:") {
  addEventListener("message", (/** @type {MessageEvent<{key: string, record?: string}>} */ { data }) => {
    try {
      if (data.record) localStorage.setItem(data.key, data.record);
      else parent.postMessage(localStorage.getItem(data.key) ?? "{}", "*");
      window.onstorage = ({ key, newValue }) => key === data.key && parent.postMessage(newValue, "*");
    } catch {
      parent.postMessage("", "*");
    }
  });
}
