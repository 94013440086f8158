// Runs before a previewed page's own scripts, and has them take another day for today. What is played
// is kept for this tab alone, so the streak under the real date stays as it was.
{
  const HOUR_MS = 3_600_000;
  const { today = "", afresh } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const RealDate = Date;
  /** @param {number} time */
  const dateAt = (time) => new RealDate(time).toLocaleDateString("sv", { timeZone: document.documentElement.dataset.timezone });

  // Whole days keep a round's clock running across a reload, but a change to summer time can make them miss.
  let shift = RealDate.parse(today) - RealDate.parse(dateAt(RealDate.now()));
  shift += Math.sign(today.localeCompare(dateAt(RealDate.now() + shift))) * HOUR_MS;
  const now = () => RealDate.now() + shift;
  window.Date = new Proxy(RealDate, {
    construct: (date, given) => Reflect.construct(date, given.length > 0 ? given : [now()]),
    get: (date, name) => (name === "now" ? now : Reflect.get(date, name)),
  });

  if (afresh !== undefined) sessionStorage.clear();
  Object.defineProperty(window, "localStorage", { value: sessionStorage });
  // Without a database, old days stay in that same storage.
  Object.defineProperty(window, "indexedDB", { value: undefined });

  addEventListener("DOMContentLoaded", () => {
    for (const link of document.querySelectorAll("a[hreflang]")) /** @type {HTMLAnchorElement} */ (link).search = location.search;
    const mark = Object.assign(document.createElement("div"), { textContent: `» ${today}`, ariaHidden: "true" });
    mark.style.cssText = "position: fixed; inset: 0 auto auto 50%; translate: -50%; z-index: 99; padding: 0 8px; font: 11px/14px sans-serif; color: #fff; background: #383c45; pointer-events: none";
    document.body.append(mark);
  });
}
