// Reloads a previewed page once the server has built another edition of the site.

const shown = new URL(import.meta.url).search.slice(1);
const POLL_MS = 400;

async function poll() {
  try {
    const response = await fetch(new URL("edition", import.meta.url));
    if (response.ok && (await response.text()) !== shown) return location.reload();
  } catch {
    // The server has stopped, and may be started again.
  }
  setTimeout(poll, POLL_MS);
}

setTimeout(poll, POLL_MS);
