// Prints to PDF, with the screen in dark mode, and reads the pages back.
import { execFileSync } from "node:child_process";
import { FORGE_LINK } from "./support/boards.js";
import { fixClock } from "./support/clock.js";
import { printInWebKit } from "./support/engines/print.js";
import { expect, test, TODAY } from "./support/fixtures.js";
import { giveUp, heading, ingots, status } from "./support/player.js";
import { findProgram } from "./support/programs.js";

test.use({ colorScheme: "dark" });

/** The text of each page of a PDF, with single spaces. */
function pagesOf(pdf) {
  const text = execFileSync(findProgram("PDFTOTEXT"), ["-raw", "-", "-"], { input: pdf, encoding: "utf8" });
  return text.split("\f").slice(0, -1).map((printed) => printed.replace(/\s+/g, " "));
}

const printedPages = async (page, format = "A4") => pagesOf(await page.pdf({ format }));

const squeeze = (text) => text.replace(/\s/g, "");
const readyToPrint = (page) => page.locator("html[data-print=ready]").waitFor();

const LONG_TITLE = "Year 5 Oak and Year 5 Willow: number challenges for the week before the spring holidays";
const WHOLE_TABLE = `table=12&operators=*/&seed=paper&title=${LONG_TITLE}`;
const factsOn = (pages) => pages.map((text) => text.split(/[×÷]/).length - 1);

async function openSheet(page, choices) {
  await page.goto("about:blank");
  await page.goto(`./worksheet/#${choices}`);
  await expect(status(page)).toContainText("ready to print");
}

/** Runs in the page. Writes on the first and last line of every board and answer, so that a split one shows. */
function markEnds() {
  document.querySelectorAll(".leaf > ol > li").forEach((board, index) => {
    board.querySelector("small").textContent = `A${index}`;
    (board.querySelector(".working :last-child") ?? board.lastElementChild).textContent = `Z${index}.`;
  });
}

/** Checks a sheet of `count` boards from the seed "paper", whose ends were marked. */
function expectWholeBoards(pages, count) {
  const marks = (letter) => pages.map((text) => [...text.matchAll(new RegExp(`${letter}(\\d+)`, "g"))].map(([, index]) => index).sort());
  expect(marks("A").flat()).toHaveLength(2 * count);
  expect(marks("Z")).toEqual(marks("A"));

  const key = pages.findIndex((text) => text.includes("Answer key"));
  expect(marks("A").slice(0, key).flat()).toHaveLength(count);
  expect(pages.slice(0, key).join()).not.toMatch(/=|Worksheets|Ruleset|Print|Practice/);
  expect(pages[0]).toMatch(/Name Date/);
  for (const text of pages) expect(squeeze(text)).toMatch(/Sheet\w{4}/);
  expect(pages.map((text) => squeeze(text).includes("Seed:paper"))).toEqual(pages.map((_, index) => index >= key));
}

for (const format of ["A4", "Letter"]) {
  for (const ruleset of ["forge-easy", "reach-standard", "countdown"]) {
    test(`${ruleset} on ${format}: no board is split, and the key starts its own page`, async ({ page }) => {
      await page.goto(`./worksheet/#ruleset=${ruleset}&count=31&seed=paper`);
      await expect(status(page)).toContainText("ready to print");
      await page.evaluate(markEnds);
      expectWholeBoards(await printedPages(page, format), 31);
    });
  }

  test(`twelve boards of four tiles fit one ${format} page, whatever the title, and so does a whole table`, async ({ page }) => {
    for (const title of ["", "Year 5 Oak: Friday’s number challenge", LONG_TITLE]) {
      await openSheet(page, `ruleset=twenty-four&count=12&seed=paper&title=${title}`);
      const pages = await printedPages(page, format);
      expect(pages.map((text) => text.split("→").length - 1)).toEqual([12, 0]);
      expect(pages[1]).not.toMatch(/\d\. ?[\d(]/);
    }
    await openSheet(page, WHOLE_TABLE);
    expect(factsOn(await printedPages(page, format))).toEqual([24, 24]);
  });

  test(`a day prints on ${format} as its boards alone, even with a solution on the screen`, async ({ page, site }) => {
    await page.goto(`./${TODAY}/#reach-hard`);
    await giveUp(page);
    await expect(heading(page, "A way to")).toBeVisible();
    await readyToPrint(page);
    const pages = await printedPages(page, format);
    expect(pages).toHaveLength(4);
    expect(pages.join()).not.toMatch(/=|Play again|Archive/);
    [["forge-easy"], ["forge-normal"], ["forge-hard"], ["reach-beginner", "reach-standard", "reach-hard"]].forEach((names, index) => {
      for (const { tiles, target } of names.flatMap((name) => site.boards(name))) {
        expect(squeeze(pages[index])).toContain(`${tiles.join("")}→${target}`);
      }
    });
    await expect(page.locator(".sheet")).toHaveCount(0);
  });
}

test("the pupils' pages print without the seed, even in the browser's own footer, and share a code with the key", async ({ page }) => {
  const printed = async (part) => {
    await openSheet(page, `count=20&seed=walnut&part=${part}`);
    const pdf = await page.pdf({ format: "A4", displayHeaderFooter: true });
    await expect(page).toHaveURL(/seed=walnut/);
    return { pdf, pages: pagesOf(pdf).map(squeeze) };
  };
  const [pupils, key] = [await printed("pupils"), await printed("key")];
  const [code] = /Sheet\w{4}/.exec(key.pages[0]);
  expect(key.pages[0]).toMatch(/Answerkey.*Seed:walnut/);
  expect(key.pages.join()).not.toContain("→");
  expect(pupils.pages).toEqual([expect.stringContaining(code), expect.stringContaining(code)]);
  expect(pupils.pages.join()).not.toMatch(/walnut|=/);
  expect(pupils.pdf.includes("walnut")).toBe(false);
});

test.describe("in WebKit", () => {
  /** Runs in the page. */
  function markOnceDrawn(mark) {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".answer-key footer")) return;
      observer.disconnect();
      mark();
      document.body.classList.add("marked");
    }).observe(document, { childList: true, subtree: true });
  }

  const MARKING = `(${markOnceDrawn})(${markEnds})`;

  for (const [ruleset, format] of [["forge-easy", "A4"], ["countdown", "A4"], ["reach-standard", "Letter"]]) {
    test(`36 boards of ${ruleset} on ${format}: no board is split, and only the key has the seed`, async ({ host, baseURL }, testInfo) => {
      host.prelude = MARKING;
      const address = `${baseURL}worksheet/#ruleset=${ruleset}&count=36&seed=paper`;
      expectWholeBoards(pagesOf(await printInWebKit(address, ".marked", testInfo.outputPath("sheet.pdf"), format)), 36);
    });
  }

  test("twelve boards under a long title fit one Letter page, with the code and no seed, and so does a whole table", async ({ baseURL }, testInfo) => {
    const printed = async (choices, file) => pagesOf(await printInWebKit(encodeURI(`${baseURL}worksheet/#${choices}`), ".sheet", testInfo.outputPath(file), "Letter"));
    const pages = await printed(`ruleset=twenty-four&count=12&seed=walnut&part=pupils&title=${LONG_TITLE}`, "boards.pdf");
    expect(pages.map((text) => text.split("→").length - 1)).toEqual([12]);
    expect(pages[0]).toMatch(/Sheet \w{4}/);
    expect(pages[0]).not.toContain("walnut");
    expect(factsOn(await printed(WHOLE_TABLE, "table.pdf"))).toEqual([24, 24]);
  });

  test("the command's sheet prints likewise, with room for twelve boards on its first page", async ({ host, site }, testInfo) => {
    host.prelude = MARKING;
    site.run("worksheet", "--ruleset", "forge-easy", "--count", "36", "--seed", "paper", "--output", testInfo.outputPath("index.html"));
    const address = host.serve("/sheet/", { output: testInfo.outputPath() });
    const pages = pagesOf(await printInWebKit(address, ".marked", testInfo.outputPath("sheet.pdf")));
    expectWholeBoards(pages, 36);
    expect(pages[0].match(/→/g).length).toBeGreaterThanOrEqual(12);
  });

  test("a day prints as its boards alone", async ({ host, site, baseURL }, testInfo) => {
    host.prelude = `(${fixClock})("${TODAY}T12:00")`;
    const pages = pagesOf(await printInWebKit(baseURL, "[data-print=ready]", testInfo.outputPath("day.pdf")));
    expect(pages.map((text) => text.match(/→/g).length)).toEqual([10, 10, 10, 3]);
    const [{ tiles, target }] = site.boards("reach-hard");
    expect(squeeze(pages[3])).toContain(`${tiles.join("")}→${target}`);
    expect(pages.join()).not.toMatch(/Undo|Archive/);
  });
});

test("an answer's box lies inside its item, so that no page break can slice it", async ({ page }) => {
  await openSheet(page, "bonds=10&part=key");
  const item = page.locator(".answers > li").first();
  const [outer, inner] = await Promise.all([item, item.locator(".filled")].map((part) => part.boundingBox()));
  expect(inner.y).toBeGreaterThanOrEqual(outer.y);
});

test("an arrow stays beside a target that needs a line of its own", async ({ page }) => {
  await page.goto("./worksheet/#ruleset=countdown&count=2&seed=paper&tiles_from=500&tiles_to=999&targets_from=500000&targets_to=1000000");
  await expect(status(page)).toContainText("ready to print");
  const [tile, goal, target] = await Promise.all(["span", "strong", "b"].map((part) => page.locator(`.given ${part}`).first().boundingBox()));
  expect(target.y).toBeGreaterThan(tile.y + tile.height);
  expect(goal.height).toBe(target.height);
});

test("a linked board prints as a sheet, and the solver as its routes alone", async ({ page }) => {
  await page.goto(`./board/${FORGE_LINK}`);
  await readyToPrint(page);
  const sheet = await printedPages(page);
  expect(sheet.map(squeeze)).toEqual([expect.stringMatching(/NameDate.*31152→56/)]);
  expect(sheet[0]).not.toMatch(/Undo|Hint|Practice/);

  await page.goto(`./solver/${FORGE_LINK}`);
  await expect(heading(page, "Route 1")).toBeVisible();
  const routes = (await printedPages(page)).join();
  expect(squeeze(routes)).toMatch(/^56from3,11,5,2.*11−3=8/);
  expect(routes).not.toMatch(/Solve|Play|Check|Practice/);
});

test("paper is black on white, whatever the screen", async ({ page }) => {
  await page.goto("./worksheet/");
  await expect(status(page)).toContainText("ready to print");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".given span").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  for (const part of ["html", "body", ".answer-key"]) await expect(page.locator(part)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("`/` prints the visitor's day, and a day that has not opened can be printed ahead", async ({ page, site }) => {
  await page.clock.setFixedTime("2027-03-22T12:00Z");
  for (const [path, date] of [["", "2027-03-22"], ["2027-03-29/", "2027-03-29"]]) {
    await page.goto(`./${path}`);
    await readyToPrint(page);
    const [{ tiles, target }] = site.boards("forge-easy", date);
    expect(squeeze((await printedPages(page))[0])).toContain(`1.${tiles.join("")}→${target}`);
  }
});

test("past the last built day, `/` prints the boards that it deals", async ({ page }) => {
  await page.clock.setFixedTime("2030-01-01T12:00Z");
  await page.goto("./");
  await readyToPrint(page);
  expect(squeeze((await printedPages(page))[0])).toContain(`1.${(await ingots(page).allTextContents()).join("")}→`);
});

test("`/` asks for nothing of the classroom until it can be played", async ({ page }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  const engine = new Promise((resolve) => page.route("**/sumsmith.wasm", resolve));
  await page.goto("./");
  const held = await engine;
  const classroom = () => requested.filter((url) => /classroom|sheet|print/.test(url));
  expect(classroom()).toEqual([]);
  await held.continue();
  await readyToPrint(page);
  expect(classroom()).not.toEqual([]);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a day prints its plain boards", async ({ page, site }) => {
    await page.goto(`./${TODAY}/`);
    const [{ tiles, target }] = site.boards("reach-hard");
    const text = (await printedPages(page)).join();
    expect(squeeze(text)).toContain(`${tiles.join(",")}→${target}`);
    expect(text).not.toMatch(/JavaScript|Archive/);
  });
});
