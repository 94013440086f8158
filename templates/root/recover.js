// A cache can hold a page for longer than the host holds that page's assets. This script sits outside the
// hashed folder so that it still runs then, and swaps the page for the current one.
(async (assets = "") => {
  if (location.protocol === "file:") return;
  const probe = await fetch(`${assets}icons/icon.svg`, { cache: "no-cache" });
  if (probe.ok) return;
  const page = await fetch(location.href, { cache: "reload" });
  const folder = assets.slice(assets.lastIndexOf("assets/"));
  // Reloading into the same page would loop.
  if (page.ok && !(await page.text()).includes(folder)) location.reload();
})(document.currentScript?.dataset.assets).catch(() => {
  // With no network there is no newer page to be had.
});

// Every page runs this script, a publisher's own too, so this is where each is sure to store the site for
// offline play. A page with a game has set `data-play`, and does so itself once its board is ready.
(async (assets = "") => {
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  if (!document.documentElement.dataset.play) (await import(new URL(`${assets}js/offline.js`, location.href).href)).keepOffline();
})(document.currentScript?.dataset.assets).catch(() => {
  // Modules do not load from file://.
});
