// Runs before a previewed page's own scripts, and fakes today's date for them. Games are saved in
// this tab only, so the streak under the real date is not affected.
{
  const HOUR_MS = 3_600_000;
  const { today = "", afresh } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const RealDate = Date;
  /** @param {number} time */
  const dateAt = (time) => new RealDate(time).toLocaleDateString("sv", { timeZone: document.documentElement.dataset.timezone });

  // Shifting by whole days keeps a round's clock right across a reload. A change to or from summer
  // time can make such a shift land on the wrong date, which one more hour corrects.
  let shift = RealDate.parse(today) - RealDate.parse(dateAt(RealDate.now()));
  shift += Math.sign(today.localeCompare(dateAt(RealDate.now() + shift))) * HOUR_MS;
  const now = () => RealDate.now() + shift;
  window.Date = new Proxy(RealDate, {
    construct: (date, given) => Reflect.construct(date, given.length > 0 ? given : [now()]),
    get: (date, name) => (name === "now" ? now : Reflect.get(date, name)),
  });

  if (afresh !== undefined) sessionStorage.clear();
  Object.defineProperty(window, "localStorage", { value: sessionStorage });
  // With IndexedDB hidden, old days stay in that same per-tab storage.
  Object.defineProperty(window, "indexedDB", { value: undefined });

  addEventListener("DOMContentLoaded", () => {
    for (const link of document.querySelectorAll("a[hreflang]")) /** @type {HTMLAnchorElement} */ (link).search = location.search;
    const mark = Object.assign(document.createElement("div"), { textContent: `» ${today}`, ariaHidden: "true" });
    mark.style.cssText = "position: fixed; inset: 0 auto auto 50%; translate: -50%; z-index: 99; padding: 0 8px; font: 11px/14px sans-serif; color: #fff; background: #383c45; pointer-events: none";
    document.body.append(mark);
  });
}
