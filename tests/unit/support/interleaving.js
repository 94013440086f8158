// Random play on two devices, for checking that merging loses nothing and does not depend on order.
import { readStorage, TODAY, useStorage } from "./browser.js";
import { boardKey, isSame } from "../../../web/progress/format.js";
import { withHelpAndRoutes } from "../../../web/progress/play-updates.js";
import { addToDay, loadPlay, recordBoardResult, recordResult, resultsOn, savePlay } from "../../../web/progress/store.js";
import { attemptsOf } from "../../../web/progress/totals.js";
import { loadLinked, loadPractice, saveLinked, savePractice } from "../../../web/progress/undated-plays.js";
import { afterInput, exportFile, exportLink, FORGE_ONE_BOARD, FORGE_RUN, importFile, importLink, REACH_BOARD } from "./player.js";
import { seededRandom } from "./random.js";

/** Undoes any moves on the current board, and then solves it. */
const SOLVE = `zzz${FORGE_ONE_BOARD}`;

const FORGE = {
  fresh: { ...FORGE_RUN, boards: FORGE_RUN.boards.split(" ").slice(0, 5).join(" ") },
  inputs: ["+12", "z", "h", "s", "ssss", "g", "r", "r", "b", SOLVE, "zzz2*32+11-2", SOLVE.repeat(4)],
};
const REACH = { fresh: REACH_BOARD, inputs: ["c1+2", "c1+23", "h", "g", "r", "r", "b", "c4*6", "c(4+6+2)*2", "c6*2*2"] };

const daily = (name, game) => ({ ...game, name, load: () => loadPlay(TODAY, name), save: (play) => savePlay(TODAY, name, play) });

/** The places where a play can be saved. Those with a `name` belong to the day. */
const PLACES = [
  daily("forge", FORGE),
  daily("reach", REACH),
  ...[0, 1].map((index) => ({ ...daily(boardKey("set", index), REACH), name: "set", board: { index, count: 2 } })),
  { ...FORGE, isPractice: true, load: () => loadPractice("forge"), save: (play) => savePractice("forge", play) },
  { ...REACH, load: () => loadLinked(REACH.fresh), save: saveLinked },
];

/**
 * Two devices with two tabs each play at random, and now and then import each other's file or link.
 * A tab usually saves its own copy of a play without reading storage first, as a stale tab would.
 * @param {number} seed
 * @returns `losses` lists any progress that went missing. `orders` has the final progress after the same writes in
 *   several orders, and `again` after repeating them. `counts` says how often the interesting cases came up.
 */
export async function interleave(seed) {
  const { below, oneOf } = seededRandom(seed);

  const plain = (value) => JSON.parse(JSON.stringify(value));
  const progress = () => plain({ results: resultsOn(TODAY), plays: PLACES.map((place) => place.load() ?? place.fresh) });

  const losses = [];
  /** Each score that was recorded, with its level and its stars. */
  const recorded = new Set();
  const roundText = (name, { stars, score, afterRoute }) => JSON.stringify([name, stars, score, afterRoute]);
  /** `board` is the place in a set, if the result is that of one of its boards. */
  function record(name, stars, score, board) {
    const afterRoute = score && below(3) === 0 ? true : undefined;
    recorded.add(roundText(name, { stars, score, afterRoute }));
    const steps = oneOf([null, { taken: 3, fewest: 3 }, { taken: 4, fewest: 3 }]);
    const outcome = { stars, score, afterRoute, steps, seconds: oneOf([undefined, 0, 40]), isExact: stars > 0 && below(2) === 0 };
    if (board) recordBoardResult(TODAY, name, board, outcome);
    else recordResult(TODAY, name, outcome);
    // What is recorded depends on whether this device has an earlier result, so it is the stored result that is written again.
    const stored = resultsOn(TODAY)[name];
    writes.push(() => addToDay(TODAY, { results: { [name]: stored } }));
  }
  // Any mixture of fields, since a level's rules may change from one build to the next. Few values, so that ties are common.
  const anyScore = () => (below(5) ? { points: oneOf([null, 0, 10]), seconds: oneOf([null, 0, 24]), clock: oneOf([null, "off", "doubled", "standard"]) } : null);

  const listsOf = (play) => [play, ...(play.forks ?? [])];
  const continues = (play, earlier) => earlier.moves.every((made, index) => earlier.run === play.run && made === play.moves[index]);

  /** Adds to `losses` anything in `before` that is missing from storage. */
  function checkKept(before) {
    const now = progress();
    for (const [name, was] of Object.entries(before.results)) {
      const is = now.results[name];
      // A set's mean may fall when it turns out to have more boards, but a win stays a win.
      const leastStars = was.boards && was.boards.length < is.boards.length ? Math.min(was.stars, 1) : was.stars;
      const hasEveryBoard = (was.boards ?? []).every((board, index) => !board || (is.boards[index].stars >= board.stars && is.boards[index].isExact >= board.isExact));
      if (!(is.stars >= leastStars && is.onTime >= was.onTime && hasEveryBoard)) losses.push(["result", name]);
    }
    for (const [name, result] of Object.entries(now.results)) {
      if (!attemptsOf(result).every((attempt) => recorded.has(roundText(name, attempt)))) losses.push(["a score apart from its stars", result]);
    }
    before.plays.forEach((was, index) => {
      const is = now.plays[index];
      if (!was || (is.round ?? 0) > (was.round ?? 0)) return;
      const routes = Object.entries(was.found ?? {}).flatMap(([board, answers]) => answers.map((answer) => is.found?.[board]?.includes(answer)));
      const isNoShorter = is.reached > was.reached || (is.reached === was.reached && is.moves.length >= was.moves.length);
      const continuations = listsOf(is).filter((list) => continues(list, was));
      // The play that is shown changes only to one that is further on, unless it has been lost. No list of moves is dropped.
      const isRightlyShown = continuations.every((list) => list.lost) || (!is.lost && isNoShorter);
      const hasEveryList = listsOf(was).every((old) => listsOf(is).some((list) => continues(list, old)));
      const kept = [is.round === was.round, isRightlyShown, hasEveryList, is.help.hints >= was.help.hints, is.help.routeShown >= was.help.routeShown];
      const hasItsTime = (is.seconds ?? 0) >= (was.seconds ?? 0);
      if (![...kept, ...routes, hasItsTime].every(Boolean)) losses.push([was, is]);
    });
  }

  const counts = { overtaken: 0, wins: 0, routes: 0, scores: 0, lostRuns: 0, sets: 0 };
  const devices = [0, 1].map(() => ({ storage: {}, tabs: [new Map(), new Map()] }));
  const writes = [];
  function write(action) {
    writes.push(action);
    action();
  }

  function move(tab, place) {
    const isUpToDate = below(4) === 0;
    const own = (isUpToDate ? place.load() : tab.get(place)) ?? { ...place.fresh, run: place.name === "forge" ? below(3) : undefined };
    const { play: moved, view } = afterInput(own, oneOf(place.inputs));
    let play = { ...moved, seconds: (own.seconds ?? 0) + below(3) };
    if (below(5) === 0) play = { ...play, draft: oneOf(["", "(", "4 *"]), edits: (play.edits ?? 0) + 1 };
    if (below(20) === 0) play = withHelpAndRoutes(play, { shown: [play.boards.split(" ")[0]] });
    if (place.isPractice && below(15) === 0) play = { ...place.fresh, round: (place.load()?.round ?? 0) + 1 };
    tab.set(place, play);
    write(() => place.save(play));
    if (place.name && view.phase !== "playing") record(place.name, view.stars, undefined, place.board);
    if (below(2)) record(oneOf(["a", "b", "c", "d"]), below(4), anyScore());
    // The publisher has turned "d" from a plain level into a set, and has changed how many boards "e" has.
    if (below(4) === 0) record(oneOf(["d", "e"]), below(4), anyScore(), { index: below(2), count: 2 + below(3) });
    checkKept({ results: {}, plays: PLACES.map((other) => other === place && play) });
    if (isUpToDate && !play.lost && !isSame(place.load().moves, play.moves)) losses.push(["the move of a tab that was up to date", play]);
    counts.overtaken += !isSame(place.load().moves, play.moves);
    counts.lostRuns += Boolean(play.lost);
    counts.wins += view.stars > 0;
  }

  for (let step = 0; step < 100; step++) {
    const index = below(2);
    const [device, other] = [devices[index], devices[1 - index]];
    const isImport = below(10) === 0;
    useStorage(other.storage);
    const backup = isImport && (below(2) ? { file: await exportFile() } : { link: exportLink() });
    useStorage(device.storage);
    const before = progress();
    if (backup) await (backup.file ? importFile(backup.file) : importLink(backup.link));
    else move(oneOf(device.tabs), oneOf(PLACES));
    checkKept(before);
    device.storage = readStorage();
  }

  // Replays every write on one device, in several orders.
  const orders = [0, 1, 2].map(() => {
    useStorage({});
    const shuffled = writes.map((action) => [below(1e6), action]).sort(([a], [b]) => a - b);
    for (const [, action] of shuffled) action();
    return progress();
  });
  for (const action of writes) action();
  const again = progress();
  counts.scores = Object.values(again.results).filter(({ score }) => score).length;
  counts.sets = Object.values(again.results).filter(({ boards }) => boards).length;
  counts.routes = again.plays.flatMap(({ found = {} }) => Object.values(found).flat()).length;

  // Importing the two devices' files, in either order, must give the same days too.
  const files = [];
  for (const { storage } of devices) {
    useStorage(storage);
    files.push(await exportFile());
  }
  for (const sequence of [files, files.toReversed(), [...files, ...files]]) {
    useStorage({});
    for (const file of sequence) await importFile(file);
    const { results, plays } = progress();
    orders.push({ results, plays: PLACES.map((place, index) => (place.name ? plays : again.plays)[index]) });
  }
  return { losses, orders, again, counts };
}
