// Works the menu in a browser that has no popovers. base.css shows it while its button is expanded.
// A classic script, so that it also runs from file:// and in a browser that is too old to play.
if (!("popover" in HTMLElement.prototype)) {
  /** @returns {HTMLElement | null} */
  const expanded = () => document.querySelector("[popovertarget][aria-expanded=true]");
  /** @param {Element | null} button */
  const collapse = (button) => button?.setAttribute("aria-expanded", "false");
  /**
   * @param {Event} event
   * @param {string} selector
   */
  const within = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

  addEventListener("click", (event) => {
    const button = within(event, "[popovertarget]");
    button?.setAttribute("aria-expanded", String(button !== expanded()));
  });
  // iOS sends no click for a tap on plain text.
  addEventListener("pointerup", (event) => within(event, "[popovertarget], [popover]") || collapse(expanded()));
  // Captured and stopped, or the game would find the menu closed and take the key for its own.
  addEventListener(
    "keydown",
    (event) => {
      const button = expanded();
      if (!button || event.key !== "Escape") return;
      event.stopPropagation();
      collapse(button);
      button.focus();
    },
    true,
  );
}
