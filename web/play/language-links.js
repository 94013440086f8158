// A link to another language opens the game that is on the screen: the same day, level or board.
import { today } from "../lib/calendar.js";

/** @param {Event} event */
function keepPlace({ target }) {
  const link = target instanceof Element && target.closest(".languages a, .masthead a[hreflang]");
  if (!(link instanceof HTMLAnchorElement)) return;
  // The address alone is not enough: midnight may have passed, or another tab may have picked another level.
  const { homeDay, level } = document.getElementById("game-page")?.dataset ?? {};
  link.search = homeDay && homeDay < today() ? `day=${homeDay}` : location.search;
  link.hash = level ? encodeURIComponent(level) : location.hash;
}

/** The page's address changes with no event, so a link is updated only as it is opened, here or in a new tab. */
export function keepPlaceInLanguageLinks() {
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, keepPlace, true);
}
