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

addEventListener("click", (event) => isInside(event, menuButton()) && setOpen(!isOpen()));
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
