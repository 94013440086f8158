// Runs the nginx configurations in examples/deploy, changing only their port and folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test as base, TODAY } from "./support/fixtures.js";
import { Host } from "./support/host.js";
import { expectIngots, solve } from "./support/player.js";
import { findProgram } from "./support/programs.js";
import { REPOSITORY } from "./support/site.js";

const [atRoot, underPath] = ["root", "sub-path"].map((name) => readFileSync(join(REPOSITORY, `examples/deploy/nginx-${name}.conf`), "utf8"));

/** What a system's own nginx.conf would hold, with nothing that needs root. */
function wholeConfig(program, server) {
  const [, systemConfig] = spawnSync(program, ["-V"], { encoding: "utf8" }).stderr.match(/--conf-path=(\S+)/);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const http = [`include ${dirname(systemConfig)}/mime.types;`, "access_log off;", ...folders, server];
  return `daemon off; master_process off; pid nginx.pid; events {} http { ${http.join("\n")} }`;
}

async function freeOrigin() {
  const host = await Host.start();
  const { origin } = host;
  host.stop();
  return origin;
}

const test = base.extend({
  /** Serves a site with a `server` block, and returns its origin. */
  nginx: async ({}, use, testInfo) => {
    const program = findProgram("NGINX");
    let running;
    await use(async (server, site) => {
      const origin = await freeOrigin();
      const local = server.replace("listen 80;", `listen ${new URL(origin).host};`).replaceAll("/var/www/puzzles", site.output);
      const config = testInfo.outputPath("nginx.conf");
      writeFileSync(config, wholeConfig(program, local));
      const child = spawn(program, ["-e", "error.log", "-p", dirname(config), "-c", config], { stdio: "inherit" });
      running = { child, ended: once(child, "exit") };
      await expect(() => fetch(origin)).toPass({ timeout: 20_000 });
      return origin;
    });
    running?.child.kill();
    await running?.ended;
  },
});

test.use({ serviceWorkers: "allow" });

for (const [path, server] of [["/", atRoot], ["/sums/", underPath]]) {
  test(`behind nginx at ${path}, the site plays, caches safely and has its own 404 page`, async ({ page, request, nginx, buildSite }) => {
    const site = buildSite({
      config: `base_url = "https://example.org${path}"\nlanguages = ["en", "fr"]`,
      files: { "static/assets/rules.pdf": "Rules" },
    });
    const root = (await nginx(server, site)) + path;

    await page.goto(`${root}${TODAY}#reach-standard`);
    await expect(page).toHaveURL(`${root}${TODAY}/#reach-standard`);
    await solve(page, site.boards("reach-standard")[0].solution);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(root);

    const headers = async (address) => (await request.get(address)).headers();
    const script = await page.locator('script[type="module"]').first().evaluate(({ src }) => src);
    expect(await headers(script)).toMatchObject({ "cache-control": expect.stringContaining("immutable"), "content-encoding": "gzip" });
    for (const file of ["", "sw.js", "assets/rules.pdf"]) expect((await headers(root + file))["cache-control"]).toBe("no-cache");
    const [frenchHash] = readdirSync(join(site.output, "fr/assets"));
    expect((await headers(`${root}fr/assets/${frenchHash}/js/worker.js`))["cache-control"]).toContain("immutable");
    expect((await request.get(`${root}.sumsmith-files`)).status()).toBe(404);

    const missing = await page.goto(`${root}a/b/c/`);
    expect(missing.status()).toBe(404);
    await expect(page.locator("body")).toHaveCSS("display", "flex");
    await page.getByRole("link", { name: "Play today’s puzzles" }).click();
    await expect(page).toHaveURL(root);
    await page.getByRole("link", { name: "Forge", exact: true }).click();
    await expectIngots(page, site.boards("forge-easy")[0].tiles);
  });
}
