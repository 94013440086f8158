// Whether a page fits its screen.

/** Finds controls and lines of text that leave the page sideways, spill out of themselves, or lie on one another. */
export const collisions = (page) =>
  page.locator("body").evaluate((body) => {
    const parts = [...body.querySelectorAll("a, button, input, textarea, h2, .meta, .game .status, .plaque, .gauge, .listing, .boards, .review")].filter(
      (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest("ol, .visually-hidden"),
    );
    const box = (part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      // A row of levels may scroll, and then shows only what lies inside it.
      const row = part.closest(".levels");
      const scrolls = row && getComputedStyle(row).overflowX === "auto";
      return { left, right: scrolls ? Math.min(right, row.getBoundingClientRect().right) : right, top, bottom };
    };
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return parts.flatMap((part, index) => {
      const spills = part.localName !== "input" && part.scrollWidth > part.clientWidth + 1;
      const clipped = box(part).left < 0 || box(part).right > innerWidth || spills;
      const under = parts.slice(index + 1).filter((other) => !part.contains(other) && overlap(box(part), box(other)));
      const name = (element) => element.ariaLabel ?? element.textContent;
      return [...(clipped ? [`${name(part)} is clipped`] : []), ...under.map((other) => `${name(part)} overlaps ${name(other)}`)];
    });
  });

/** How far the page scrolls: `[sideways, down]`. */
export const overflow = (page) => page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);
