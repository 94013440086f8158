// What a publisher's own pages can hold, and the 404 page of a site with several languages.
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { heading } from "./support/player.js";

const CONFIG = 'languages = ["en", "fr"]\nrulesets = ["reach-standard"]\nbase_url = "https://example.org/club/"';
const PAGE = `---
title: Prizes
---
<details ontoggle="document.title = 'Ran'">
<summary>The answer</summary>
79 × 5 = 395
- 6 = 389
</details>

> [!TIP]
> See https://example.org/${"long".repeat(20)}

- [x] Add
- [ ] Halve
`;

test("a spoiler hides its working until it is opened, and the page is accessible on a small phone", async ({ page, host, buildSite }) => {
  const address = host.serve("/club/", await buildSite({ config: CONFIG, files: { "content/prizes.md": PAGE } }));
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${address}fr/prizes/`);
  const working = page.getByText("= 395");
  await expect(working).toBeHidden();
  await page.getByText("The answer").click();
  await expect(working).toHaveText(/^79 × 5 = 395\n- 6 = 389\s*$/, { useInnerText: true });
  await expect(page).toHaveTitle(/^Prizes/);
  await expect(page.getByRole("checkbox", { name: "Add" })).toBeChecked();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test("a missing page under /fr/ is French on a host that has one 404 page", async ({ page, host, buildSite }) => {
  const address = host.serve("/club/", await buildSite({ config: CONFIG }));
  await page.goto(`${address}french/`);
  await expect(heading(page, "This page doesn’t add up")).toBeVisible();

  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${address}fr/no/such/page/`);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page).toHaveURL(`${address}fr/no/such/page/`);
  await expect(page.locator("main .primary")).toHaveAttribute("href", "/club/fr/");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.locator("#menu").getByRole("link", { name: "Aujourd’hui" })).toBeVisible();
});
