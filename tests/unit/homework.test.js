// Homework's links, and what a hand-in holds.
import "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentAsSent } from "../../web/classroom/board-link.js";
import { handInUrl, homeworkUrl, parseHomeworkLink } from "../../web/classroom/homework-link.js";
import { ask, loadEngine } from "../../web/engine/engine.js";
import { packText } from "../../web/lib/packed-text.js";
import { packWork, unpackWork, workOn } from "../../web/pages/homework/work.js";
import { newPlay, NO_HELP } from "../../web/progress/format.js";

await loadEngine();

const RULES = "reach.4.1-10.asm.positive.some.10-60";
const SHEET = { rules: RULES, boards: "4,6,2,2=24 1,2,3,9=29", code: "CODE" };
const UNTOUCHED = { tries: [], omitted: 0, draft: "", help: NO_HELP };
const WORK = {
  name: "Zoë <b>",
  boards: [
    { ...UNTOUCHED, tries: ["4 + 6", "4 × 6"], help: { hints: 1, routeShown: false } },
    { ...UNTOUCHED, draft: "3 × 9 = 27" },
  ],
};

/** Reads a link as the page does, short of asking the engine about its sheet. */
async function open(url) {
  location.href = url;
  const { sheet, packedWork } = parseHomeworkLink(fragmentAsSent());
  return { sheet, work: packedWork && (await unpackWork(packedWork, sheet)) };
}

/** What is handed in after these moves on 4,6,2,2=24. */
function workAfter(moves, draft) {
  const play = newPlay(RULES, "4,6,2,2=24");
  return workOn({ ...play, moves, draft, help: ask("reach", { rules: RULES, board: play.boards, moves }).help });
}

const handIn = handInUrl(SHEET, packWork(WORK, SHEET.code));

test("links of version 1 open as they always have", async () => {
  const fields = `${RULES}/4,6,2,2=24/1,2,3,9=29/CODE`;
  assert.equal(homeworkUrl(SHEET), `https://example.org/sums/homework/#set1/${fields}`);
  assert.deepEqual(await open(`https://example.org/#work1/${fields}/eJyLVnL2d3FV0lGKyj-8WsEmyU5JJ9pQx0DHQEdJSUfJREFbwQxMH56uYKYUqxNtAJEzBglYKtgqGJkrxcYCAFnKENk/`), { sheet: SHEET, work: WORK });
});

test("both links survive punctuation, tracking and percent-encoding", async () => {
  for (const mangle of [(url) => url, (url) => `${url}).`, (url) => `${url}?fbclid=IwAR0`, (url) => url.replaceAll(",", "%2C")]) {
    assert.deepEqual(await open(mangle(homeworkUrl(SHEET))), { sheet: SHEET, work: undefined });
    assert.deepEqual(await open(mangle(handIn)), { sheet: SHEET, work: WORK });
  }
});

test("a hand-in that is cut anywhere, or has any character of its work changed, is damaged", async () => {
  for (let end = handIn.indexOf("#") + 2; end < handIn.length - 1; end++) {
    await assert.rejects(open(handIn.slice(0, end)), { reason: "damaged" }, handIn.slice(0, end));
  }
  for (let at = handIn.indexOf("CODE"); at < handIn.length - 2; at++) {
    const altered = handIn.slice(0, at) + (handIn[at] === "A" ? "B" : "A") + handIn.slice(at + 1);
    // Some bits of a zlib stream are padding.
    await open(altered).then(({ work }) => assert.deepEqual(work, WORK), ({ reason }) => assert.equal(reason, "damaged"));
  }
});

test("work of the wrong shape, or for another sheet, is damaged", async () => {
  const row = [0, 0, 0, ""];
  const withRow = (other) => ["CODE", "", row, other];
  const rows = [null, [], [-1, 0, 0, ""], [0, 2, 0, ""], [0, 0, 0, "", 7], [0, 0, 0, "x".repeat(502)], [...row, ...Array(11).fill("1")]];
  for (const fields of [null, {}, ["ELSE", "", row, row], ["CODE", "", row], ["CODE", "n".repeat(61), row, row], ...rows.map(withRow)]) {
    await assert.rejects(unpackWork(packText(JSON.stringify(fields)), SHEET), { reason: "damaged" }, JSON.stringify(fields));
  }
  await assert.rejects(unpackWork(packText("not JSON"), SHEET), { reason: "damaged" });
});

test("an oversized link and one of a later version are named as such", async () => {
  await assert.rejects(open(handInUrl(SHEET, packText(" ".repeat(600_000)))), { reason: "too_large" });
  await assert.rejects(open(handInUrl(SHEET, `${"!".repeat(600_000)}a`)), { reason: "too_large" });
  await assert.rejects(open(homeworkUrl({ ...SHEET, boards: Array(13).fill("2,3=6").join(" ") })), { reason: "too_large" });
  const full = { ...SHEET, boards: Array(12).fill("2,3=6").join(" ") };
  await assert.rejects(open(`${handInUrl(full, packText("[]"))}thanks`), { reason: "damaged" });
  await assert.rejects(open(homeworkUrl(SHEET).replace("set1", "set2")), { reason: "newer" });
});

test("the longest work that a pupil can enter still opens", async () => {
  let state = 1;
  const noise = () => Array.from({ length: 1000 }, () => String.fromCodePoint(0x10000 + ((state = (state * 48271) % 2147483647) % 0xfffff))).join("");
  const boards = Array.from({ length: 12 }, () => workOn({ ...newPlay(RULES, "4,6,2,2=24"), moves: Array.from({ length: 12 }, () => `V${noise()}`), draft: noise() }));
  const sheet = { ...SHEET, boards: Array(12).fill("4,6,2,2=24").join(" ") };
  assert.deepEqual((await open(handInUrl(sheet, packWork({ name: "", boards }, sheet.code)))).work.boards, boards);
  assert.deepEqual([boards[0].tries.length, boards[0].omitted], [10, 2]);
});

test("work ends at the first right answer, and so does the help that counts", () => {
  assert.deepEqual(workAfter(["V4 + 6", "J ", "V4 × 6", "g", "r", "V6 × (2 + 2)"], "2 +"), WORK.boards[0]);
  assert.deepEqual(workAfter(["g", "r", "V4 × 6"]), { ...UNTOUCHED, tries: ["4 × 6"], help: { hints: 0, routeShown: true } });
});

test("working that was checked line by line is one try, and a draft is not repeated", () => {
  assert.deepEqual(workAfter(["V2 + 2 = 4", "V2 + 2 = 4\n4 × 6 = 24"]).tries, ["2 + 2 = 4\n4 × 6 = 24"]);
  assert.deepEqual(workAfter(["V4 + 6"], "4 + 6"), { ...UNTOUCHED, tries: ["4 + 6"] });
  assert.deepEqual(workAfter(["V4 + 6"], "4 + 6 +"), { ...UNTOUCHED, tries: ["4 + 6"], draft: "4 + 6 +" });
});
