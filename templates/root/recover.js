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
