// The script of the 404 page: redirects when it is clear which page was meant, and otherwise speaks the address's language.
import { isDate } from "../lib/calendar.js";
import { site } from "../lib/site.js";

// Most hosts show the first language's 404 page for every language, so the address must say which was wanted.
const languageRoots = [...document.querySelectorAll("a")].filter((link) => link.hreflang).map((link) => link.pathname);
const root = [site.root.pathname, ...languageRoots].sort().filter((path) => `${location.pathname}/`.startsWith(path)).at(-1);

const meant = addressMeant();
if (meant) location.replace(meant);
else if (root && root !== site.root.pathname) void showPage(`${root}404.html`);

/** @returns {string | null} */
function addressMeant() {
  // Some mail programs encode a link's #, which puts its fragment in the path.
  const [, page, fragment] = /^(.*?)%23(.*)$/.exec(location.pathname) ?? [];
  if (page) return `${location.origin}${page}#${fragment}`;

  // A day past the last built one has no page, but the home page can deal it.
  const date = location.pathname.slice(root?.length).replace(/\/(index\.html)?$/, "");
  return isDate(date) && site.last && date > site.last ? `${root}?day=${date}${location.hash}` : null;
}

/**
 * Shows another language's 404 page in place of this one. A redirect would lose the address that the reader may want to mend.
 * @param {string} address
 */
async function showPage(address) {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // Anything else is the host's own error page.
  if (page.documentElement.dataset.root !== root) return;
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body = page.body;
}
