// Every test also fails on a cookie, a request to another origin or a breach of the policy: see fixtures.js.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { REPOSITORY } from "./support/site.js";

const HEAD_START = readFileSync(join(REPOSITORY, "dist/head-start.js"), "utf8");

test("every page has the content security policy, and nothing inline but the head start", ({ site }) => {
  const pages = site.texts(/\.html$/);
  const unguarded = pages.filter(({ text }) => !text.includes(`"Content-Security-Policy" content="default-src 'self' https://example.org/sums/;`));
  const withoutHeadStart = (text) => text.replace(`>${HEAD_START}</script>`, ' src="">');
  const inline = pages.filter(({ text }) => /<script(?![^>]* src=)|<style|<\w[^>]* (on\w+|style)=|unsafe-inline/.test(withoutHeadStart(text)));
  expect(pages.length).toBeGreaterThan(site.dates().length);
  expect([...unguarded, ...inline].map(({ path }) => path)).toEqual([]);
});

test("the content security policy stops inline script and other origins", async ({ page, host, faults }) => {
  const otherOrigin = host.origin.replace("127.0.0.1", "localhost");
  await page.goto("./about/");
  const blocked = await page.evaluate(async (origin) => {
    const violation = () => new Promise((resolve) => addEventListener("securitypolicyviolation", resolve, { once: true }));
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    const script = await violation();
    fetch(origin).catch(() => {});
    return [script.effectiveDirective, (await violation()).effectiveDirective, window.ran];
  }, otherOrigin);
  expect(blocked).toEqual(["script-src-elem", "connect-src", undefined]);
  await page.close();
  faults.length = 0;
});
