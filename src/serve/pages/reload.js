// Reloads a previewed page when the server has built a new version of the site.

const shownBuildId = new URL(import.meta.url).search.slice(1);
const POLL_MS = 400;

async function poll() {
  try {
    const response = await fetch(new URL("build-id", import.meta.url));
    if (response.ok && (await response.text()) !== shownBuildId) return location.reload();
  } catch {
    // The server has stopped, and may be started again.
  }
  setTimeout(poll, POLL_MS);
}

setTimeout(poll, POLL_MS);
