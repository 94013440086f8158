// A set: several boards of Reach under one strip, which end in one result. Each board is an ordinary play.
//
// Each board has its own save, so the engine knows nothing of playing a set. The page's `SetHost` says where the saves go: under
// the date for a daily set, and in a slot (slot-host.js) for practice and homework.
import { loadAllStrings, loadStyles } from "../../lib/assets.js";
import { h, setChildren } from "../../lib/dom.js";
import { setEventSubject } from "../../lib/events.js";
import { t } from "../../lib/strings.js";
import { waitForEngine } from "../../play/engine-arrival.js";
import { focusNewGame } from "../../play/focus.js";
import { onChangeElsewhere } from "../../progress/storage.js";
import { loadSlot, saveSlot } from "../../progress/store.js";
import { button } from "../../ui/controls.js";
import { failure, mountPlay } from "../mount.js";
import { secondsOf, withSetEvents } from "./events.js";
import { createStrip, RESULT } from "./strip.js";

/** @import { Extras, Host } from "../../play/session.js" */
/** @import { Place } from "./strip.js" */

/**
 * The page that a set is played on.
 * @typedef {object} SetHost
 * @property {import("../../lib/events.js").Subject} [subject] How events identify the set.
 * @property {Host[]} boards Each has a play of one board, and stores that board's result in `onFinish`.
 * @property {() => (import("../../progress/format.js").BoardResult | null)[]} results As stored now. Null for an unfinished board.
 * @property {(feedback: HTMLElement) => Extras | Promise<Extras>} [extras] For the set's result, which is also shown part of the way through.
 * @property {boolean} [numbersBoards] Whether the strip shows each board's number, as a sheet of paper does, in place of its target.
 * @property {boolean} [offersResultAtOnce] Whether the result can be opened before any board has ended.
 * @property {(index?: number) => void} [onScreen] Called after each change of screen, with the index of the board that it shows.
 */

/** Remembers where the player is in the set that they opened last. */
const SLOT = "set place";
/** How long the banner shows what a board has earned, before the next board opens. */
const BANNER_MS = 1400;

const loadResult = async () => (await Promise.all([import("./result.js"), loadStyles("result"), loadAllStrings(), waitForEngine()]))[0];

/** @type {(() => void) | undefined} */
let refreshLatest;
onChangeElsewhere(() => refreshLatest?.());

/**
 * Fills `stage` with a set, at the place where the player left it. Resolves and rejects as `mountPlay` does.
 * @param {HTMLElement} stage
 * @param {SetHost} set
 */
export async function mountSet(stage, set) {
  const placeholder = h("div");
  setChildren(stage, placeholder);
  await loadStyles("set");
  if (!placeholder.isConnected) return;

  const subject = { ...set.subject, game: "reach" };
  const id = set.boards.map((board) => board.load()).map(({ boards, round }) => [boards, round]).join();
  const strip = createStrip(set, goTo);
  /** @type {Place} */
  let place;
  let bannerTimer = 0;

  /**
   * The first unfinished board after `index`, wrapping round, or else the result.
   * @param {number} index
   * @returns {Place}
   */
  function placeAfter(index) {
    const results = set.results();
    const unfinished = [...set.boards.keys()].filter((other) => other !== index && !results[other]);
    return unfinished.find((other) => other > index) ?? unfinished[0] ?? RESULT;
  }

  /**
   * @param {number} index
   * @returns {Host}
   */
  function hostOf(index) {
    const board = withSetEvents(set, index);
    let isFirstEnding = false;
    return {
      ...board,
      subject,
      header: strip.element,
      // Input that was queued may still reach a board that has left the screen.
      onScreen: () => place === index && strip.element.isConnected && set.onScreen?.(index),
      extras: () => ({ actions: [button(t(placeAfter(index) === RESULT ? "set.see_result" : "set.next_board"), () => goTo(placeAfter(index)))] }),
      onFinish(outcome) {
        isFirstEnding = !set.results()[index];
        board.onFinish?.(outcome);
        strip.draw(place);
        // The result screen is fetched early, in case the connection is lost before the set ends.
        loadResult().catch(console.warn);
      },
      leadOn({ phase, stars, solution }) {
        // A player who gave up has asked to see the solution, and goes on when they have read it.
        const leads = isFirstEnding && place === index && strip.element.isConnected && !(phase === "given-up" && solution);
        isFirstEnding = false;
        if (!leads) return false;
        strip.showEarned(index, stars);
        // A player who leaves while the banner shows comes back to the next board.
        saveSlot(SLOT, { id, place: placeAfter(index) });
        bannerTimer = setTimeout(() => strip.element.isConnected && goTo(placeAfter(index)), BANNER_MS);
        return true;
      },
    };
  }

  /** @param {boolean} takeFocus */
  async function showResult(takeFocus) {
    const frame = h("div", { class: "frame" });
    setChildren(stage, strip.element, frame);
    focusNewGame(stage);
    setEventSubject(subject, () => secondsOf(set));
    const screen = await (await loadResult()).setResultScreen(set, () => goTo(placeAfter(-1)));
    if (!frame.isConnected) return;
    setChildren(frame, screen.element);
    set.onScreen?.();
    if (takeFocus) screen.announce();
  }

  /**
   * @param {Place} next
   * @param {boolean} takeFocus
   */
  function open(next, takeFocus) {
    clearTimeout(bannerTimer);
    strip.draw((place = next));
    return next === RESULT ? showResult(takeFocus) : mountPlay(stage, hostOf(next));
  }

  /** @param {Place} next */
  function goTo(next, takeFocus = true) {
    saveSlot(SLOT, { id, place: next });
    open(next, takeFocus).catch((error) => place === next && strip.element.isConnected && setChildren(stage, strip.element, failure(error)));
  }

  let drawnResults = JSON.stringify(set.results());
  refreshLatest = () => {
    const results = JSON.stringify(set.results());
    if (!strip.element.isConnected || results === drawnResults) return;
    drawnResults = results;
    if (place === RESULT) goTo(RESULT, false);
    else strip.draw(place);
  };

  const left = loadSlot(SLOT);
  const isReturning = left?.id === id && [RESULT, ...set.boards.keys()].includes(left.place);
  return open(isReturning ? left.place : placeAfter(-1), false);
}
