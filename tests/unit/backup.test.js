// Exporting and importing progress, and what an import keeps when both devices have played.
import { readStorage, SITE_URL, TODAY, useStorage } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { pageUrl, parseTransferLink, transferUrl } from "../../web/moving/transfer-link.js";
import { addToDay, loadDay, loadPlay, resultsOn } from "../../web/progress/store.js";
import { dayKey, exportFile, exportLink, FORGE_ONE_BOARD, FORGE_RUN, importFile, importLink, playToday, REACH_BOARD, viewOf } from "./support/player.js";

const backupOf = (days, changes = {}) =>
  JSON.stringify({ format: "sumsmith-progress", version: 1, site: { seed: "sumsmith", start: "2027-03-01" }, days, ...changes });
const linkTo = (text) => `#import=${deflateSync(text).toString("base64url")}`;
const dayWith = (results) => ({ plays: {}, results });
const scored = (stars, points, seconds, clock) => ({ stars, onTime: stars > 0, score: { points, seconds, clock } });

const WON_DAY = dayWith({ a: { stars: 3, onTime: true } });
const LOSE_RUN = "sss";

/** Plays Forge on a new device, and returns that device's export. `run` is the run's random number. */
function forgeOnNewDevice(run, taps) {
  useStorage();
  playToday("forge", { ...FORGE_RUN, run }, taps);
  return exportFile();
}

const forgeView = () => viewOf(loadPlay(TODAY, "forge"));

test("a merge keeps the most stars, and is on time if either result was", async () => {
  addToDay(TODAY, dayWith({ a: { stars: 1, onTime: true } }));
  await importFile(backupOf({ [TODAY]: dayWith({ a: { stars: 3, onTime: false } }) }));
  assert.deepEqual(resultsOn(TODAY).a, { stars: 3, onTime: true });
});

for (const [reason, better, worse] of [
  ["more stars", scored(2, 7, 50, "doubled"), scored(1, 10, 5, "standard")],
  ["more points", scored(1, 10, null, "off"), scored(1, 5, 5, "standard")],
  ["the stricter clock", scored(3, 10, 29, "standard"), scored(3, 10, 8, "doubled")],
  ["the shorter time", scored(3, 10, 8, "standard"), scored(3, 10, 9, "standard")],
]) {
  test(`of two scores, the one with ${reason} is kept`, async () => {
    for (const [ours, theirs] of [[better, worse], [worse, better]]) {
      useStorage();
      addToDay(TODAY, dayWith({ a: ours }));
      await importFile(backupOf({ [TODAY]: dayWith({ a: theirs }) }, { version: 3 }));
      assert.deepEqual(resultsOn(TODAY).a, better);
    }
  });
}

test("a file and a link both carry scores", async () => {
  const results = { a: scored(3, 10, 51, "doubled"), b: scored(1, 5, null, null), c: scored(3, null, 65, "standard"), d: scored(0, 0, 30, "standard") };
  addToDay(TODAY, dayWith(results));
  const [file, link] = [await exportFile(), exportLink()];
  for (const restore of [() => importFile(file), () => importLink(link)]) {
    useStorage();
    await restore();
    assert.deepEqual({ ...resultsOn(TODAY) }, results);
  }
});

for (const forged of [7, 8]) {
  test(`a run with ${forged} boards forged is kept over one with a single skip, whichever device imports`, async () => {
    const further = await forgeOnNewDevice(1, FORGE_ONE_BOARD.repeat(forged));
    const behind = await forgeOnNewDevice(2, "s");
    assert.deepEqual(await importFile(further), { isStored: true, days: 1, furtherThere: 1, furtherHere: 0 });
    assert.equal(forgeView().forged, forged);
    assert.deepEqual(await importFile(behind), { isStored: true, days: 0, furtherThere: 0, furtherHere: 1 });
    assert.equal(forgeView().forged, forged);
  });
}

/** Version 3 neither numbered a run nor noted that it was lost. */
const asVersion3 = (file) => JSON.stringify({ ...JSON.parse(file), version: 3 }, (key, value) => (["run", "lost"].includes(key) ? undefined : value));

for (const [version, convert] of [[4, (file) => file], [3, asVersion3]]) {
  test(`in files of version ${version}, a run that can still be won is kept over one that was lost further on`, async () => {
    const lost = convert(await forgeOnNewDevice(1, FORGE_ONE_BOARD.repeat(3) + LOSE_RUN));
    // Without their numbers, two runs can be told apart only by their moves. So this one takes a hint.
    const live = convert(await forgeOnNewDevice(2, FORGE_ONE_BOARD.repeat(2) + (version === 3 ? "h" : "")));
    for (const files of [[live, lost], [lost, live]]) {
      useStorage();
      for (const file of files) await importFile(file);
      assert.deepEqual([forgeView().phase, forgeView().forged], ["playing", 2]);
      assert.equal(playToday("forge", FORGE_RUN, FORGE_ONE_BOARD.repeat(6)).phase, "won");
    }
  });
}

test("an old backup does not bring back a run that has since been lost", async () => {
  const live = await forgeOnNewDevice(1, FORGE_ONE_BOARD.repeat(2));
  playToday("forge", FORGE_RUN, FORGE_ONE_BOARD + LOSE_RUN);
  await importFile(live);
  assert.equal(forgeView().phase, "lost");
});

test("moves are compared one by one, and not as joined text", async () => {
  const day = (...moves) => ({ plays: { reach: { rules: REACH_BOARD.rules, boards: REACH_BOARD.boards, moves } }, results: {} });
  useStorage({ [dayKey(TODAY)]: JSON.stringify({ version: 1, ...day("c1+2") }) });
  for (const [theirs, kept] of [[["c1+23"], ["c1+2"]], [["c1+2", "c3"], ["c1+2", "c3"]]]) {
    await importFile(backupOf({ [TODAY]: day(...theirs) }));
    assert.deepEqual(loadPlay(TODAY, "reach").moves, kept);
  }
});

for (const [action, move, help] of [
  ["giving up", "g", { hints: 0, routeShown: true }],
  ["a hint on an unfinished board", "h", { hints: 1, routeShown: false }],
]) {
  test(`a link tells another device about ${action}`, async () => {
    playToday("reach", REACH_BOARD, move);
    const link = exportLink();
    useStorage();
    await importLink(link);
    assert.deepEqual(loadDay(TODAY).help.reach, help);
  });
}

test("in a link of version 1, a board with no stars means that its route was shown", async () => {
  await importLink(linkTo(backupOf({ [TODAY]: dayWith({ "reach-beginner": { stars: 0, onTime: false } }) })));
  assert.deepEqual(loadDay(TODAY).help["reach-beginner"], { hints: 0, routeShown: true });
});

test("a file that cannot be used is refused with the reason, and changes nothing", async () => {
  const good = { "2027-03-10": WON_DAY };
  const badScores = [null, 7, {}, { points: "7", seconds: 24, clock: "off" }, { points: 7, seconds: -1, clock: null }, { points: 7, clock: null }, { points: 7, seconds: 24, clock: "tripled" }];
  const refusals = [
    [backupOf(good).slice(0, -9), "damaged"],
    ["", "damaged"],
    [backupOf({ ...good, "2027-02-30": WON_DAY }), "damaged"],
    [backupOf({ ...good, [TODAY]: dayWith({ a: { stars: 9, onTime: true } }) }), "damaged"],
    ...badScores.map((score) => [backupOf({ ...good, [TODAY]: dayWith({ a: { stars: 2, onTime: true, score } }) }, { version: 3 }), "damaged"]),
    ['{"gamesPlayed": 12}', "foreign"],
    ["null", "foreign"],
    ["%PDF-1.7", "foreign"],
    [backupOf(good, { version: 6 }), "newer"],
    [backupOf(good, { site: { seed: "another", start: "2027-03-01" } }), "other_site"],
  ];
  for (const [file, reason] of refusals) {
    await assert.rejects(importFile(file), { message: `progress.refused.${reason}` }, file);
    assert.deepEqual(readStorage(), {});
  }
});

test("a link that is cut off, mangled or too large is refused with the reason, and changes nothing", async () => {
  const refusals = [
    [linkTo(backupOf({ [TODAY]: WON_DAY })).slice(0, -8), "damaged_link"],
    ["#import=%%%", "damaged_link"],
    [linkTo(" ".repeat(40_000_000)), "too_large"],
  ];
  for (const [link, reason] of refusals) {
    await assert.rejects(importLink(link), { message: `progress.refused.${reason}` });
    assert.deepEqual(readStorage(), {});
  }
});

test("a transfer link carries its progress and the next page, which cannot be outside the site", () => {
  const transfer = { code: "eJy-_1", page: "board/?a=1&b=2#x/3,4=7/" };
  assert.deepEqual(parseTransferLink(new URL(transferUrl(SITE_URL, transfer)).hash), transfer);
  assert.equal(pageUrl(SITE_URL, "archive/"), `${SITE_URL}archive/`);
  assert.equal(pageUrl(SITE_URL, "../elsewhere/"), SITE_URL);
});
