// Opens and closes the menu. masthead.css shows `#menu` while the button before it is expanded.
// A classic script, so that it also runs from file:// and in a browser that is too old to play.

const menu = () => document.getElementById("menu");
const menuButton = () => /** @type {HTMLElement | null | undefined} */ (menu()?.previousElementSibling);
const isOpen = () => menuButton()?.getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
const setOpen = (open) => menuButton()?.setAttribute("aria-expanded", String(open));

/**
 * @param {Event} event
 * @param {Element | null | undefined} element
 */
const isInside = (event, element) => Boolean(element?.contains(/** @type {Node} */ (event.target)));

/** @param {Event} event */
function closeFromOutside(event) {
  if (!isInside(event, menuButton()) && !isInside(event, menu())) setOpen(false);
}

/** Makes "How to play" lead to the rules of the game on screen, if the menu has those. */
function updateHowToPlay() {
  const game = document.getElementById("game-page")?.dataset.game;
  const rules = document.querySelector(`#menu details a[href$="/${game}/"]`)?.getAttribute("href");
  if (rules) document.querySelector("#menu .how-to-play a")?.setAttribute("href", rules);
}

addEventListener("click", (event) => {
  if (!isInside(event, menuButton())) return;
  updateHowToPlay();
  setOpen(!isOpen());
});
// Not "click", which iOS does not send for a tap on plain text.
addEventListener("pointerup", closeFromOutside);
// The event is captured and stopped. Otherwise the game would see a closed menu, and act on the same Escape.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    event.stopPropagation();
    setOpen(false);
    menuButton()?.focus();
  },
  true,
);
