// The hunt for a solved board's other routes. Each game supplies its own play area for the hunt.
import { h } from "../lib/dom.js";
import { withAnswers } from "../progress/play-updates.js";
import { loadSlot, saveSlot } from "../progress/store.js";
import { t } from "../lib/strings.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { describeBoard } from "./challenge.js";
import { answersTo, foundRoutes, hasUnseenRoute, openedBoards, routesFoundBy, routesOf, tally } from "./routes.js";

/** Holds the unfinished answer of the last hunt, so that a reload does not lose it. */
const DRAFT_SLOT = "hunt";

/**
 * @typedef {object} Hunt
 * @property {HTMLElement} meta The line that counts the routes found.
 * @property {HTMLElement} done The button that ends the hunt.
 * @property {(answer: string) => "new" | "again" | "complete"} submit Takes a correct answer. Returns whether its route is new, already found or shown, or the last one.
 * @property {() => void} showFound Lists the routes found, in a dialog.
 * @property {() => void} finish
 * @property {any} draft What `saveDraft` was last given for this board, unless the player then found a route or pressed Done.
 * @property {(draft: unknown) => void} saveDraft Each game keeps its unfinished answer in its own form.
 */

/**
 * @param {import("../play/session.js").Session} session
 * @param {string} board
 * @param {string} first The answer that solved the board.
 * @param {() => void} finish
 * @param {(hunt: Hunt) => unknown} showPlayArea
 */
export async function startHunt(session, board, first, finish, showPlayArea) {
  const { play, status } = session;
  openedBoards.add(board);
  const meta = h("p", { class: "meta" }, tally(routesOf(play, board, first)));
  const id = `${play.rules} ${board}`;
  const saved = loadSlot(DRAFT_SLOT);
  const saveDraft = (/** @type {unknown} */ draft) => void saveSlot(DRAFT_SLOT, { id, draft });
  function onDone() {
    saveDraft(null);
    finish();
  }
  await showPlayArea({
    meta,
    finish,
    draft: saved?.id === id ? saved.draft : null,
    saveDraft,
    done: button(t("result.routes.done"), onDone),
    showFound() {
      const body = h("div", { class: "listing" }, foundRoutes(routesOf(play, board, first)));
      openDialog(t("result.routes.own"), body, button(t("result.back")));
    },
    submit(answer) {
      const routes = routesFoundBy(play, board, [...answersTo(play, board, first), answer]);
      if (routes.last !== "new") {
        const isReviewed = routes.reviewed && routesFoundBy(play, board, [answer]).last !== "new";
        status.show(`${isReviewed ? t("result.routes.reviewed") : t("result.routes.again")} ${routes.ambiguous ? t("result.routes.ambiguous") : ""}`.trim(), { tone: "hint" });
        return "again";
      }
      saveDraft(null);
      session.save(withAnswers(play, [[board, routes.own.at(-1) ?? answer]]));
      meta.textContent = tally(routes);
      status.show(`${t("result.routes.new")} ${tally(routes)}`, { tone: "good" });
      return hasUnseenRoute(routes) ? "new" : "complete";
    },
  });
  status.show(t("result.routes.hunt_help", { route: first.replaceAll(" ", "\u00a0"), ...describeBoard(board) }));
}
