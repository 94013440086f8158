// A link to another language keeps what only the address knows: the day, the level or the board.

/** @param {Event} event */
function keepPlace({ target }) {
  const link = target instanceof Element && target.closest(".languages a, .masthead a[hreflang]");
  if (link instanceof HTMLAnchorElement) Object.assign(link, { search: location.search, hash: location.hash });
}

// The address changes with no event, so it is read as late as can be. The last two open a link elsewhere.
for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, keepPlace, true);
